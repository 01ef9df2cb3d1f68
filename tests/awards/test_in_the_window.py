import pytest

from frog.awards.achievements import ACHIEVEMENTS
from frog.awards.ledger import Ledger
from frog.awards.statistics import GROUPS, seconds_played
from tests.scenario import adventure_fields, aim_to_touch, write_level

ONE_SHOT = adventure_fields("RRRRRRR", shots="R", name="One shot")
TWO_SHOTS = adventure_fields("BBRRRRRRR", shots="RB")


@pytest.fixture
def as_a_board(monkeypatch):
    """A puzzle is the quickest board to win, so one stands in for a board that earns medals."""
    monkeypatch.setattr("frog.modes.adventure.objectives.puzzle.Puzzle.is_puzzle", False)


def shoot(player):
    aim = aim_to_touch(player.game, player.game.balls[-2], 1)
    player.click(aim.x, aim.y)
    player.wait(1.2)


def test_a_medal_is_announced_named_on_the_result_and_shown_on_its_page(player, tmp_path, as_a_board):
    player.play(write_level(tmp_path, ONE_SHOT))
    shoot(player)
    assert "Quite a Mouthful" in player.texts
    assert player.heard.count("achievement") == 1
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(1.5)
    assert {"Quite a Mouthful", "Making Ripples"} <= set(player.texts)

    player.launch().choose("Awards")
    seen = []
    while GROUPS[0].title not in (texts := player.texts):
        seen += texts
        player.key("Next")
    assert {each.name for each in ACHIEVEMENTS} <= set(seen)
    assert sum(text.startswith("Earned on") for text in seen) == 2
    assert {f"2 / {len(ACHIEVEMENTS)}", "8 / 10,000"} <= set(seen)
    assert texts[texts.index("Balls popped") - 1] == "8"
    assert not [text for text in seen + texts if text.endswith("...")]


def test_a_puzzle_earns_no_medal_that_is_meant_for_a_rolling_chain(player, tmp_path):
    game = player.play(write_level(tmp_path, ONE_SHOT))
    shoot(player)
    player.wait_for(lambda: game.outcome)
    ledger = Ledger(player.launch().app.storage)
    assert not [each.id for each in ACHIEVEMENTS if ledger.earned_at(each.id)]
    assert (ledger["puzzles_solved"], ledger["wins"], ledger.collected("puzzles")) == (1, 0, 1)


def test_totals_are_kept_when_the_window_closes_in_mid_game(player, tmp_path):
    game = player.play(write_level(tmp_path, TWO_SHOTS))
    player.click(1200, 700)
    player.wait(0.5)
    assert Ledger(player.app.storage)["shots"] == 0  # No shot costs a write.
    ledger = Ledger(player.launch().app.storage)
    assert (ledger["shots"], seconds_played(ledger, "adventure")) == (1, pytest.approx(game.steps / 120))


def test_bots_seeds_trials_and_slowed_games_count_for_nothing(player, tmp_path, as_a_board):
    path = write_level(tmp_path, ONE_SHOT)
    for terms in ({"bot": "expert"}, {"seed": 1}, {"trial": True}, {}):
        game = player.play(path, **terms) if terms else slowed(player, path)
        shoot(player)
        player.wait_for(lambda game=game: game.outcome)
        assert game.outcome == "won"
    assert "achievement" not in player.heard
    assert player.launch().app.storage.numbers("awards") == {}


def slowed(player, path):
    """It is back at full speed by the time of the shot."""
    player.app.settings.speed = 50
    game = player.play(path)
    player.app.settings.speed = 100
    return game


@pytest.mark.parametrize("misses", [0, 1])
def test_a_continued_game_remembers_what_went_before(player, tmp_path, misses, as_a_board):
    player.play(write_level(tmp_path, ONE_SHOT | {"shots": "RR"})).fired = 29
    for _ in range(misses):
        player.click(400, 715)
    player.wait(0.5)
    player.launch().choose("Continue")
    player.key("Return")
    player.wait(0.45)
    shoot(player)
    ledger = Ledger(player.app.storage)
    assert (bool(ledger.earned_at("no_miss")), ledger["shots"]) == (not misses, 1 + misses)


def test_a_toast_stops_short_of_a_track_that_comes_in_from_the_top(player, tmp_path):
    player.play(write_level(tmp_path, adventure_fields("RRRRB", points=[[340, 10], [340, 400], [900, 400]])))
    player.app.stack.top._toasts.add(ACHIEVEMENTS[0])
    player.wait(1.5)
    ball = player.game.balls[0]
    assert ACHIEVEMENTS[0].name in player.texts
    assert (ball.y < 50, player.ball_drawn_at(ball.x, ball.y, 44)) == (True, "red")
