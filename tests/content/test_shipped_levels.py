from collections import Counter

import pytest

from frog import load_level, new_game
from frog.content.packs import catalog
from frog.content.packs.listing import level_files
from frog.modes import MODES, mode_of
from tests.puzzles import answer_to, replay
from tests.scenario import adventure_fields, of_kind, run_until, write_level

CAMPAIGN = catalog.shipped_pack("adventure")
BOARDS = CAMPAIGN.levels


WORLDS = {  # What each brings, the first of it on its first board, and its boss.
    "pond": (["tongue"], "heron"),
    "temple": (["stone", "pads"], "idol"),
    "swamp": (["rail", "wild"], "alligator"),
    "frost": (["ice", "waves"], "pike"),
    "cave": (["walls", "bumpers"], "bat"),
    "ember": (["speeds"], "salamander"),
}


@pytest.fixture(scope="module")
def levels():
    return [load_level(path) for path in BOARDS]


def mechanics(level):
    fields, chances = level.features, level.features["specials"]
    used = {name for name in ("tongue", "pads", "rail", "walls", "bumpers") if fields[name]}
    used |= {name for name in ("stone", "wild", "ice") if chances and getattr(chances, name)}
    used |= {"waves"} if any(level.waves) else set()
    return used | ({"speeds"} if len(set(level.track_speeds)) > 1 else set())


def test_the_campaign_is_six_worlds_of_nine_boards_and_a_boss(levels):
    assert sorted(level_files(CAMPAIGN.root)) == sorted(BOARDS)
    assert [CAMPAIGN.number(path) for path in BOARDS] == [
        f"{w}-{n}" for w in range(1, 7) for n in range(1, 11)
    ]
    assert [(level.theme, level.features["boss"] and level.features["boss"].kind) for level in levels] == [
        (theme, kind) for theme, (_, boss) in WORLDS.items() for kind in [*[None] * 9, boss]
    ]
    assert [level.difficulty for level in levels] == sorted(level.difficulty for level in levels)


def test_each_board_has_a_name_an_idea_and_a_track_of_its_own(levels):
    assert all(10 < len(level.description) <= 60 for level in levels)
    for facet in ("name", "description"):
        assert len({getattr(level, facet) for level in levels}) == 60
    lengths = {tuple(sorted(round(track.length, 2) for track in level.course.tracks)) for level in levels}
    assert len(lengths) == 60  # A mirrored track is as long as its original.


def test_each_world_teaches_its_own_mechanics_and_uses_none_from_later(levels):
    known = set()
    for number, (brought, _) in enumerate(WORLDS.values()):
        world = [mechanics(level) for level in levels[10 * number : 10 * number + 10]]
        assert set.union(*world) - known == set(brought)
        assert number == 0 or brought[0] in world[0]
        known |= set(brought)


def test_each_new_thing_comes_with_a_hint(levels):
    known = set()
    for level in levels:
        things = {*level.powerups, *mechanics(level), *(cover.kind for cover in level.course.covers)}
        things |= {"tracks"} if len(level.course.tracks) > 1 else set()
        assert level.hint or things <= known, level.name
        known |= things


def test_doing_nothing_loses_and_the_third_star_is_not_lost_at_the_start(levels):
    for level in levels:
        game = new_game(level, seed=1)
        run_until(game, lambda game=game: game.steps == 300)
        assert game.room_left > 15, level.name
        run_until(game, lambda game=game: game.doomed)


def test_the_puzzles_climb_from_one_shot_to_six_over_every_theme():
    paths = catalog.shipped("puzzle")
    levels = [load_level(path) for path in paths]
    assert sorted(paths) == sorted(level_files(paths[0].parent))
    shots, difficulties = [level.shot_limit for level in levels], [level.difficulty for level in levels]
    assert (shots, difficulties, {*shots}) == (sorted(shots), sorted(difficulties), {1, 2, 3, 4, 5, 6})
    themes = "pond", "temple", "swamp", "frost", "cave", "ember"
    assert Counter(level.theme for level in levels) == dict.fromkeys(themes, 4)


@pytest.mark.parametrize("path", catalog.shipped("puzzle"), ids=lambda path: path.stem)
def test_each_puzzle_needs_all_its_balls_and_leaves_room_to_aim(path):
    level = load_level(path)
    answer = answer_to(level)
    assert (answer.shots, answer.doubt) == (level.shot_limit, "")
    assert answer.room >= 2
    assert replay(level, answer.commands).outcome == "won"


def test_classic_opens_with_a_steady_two_second_step_and_every_later_level_quickens():
    first, *later = (load_level(path) for path in catalog.shipped("classic"))
    assert (first.tick, first.ramp.tick, first.miss_steps) == (2, 2, False)
    assert [level.ramp.tick <= 0.5 for level in later] == [True] * 6


def test_every_listed_level_says_its_twist_and_has_stars_to_earn():
    for folder in (folder for mode in MODES.values() for folder in mode.level_lists):
        for level in map(load_level, catalog.shipped(folder)):
            assert 10 < len(level.description) < 60
            assert level.targets or mode_of(level).has_stars or level.players > 1  # A match earns none.


def test_endless_play_passes_the_goal_and_speeds_up_until_it_is_lost(tmp_path):
    fields = adventure_fields(points=[[0, 100], [9000, 100]], speed=2.5, goal=100)
    game = new_game(load_level(write_level(tmp_path, fields)), 1, variant="endless")
    game.score = 10**6
    speeds, events = [], []
    for second in (10, 30):
        events += run_until(game, lambda second=second: game.steps == 120 * second)
        ball = game.chains[0].segments[0].head
        speeds.append(ball.distance - ball.last_distance)
    events += run_until(game, lambda: game.outcome)
    assert speeds[1] / speeds[0] == pytest.approx(1.12)
    assert (game.outcome, game.emitting, of_kind(events, "hardened")[0].changes) == (
        "lost",
        True,
        ("faster",),
    )
