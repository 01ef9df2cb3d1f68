import json
from collections import Counter

import pytest

import frog
from frog.core.game import Hold
from frog.core.skill import Skill, split_record_kind
from frog.system.paths import LEVELS

TRACK = {"points": [[0, 150], [9000, 150]]}


@pytest.fixture
def board(tmp_path):
    def load(**fields):
        path = tmp_path / "board.json"
        path.write_text(json.dumps({"mode": "adventure", "frog": [640, 500], "tracks": [TRACK]} | fields))
        return frog.load_level(path)

    return load


def played(level, seconds, **terms):
    game = frog.new_game(level, seed=3, **terms)
    return game, [event for _ in range(seconds * frog.STEPS_PER_SECOND) for event in game.step()]


def test_each_skill_multiplies_every_tracks_speed(board):
    tracks = [TRACK | {"opening": "RG"}, {"points": [[0, 300], [9000, 300]], "opening": "RG", "speed": 4}]
    level = board(speed=2, goal=0, tracks=tracks, skill_speeds={"easy": 0.25, "hard": 2})

    def speeds(skill):
        before, after = (played(level, seconds, skill=skill)[0].balls for seconds in (3, 4))
        return [round((after[index].x - before[index].x) / level.ball_size, 2) for index in (0, 2)]

    assert [speeds(skill) for skill in Skill] == [[0.5, 1], [2, 4], [4, 8]]


@pytest.mark.parametrize(
    ("colors", "tracks", "on_easy"), [(3, 4, 3), (4, 1, 4), (4, 2, 3), (5, 1, 4), (8, 1, 7)]
)
def test_easy_drops_a_color_from_the_busiest_boards(board, colors, tracks, on_easy):
    level = board(
        colors=colors,
        repeat=0,
        tracks=[{"points": [[0, y], [3000, y]]} for y in (100, 170, 240, 310)[:tracks]],
    )
    dealt = [len({ball.color for ball in played(level, 2, skill=skill)[0].balls}) for skill in Skill]
    assert dealt == [on_easy, colors, colors]


def test_easy_asks_for_fewer_points_and_its_bosses_rest_longer(board):
    terms = [frog.new_game(board(goal=3300, par=80), skill=skill).objective.briefing()[1:] for skill in Skill]
    assert terms == [("Goal 2310", "Par 2:00"), *[("Goal 3300", "Par 1:20")] * 2]
    level = board(speed=0.2, boss={"kind": "heron", "path": [[640, 250]]})
    easy, normal = (
        Counter(each.kind for each in played(level, 45, skill=skill)[1]) for skill in ("easy", "normal")
    )
    assert 0 < easy["attack_thrown"] < normal["attack_thrown"]


def test_hard_has_fewer_power_ups(board):
    level = board(speed=0.3)
    kinds = {skill: Counter(each.kind for each in played(level, 100, skill=skill)[1]) for skill in Skill}
    assert 0 < kinds["hard"]["power_appeared"] < kinds["normal"]["power_appeared"]


def test_normal_is_the_level_as_written(board):
    level = board(colors=6, skill_speeds={"easy": 0.2})
    assert played(level, 3)[0].balls == played(level, 3, skill="normal", variant=None)[0].balls
    assert level.played_as(Skill.EASY).played_as(Skill.NORMAL) == level


def test_each_skill_and_variant_has_its_own_record_and_the_old_ones_are_normals(board):
    kinds = [board().played_as(skill, variant).record_kind for variant in ("", "endless") for skill in Skill]
    assert (kinds[1], kinds[4]) == ("adventure", "endless")
    assert list(map(split_record_kind, kinds)) == [(each, skill) for each in kinds[1::3] for skill in Skill]


@pytest.mark.parametrize("name", ["classic/1-first-pond", "dash/1-garden-dash", "puzzle/1-chain-reaction"])
def test_other_levels_are_the_same_for_everyone(name):
    level = frog.load_level(LEVELS / f"{name}.json")
    assert level.played_as(Skill.HARD) == level
    with pytest.raises(ValueError, match="no variant 'endless'; it has none"):
        frog.new_game(level, variant="endless")


def test_a_wrong_skill_is_named(board):
    with pytest.raises(ValueError, match="easy, normal, hard, not 'brutal'"):
        frog.new_game(board(), skill="brutal")


def test_the_chain_waits_while_the_hint_is_read_or_until_the_first_shot(board):
    def rolled(first, later):
        game = frog.new_game(board(speed=3, tracks=[TRACK | {"opening": "RG"}]), seed=1)
        start = game.balls[-1].x
        for step in range(360):
            game.step({0: first, 120: later}.get(step, []))
        return round((game.balls[-1].x - start) / game.level.ball_size)

    away = [frog.Aim(640, 700), frog.Fire()]
    assert [rolled([], []), rolled([Hold(5)], []), rolled([Hold(2)], []), rolled([Hold(5)], away)] == [
        9,
        0,
        3,
        6,
    ]
