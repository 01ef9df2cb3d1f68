"""A record belongs to what is played."""

import json

import pytest

from frog import load_level
from frog.content.packs.ids import level_key
from frog.saves.storage import Storage
from tests.commands import call
from tests.packs import EASY, write_pack
from tests.saves.locks import locked
from tests.scenario import POWER_UPS, key_of, write_level

BASE = {key: value for key, value in EASY.items() if key != "powerups"}


@pytest.mark.parametrize(
    "change",
    [
        {
            "name": "New",
            "author": "Me",
            "description": "Words",
            "hint": "More",
            "theme": "frost",
            "x-note": 1,
        },
        {"par": 120, "difficulty": "1", "tongue": False, "pads": [], "specials": {}, "format": 1},
        {"frog": {"x": float(BASE["frog"][0]), "y": BASE["frog"][1]}, "shots": " r "},
        {"powerups": ["triple", "lightning", "accuracy", "reverse", "slow", "bomb"]},
    ],
)
def test_it_follows_a_level_that_is_moved_reformatted_or_retitled(tmp_path, change):
    other = tmp_path / "b" / "other.json"
    other.parent.mkdir()
    other.write_text("// Mine\n" + json.dumps(BASE | change, sort_keys=True, indent=8), encoding="utf-16")
    assert key_of(other) == key_of(write_level(tmp_path, BASE))


def test_any_change_to_the_play_makes_another_level(tmp_path):
    changes = [{}, {"goal": 1}, {"tongue": True}, {"powerups": []}, {"powerups": POWER_UPS}, {"shots": "RB"}]
    changes += [
        {"palette": "RYB"},
        {"palette": "RYB", "colors": 2},
        {"specials": {"ice": 0.1}},
        {"frog": [401, 550]},
    ]
    assert len({key_of(write_level(tmp_path, BASE | change)) for change in changes}) == len(changes)


def test_in_a_pack_it_stays_when_the_level_is_retuned(tmp_path):
    write_pack(tmp_path, id="tales")
    assert key_of(write_level(tmp_path, EASY | {"speed": 3}, "brook.json")) == "tales/brook"


def seen(storage, path):
    storage.follow(key := level_key(path, load_level(path)))
    storage.wait()
    return key.id


def listed():
    return [(row["mode"], row["level"], row["score"]) for row in json.loads(call("scores", "--json").stdout)]


def test_a_record_kept_by_path_is_listed_until_it_is_adopted_and_then_follows_the_file(tmp_path, home):
    path, storage = write_level(tmp_path, BASE), Storage(home)
    storage.offer("adventure", str(path), 700)
    storage.offer("endless", str(path), 90)
    storage.award(str(path), 2)
    storage.wait()
    assert listed() == [("adventure", str(path), 700), ("endless", str(path), 90)]
    key = seen(storage, path)
    assert (storage.records, storage.stars(key)) == ({("adventure", key): 700, ("endless", key): 90}, 2)
    moved = path.rename(tmp_path / "moved.json")
    assert seen(storage, moved) == key
    other = seen(storage, write_level(tmp_path, BASE | {"goal": 5}))
    assert (storage.record("adventure", other), storage.stars(other)) == (0, 0)
    storage.close()
    assert listed() == [("adventure", str(moved), 700), ("endless", str(moved), 90)]


def test_a_level_that_is_seen_while_the_saves_are_locked_adopts_its_record_later(tmp_path, home):
    path, storage = write_pack(tmp_path / "tales") / "brook.json", Storage(home)
    storage.offer("adventure", str(path), 700)
    storage.close()
    with locked(home):
        storage = Storage(home)
        storage.follow(level_key(path, load_level(path)))
        storage.close()
    storage = Storage(home)
    storage.close()
    assert storage.records == {("adventure", "tales/brook"): 700}


def test_looking_at_a_level_writes_nothing(tmp_path, home):
    seen(storage := Storage(home), write_level(tmp_path, BASE))
    storage.close()
    assert not storage.path.exists()
