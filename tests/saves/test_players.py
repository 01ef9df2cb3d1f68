from frog.saves.storage import Storage
from tests.saves.locks import locked

KEY = "classic", "level"


def opened(home, player=""):
    storage = Storage(home, player)
    storage.close()
    return storage


def household(home):
    """Froggy with 10, and then Åsa with 20."""
    storage = Storage(home)
    storage.offer(*KEY, 10)
    storage.put("settings", {"music": 30})
    storage.add_player("Åsa")
    storage.offer(*KEY, 20)
    storage.award("level", 2)
    return storage


def test_each_player_has_records_stars_and_settings_of_their_own(home):
    household(home).close()
    last, first = opened(home), opened(home, "FROGGY")
    assert [player.name for player in last.players] == ["Froggy", "Åsa"]
    assert (last.player.name, last.record(*KEY), last.stars("level"), last.get("settings")) == (
        "Åsa",
        20,
        2,
        None,
    )
    assert (first.record(*KEY), first.stars("level"), first.get("settings")) == (10, 0, {"music": 30})


def test_switching_shows_the_other_player_at_once_and_is_remembered(home):
    storage = household(home)
    storage.wait()
    storage.switch_to(storage.players[0].id)
    assert (storage.player.name, storage.record(*KEY)) == ("Froggy", 10)
    storage.close()
    assert opened(home).player.name == "Froggy"


def test_a_name_is_only_text_and_a_renamed_player_keeps_everything(home):
    storage, name = household(home), "'; DROP TABLE stars; ../蛙"
    storage.describe_player(storage.player.id, name=name, color="blue")
    storage.offer(*KEY, 25)
    storage.close()
    renamed = opened(home, name)
    assert (renamed.player.color, renamed.record(*KEY), len(renamed.players)) == ("blue", 25, 2)


def test_removing_or_erasing_one_player_leaves_the_others(home):
    storage = household(home)
    storage.erase(keep=[])
    assert (storage.player.name, storage.records) == ("Åsa", {})
    storage.remove_player(storage.player.id)
    storage.close()
    left = opened(home)
    assert ([player.name for player in left.players], left.record(*KEY)) == (["Froggy"], 10)


def test_asking_for_a_player_makes_none_until_they_visit(home):
    household(home).close()
    assert len(opened(home, "Bo").players) == 2
    storage = Storage(home, "Bo")
    storage.visit()
    storage.close()
    assert (opened(home).player.name, opened(home).records) == ("Bo", {})


def test_what_is_won_under_a_lock_goes_to_the_player_who_was_meant(home, impatient):
    household(home).close()
    for name, score in (("", 50), ("froggy", 40)):
        with locked(home):
            storage = Storage(home, name)
            storage.offer(*KEY, score)
            storage.close()
        opened(home)
    assert [opened(home, name).record(*KEY) for name in ("Froggy", "Åsa")] == [40, 50]


def test_two_open_games_keep_to_their_own_players(home):
    household(home).close()
    one, other = Storage(home), Storage(home, "Froggy")
    other.visit()
    other.close()
    one.offer(*KEY, 99)
    one.close()
    assert [opened(home, name).record(*KEY) for name in ("Froggy", "Åsa")] == [10, 99]
