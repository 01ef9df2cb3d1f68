import json

import pytest
from typer.testing import CliRunner

from frog import LevelError, load_level, new_game
from frog.cli.commands import commands
from frog.content.levelfile.document import Document
from frog.core.bots import CASUAL
from frog.core.game import steps
from frog.modes import new_bot
from frog.modes.adventure.features.challenge import MARK_STEPS, Multiplier
from frog.modes.adventure.objectives.timed import goals_of
from frog.modes.loading import inspect
from frog.rolling.bot import _observe
from frog.rolling.rules.scoring import Combo
from frog.tools.playtest import Report
from tests.saving import differences, restored
from tests.scenario import adventure_fields, level, of_kind, play_at, points, run, run_until, write_level

SLOW = adventure_fields("GGBBRRYY", speed=0.01, goal=10, shots="RRRR", powerups=[])


def challenge(**fields):
    return new_game(level(**SLOW | fields), seed=1, variant="challenge")


def mark(game, index, multiplier=1):
    feature = game.feature(Multiplier)
    feature.ball, feature.steps_left, feature.value = list(game.board)[index], MARK_STEPS, multiplier
    return feature


def pop_the_reds(game):
    return play_at(game, [ball.color for ball in game.balls].index("red"))


def test_popping_the_marked_ball_raises_the_multiplier_and_there_is_no_goal():
    game = challenge()
    mark(game, 4, multiplier=2)
    assert [ball.color for ball in game.marked] == ["red"]
    assert points(pop_the_reds(game)) == [game.score] == [3 * 30]
    assert (game.multiplier, game.marked, game.emitting) == (3, (), True)


def test_the_multiplier_stops_at_nine_and_a_mark_then_pays():
    game = challenge()
    mark(game, 4, multiplier=9)
    pop_the_reds(game)
    assert (game.multiplier, game.score) == (9, 9 * (30 + 200))


def test_a_mark_fades_after_ten_seconds_and_costs_nothing():
    game = challenge()
    run_until(game, lambda: game.marked)
    ball = game.prized[0]
    assert not of_kind(run(game, steps(10) - 1), "mark_faded")
    assert of_kind(run(game, 1), "mark_faded")
    game.board.destroy([ball], "laser", Combo())
    assert game.multiplier == 1


def test_it_ends_after_three_minutes_with_a_count_down():
    game = challenge()
    game.steps = steps(168)
    events = run_until(game, lambda: game.outcome)
    assert (game.outcome, game.steps, game.stars, game.uses_lives) == ("time_up", steps(180), 0, False)
    assert [event.seconds for event in of_kind(events, "time_is_short")] == [*range(10, 0, -1)]


def test_each_goal_is_announced_once():
    game = challenge(challenge={"target": 20, "ace": 30})
    assert [event.is_ace for event in of_kind(pop_the_reds(game), "goal_beaten")] == [False, True]


def test_a_bot_sees_the_mark():
    game = challenge()
    mark(game, 4)
    assert [ball.marked for ball in _observe(game, None).balls].index(True) == 4


def test_a_saved_one_plays_on_alike():
    game = challenge(speed=2)
    bot = new_bot(game, CASUAL, 1)
    while not (game.multiplier > 1 and game.marked):
        assert not game.outcome
        game.step(bot())
    again = restored(game)
    assert not differences(game, again)
    assert run(game, steps(12)) == run(again, steps(12))


def test_the_goals_are_optional_and_no_part_of_the_fingerprint():
    plain, given = level(**SLOW), level(**SLOW, challenge={"target": 1000, "ace": 3000})
    assert plain.fingerprint == given.fingerprint
    assert goals_of(given) == (1000, 3000)
    assert 0 < goals_of(level(**SLOW, colors=6)).target < goals_of(plain).target < goals_of(plain).ace
    with pytest.raises(LevelError, match="must be higher than the target"):
        level(**SLOW, challenge={"target": 1000, "ace": 1000})


@pytest.mark.parametrize(
    "fields", [{"speed": 0, "goal": 0}, {"boss": {"kind": "idol", "path": [[640, 150]]}}]
)
def test_a_puzzle_or_a_boss_has_none(fields):
    with pytest.raises(ValueError, match="no variant 'challenge'"):
        challenge(**fields)
    text = json.dumps(SLOW | fields | {"challenge": {"target": 1, "ace": 2}})
    assert any("has a Challenge" in each.message for each in inspect(Document(text, "level.json")).problems)


def test_tune_writes_the_bots_medians(tmp_path, monkeypatch):
    def playtest(paths, bots, *_, variant):
        assert variant == "challenge"
        return [Report("", bot, 15, 1, 180, {"casual": 41_400, "expert": 90_600}[bot], 9) for bot in bots]

    monkeypatch.setattr("frog.tools.tuning.goals.playtest", playtest)
    path = write_level(tmp_path, SLOW)
    assert CliRunner().invoke(commands, ["tune", str(path), "--challenge", "--write"]).exit_code == 0
    assert goals_of(load_level(path)) == (41_000, 91_000)
    assert json.loads(path.read_text())["speed"] == SLOW["speed"]
