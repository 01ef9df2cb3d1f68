import pytest

from frog.core.bots import CASUAL
from frog.engine.attempt import Attempt
from frog.engine.input.bindings import Pad
from frog.modes import new_bot
from tests.scenario import adventure_fields, classic_fields, write_level

LEVELS = {
    "classic": classic_fields(
        tick=0.5, hint="Wait for it.", points=[[20, 150], [800, 150], [800, 500], [420, 500]]
    ),
    "adventure": adventure_fields(speed=3, goal=300, colors=2, tongue=True, powerups=["bomb"]),
    "dash": {"mode": "dash", "duration": 10},
}


@pytest.fixture
def histories(monkeypatch):
    """The events of each game that an attempt steps, with the step that each came in."""
    by_game, step = {}, Attempt._step

    def noted(attempt):
        events = step(attempt)
        by_game.setdefault(attempt.game, []).extend((attempt.game.steps, event) for event in events)
        return events

    monkeypatch.setattr(Attempt, "_step", noted)
    return by_game


def play(player, seconds):
    """With a bot's moves for a player's, in frames of uneven length."""
    bot, attempt = new_bot(player.game, CASUAL, 1), player.app.stack.scenes[0]._attempt
    for frame in range(round(seconds * 120)):
        for command in bot():
            attempt.send(command)
        if frame % 7 in (0, 3):
            player.app.update(3.5 / 120)


def finish(player):
    for _ in range(600):
        if not player.game.outcome:
            if player.game.level.mode == "adventure":
                play(player, 5)
            player.app.update(0.1)
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(1)
    return player.app.stack.top


def saves(player):
    player.app.storage.wait()
    return player.app.storage._contents.after(())


@pytest.mark.parametrize("mode", LEVELS)
def test_it_repeats_a_paused_and_slowed_game_exactly_and_changes_nothing(player, tmp_path, histories, mode):
    game = player.play(write_level(tmp_path, LEVELS[mode]))
    play(player, 2)
    player.key("p")
    player.wait(0.5)
    player.app.settings.speed = 50
    player.choose("Continue")
    play(player, 2)
    player.app.settings.speed = 100
    result, before = finish(player), saves(player)
    player.key("F5")
    player.wait(0.45)
    assert "Watch again" in player.texts
    again = player.game
    player.key("f", "f", "f")
    player.wait_for(lambda: player.app.stack.top is result)
    assert again is not game
    assert {event.kind for _, event in histories[game]} & {"fired", "leapt"}
    assert histories[again] == histories[game]
    assert (saves(player), player.game) == (before, game)


def test_a_continued_game_is_shown_from_where_it_was_continued(player, tmp_path, histories):
    player.play(write_level(tmp_path, LEVELS["adventure"]))
    play(player, 1.5)
    player.launch().choose("Continue")
    game, start = player.game, player.game.steps
    player.key("Return")
    player.wait(0.45)
    result = finish(player)
    player.click(*player.button("Watch again").box[:2])
    player.wait_for(lambda: player.scene == "ReplayScene")
    again = player.game
    assert again.steps == start > 0
    player.key("Next", "Next", "Next")
    player.wait_for(lambda: player.app.stack.top is result)
    assert histories[again] == histories[game] != []


def test_the_mouse_the_keys_and_a_pad_each_pause_hurry_and_leave_it(player, tmp_path):
    def pace():
        before = player.game.steps
        player.wait(0.25)
        return round((player.game.steps - before) / 30)

    def click(label):
        player.click(*player.button(label).box[:2])

    def pad(name):
        player.app.stack.press(Pad(name))

    player.play(write_level(tmp_path, LEVELS["classic"] | {"hint": "", "tick": 1.5}))
    result = finish(player)
    for press, controls in (
        (click, ("Pause", "Play", "Fast forward", "Back")),
        (player.key, ("p", "space", "f", "Escape")),
        (pad, ("start", "a", "rightshoulder", "b")),
    ):
        player.choose("Watch again (F5)")
        paces = [pace()]
        for control in controls[:3]:
            press(control)
            paces.append(pace())
        assert paces == [1, 0, 1, 2]
        if press is click:
            player.wait(3.2)
            assert "Back" not in player.texts
            player.point(5, 5)
            player.wait(0.5)
        press(controls[3])
        player.wait(0.45)
        assert player.app.stack.top is result
