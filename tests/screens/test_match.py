"""The lobby and the match, with real keys and the mouse, and pyglet's own gamepads."""

import json
import math

import pytest

from frog import Fire, Swap, load_level
from frog.content.packs import catalog
from frog.engine.art import palettes
from frog.engine.input.bindings import Action, Pad
from frog.engine.input.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from frog.saves.players import Player
from frog.tools.starter import write_starter


@pytest.fixture
def new_pad(player):
    from tests.gamepad import FakePad

    return lambda: FakePad(player)


@pytest.fixture
def board(tmp_path):
    """Its tracks are so short and fast that a round takes seconds."""
    path = tmp_path / "duel.json"
    write_starter(path, "versus")
    tracks = [{"points": [[x, -30], [x, 420]]} for x in (120, 1160)]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tracks": tracks, "speed": 6}))
    return path


def sent(player, kind):
    """Who has sent each command of a kind."""
    return [each.player for _, each in player.app.stack.scenes[0]._attempt.log if isinstance(each, kind)]


def two_at_the_keyboard(player, board):
    player.play(board, seed=1)
    player.key("Return", "space")
    player.wait(0.6)


def test_two_clicks_start_against_a_bot_and_the_mouse_moves_only_its_own_frog(player):
    player.choose("Versus")
    assert {"Froggy", "Mouse", "Casual bot", "Press to join", "Spit: left click"} <= set(player.texts)
    player.choose("Start")
    mine = player.game.players[0].frog
    player.click(mine.x, 700)
    player.wait(0.5)
    assert (mine.angle, player.game.steps) == (pytest.approx(math.pi / 2, abs=0.02), 0)
    assert "spit" not in player.heard
    player.key("space", "Return")
    player.wait_for(lambda: 1 in sent(player, Fire) and player.game.steps > 0)
    assert sent(player, Fire).count(0) == 1


def test_two_at_one_keyboard_each_have_a_half_by_its_place_and_sit_on_that_side(player, keyboard):
    keyboard("fr")
    player.app.stack.top.buttons.focused = player.button("Versus")
    player.key("Return")
    player.wait(0.45)
    player.key("Up", "Down", "Return")
    player.wait(0.45)
    player.key("s", "Down")
    player.wait(0.1)
    assert sent(player, Swap).count(0) == 2  # Somebody who is alone has both halves.
    player.key("Escape")
    player.choose("Players and board")
    player.key("space", "space")
    assert player.scene == "LobbyScene"
    names = [text for text in player.texts if text in ("Froggy", "Guest", "Aim: Q / D", "Aim: Left / Right")]
    assert names == ["Guest", "Aim: Q / D", "Froggy", "Aim: Left / Right"]
    player.key("Return")
    player.wait(0.45)
    left, right = (side.frog for side in player.game.players)
    before = left.angle, right.angle
    player.xdotool("keydown", 38, "keydown", "Right")  # Where a US keyboard has A.
    player.wait(0.2)
    player.xdotool("keyup", 38, "keyup", "Right")
    assert (
        math.remainder(left.angle - before[0], math.tau)
        < 0
        < math.remainder(right.angle - before[1], math.tau)
    )
    player.key("Down", "s", "space", "Return")
    player.wait(0.1)
    assert sorted(sent(player, Swap)) == sorted(sent(player, Fire)) == [0, 1]


def test_two_gamepads_are_told_apart_and_a_seat_waits_for_one_that_is_unplugged(player, new_pad):
    first, second, third = new_pad(), new_pad(), new_pad()
    player.app.settings.controls = player.app.flow._services.keymap.rebound(Action.SWAP, Pad("back")).saved()
    player.app.stack.top.buttons.focused = player.button("Versus")
    first.tap("a")
    second.tap("a", "a", wait=0.3)
    assert {"Gamepad 1", "Gamepad 2", "Swap: Back"} <= set(player.texts)
    second.tap("b")
    assert "Gamepad 2" not in player.texts
    second.tap("a")
    first.tap("a")
    first.push(leftx=-100)
    second.push(lefty=100)
    third.push(leftx=100)
    angles = [abs(side.frog.angle) for side in player.game.players]
    assert angles == pytest.approx([math.pi, math.pi / 2], abs=0.02)
    third.tap("back", wait=0.1)
    second.tap("back", wait=0.1)
    assert sent(player, Swap) == [1]
    third.plug("on_disconnect")
    player.wait_for(lambda: player.game.steps > 0)
    second.plug("on_disconnect")
    player.wait(0.1)
    first.tap("a", "a", "start", "b", wait=0.2)
    player.key("Escape")
    assert "Guest's gamepad was unplugged" in player.texts
    steps = player.game.steps
    third.plug("on_connect")
    third.tap("a")
    assert ("3" in player.texts, player.game.steps) == (True, steps)
    player.wait(1.2)
    third.tap("back", wait=0.1)
    assert (sent(player, Swap), player.game.steps > steps) == ([1, 1], True)
    third.tap("start", wait=0.1)
    first.tap("a", wait=0.1)
    assert "Paused" in player.texts
    third.tap("start")
    assert player.scene == "RoundScene"


def devices(player):
    return [seat.device for seat in player.app.stack.top.seating.seats]


def test_either_seat_changes_its_device_by_a_button_and_two_at_the_keys_replace_the_mouse(player, new_pad):
    player.choose("Versus")
    player.key("space", "Return")
    assert devices(player) == [LEFT_KEYS, RIGHT_KEYS]
    player.choose("Arrows")
    assert devices(player) == [RIGHT_KEYS, LEFT_KEYS]
    player.choose("Mouse")
    assert devices(player) == [MOUSE, LEFT_KEYS]
    player.choose("Gamepad")
    assert "Any button" in player.texts
    new_pad().tap("a")
    assert {"Gamepad 1", "Left-hand keys"} <= set(player.texts)


def test_a_spit_key_works_no_button_that_the_mouse_or_the_other_player_left_in_focus(player, board):
    two_at_the_keyboard(player, board)
    lobby = player.app.stack.top
    player.key("Up", "Up", "space")
    assert lobby.buttons.focused.label != "Start"
    assert (lobby.chosen, [seat.handicap for seat in lobby.seating.seats]) == (board, [0, 0])
    assert devices(player) == [LEFT_KEYS, RIGHT_KEYS]
    player.choose("More help")
    player.key("Return")
    player.wait(0.45)
    assert player.game.level.handicaps == (1, 0)


def test_the_pause_takes_a_click_at_once_shows_both_halves_keys_and_asks_before_giving_up(player, board):
    board.write_text(json.dumps(json.loads(board.read_text()) | {"hint": "Mind the gap"}))
    player.play(board, seed=1)
    player.key("space", "Return")
    player.wait(0.6)
    player.choose("Mouse")
    player.choose("Start")
    game = player.game
    assert "Mind the gap" in player.texts
    player.wait_for(lambda: game.steps)
    player.key("Escape")
    player.choose("How to Play")
    assert {"Right-hand keys", "Left / Right", "Enter"} <= set(player.texts)
    player.key("Escape")
    player.wait(1)
    player.key("Up", "Up", "Return", "Right", "Return")
    player.wait(0.45)
    assert (player.scene, player.game) == ("GiveUpQuestion", game)
    player.choose("Restart")
    assert player.game is not game
    assert "Mind the gap" not in player.texts


def test_a_draw_is_played_again_two_rounds_win_and_nothing_is_kept(player, board):
    two_at_the_keyboard(player, board)
    player.choose("Start")
    player.wait_for(lambda: player.scene == "RoundResultScene")
    assert {"A draw!", "0 : 0"} <= set(player.texts)
    player.wait_for(lambda: player.scene == "RoundScene")
    assert player.app.stack.top._inputs[0].contender.wins == 0
    player.key("Escape")
    player.choose("Players and board")
    player.choose("Players and board")
    player.choose("More help")
    player.choose("Start")
    assert player.game.level.handicaps == (1, 0)
    player.wait_for(lambda: player.scene == "RoundResultScene")
    for _ in range(3):
        player.key("space")
        player.wait(0.4)
    assert {"Guest takes round 1", "1 : 0", "Room to spare, in balls"} <= set(player.texts)
    player.wait(0.6)
    player.key("space")
    player.wait(0.45)
    player.wait_for(lambda: player.scene == "MatchResultScene")
    player.key("Return")
    player.wait(1)
    assert {"Guest wins the match!", "2 : 0"} <= set(player.texts)
    player.key("Return")
    player.wait(0.45)
    assert [each.contender.wins for each in player.app.stack.top._inputs] == [0, 0]
    player.key("Escape")
    player.choose("Menu")
    assert "Continue" not in player.texts
    assert not player.app.storage.paths


def test_watching_again_repeats_the_bot_and_the_person(player, board):
    player.play(board, seed=1)
    for _ in range(4):
        player.click(*player.button("More help").box[:2])
    player.choose("Start")
    player.app.stack.top._exits.ending_scene.func.__self__.winners += [0, 1]
    player.wait_for(lambda: player.game.steps > 60)
    player.click(120, 100)
    player.wait_for(lambda: player.scene == "MatchResultScene")
    played = player.game
    assert set(sent(player, Fire)) == {0, 1}
    player.wait(1)
    player.choose("Watch again")
    player.wait_for(lambda: player.game.outcome)
    assert player.game is not played
    assert (player.game.steps, player.game.winner) == (played.steps, played.winner)
    assert player.game.balls == played.balls
    assert [side.loaded for side in player.game.players] == [side.loaded for side in played.players]
    assert "Handicaps: (4, 0)" in player.app._describe_attempt()


def test_a_save_reloads_with_the_same_seats_and_the_lobby_remembers_them(player, board):
    two_at_the_keyboard(player, board)
    player.choose("Start")
    board.write_text(json.dumps(json.loads(board.read_text()) | {"name": "Saved again"}))
    player.wait_for(lambda: player.game.level.name == "Saved again")
    assert len(player.app.stack.top._inputs) == 2
    player.key("Escape")
    player.choose("Menu")
    player.choose("Versus")
    assert {"Left-hand keys", "Right-hand keys"} <= set(player.texts)


def test_the_editor_goes_straight_in_and_offers_no_lobby(player, board):
    from frog.tools.editing.draft import Draft

    player.app.flow.edit(Draft(board))
    player.wait(0.45)
    player.key("F5")
    player.wait(0.45)
    assert player.scene == "RoundScene"
    player.key("Escape")
    assert "Players and board" not in player.texts
    player.choose("Editor")
    assert player.scene == "EditorScene"


def test_bots_need_no_lobby_and_play_round_after_round(player, board):
    first = player.play(board, bot="novice")
    player.wait_for(lambda: player.game is not first)
    assert first.outcome
    assert player.scene == "PlayScene"


def test_in_a_pack_it_opens_the_lobby_has_no_stars_and_locks_nothing(player, board, home):
    pack = home / "levels" / "mixed"
    pack.mkdir(parents=True)
    (pack / "1.json").write_text(board.read_text())
    write_starter(pack / "2.json", "classic")
    (pack / "pack.json").write_text(json.dumps({"worlds": [{"name": "One", "levels": ["1.json", "2.json"]}]}))
    player.app.flow.open_pack(pack)
    player.wait(0.45)
    scene = player.app.stack.top
    assert scene.progress.current.name == "2.json"
    player.key("Left")
    player.wait(0.1)
    assert {"0 / 3", "For two players"} <= set(player.texts)
    player.choose("Play")
    lobby = player.app.stack.top
    assert (lobby.chosen.name, lobby._paths) == ("1.json", [*catalog.shipped("versus"), lobby.chosen])
    player.choose("Map")
    assert player.scene == "MapScene"


def test_a_replays_buttons_keep_off_the_entrances(window):
    from frog.screens.play.replay import _place_for_controls

    for level in map(load_level, catalog.shipped("versus")):
        box = _place_for_controls(level)
        assert not any(box.contains(*track.point(track.first_in_view + 1)) for track in level.course.tracks)


def test_the_two_frogs_are_far_apart_in_color(window):
    from frog.screens.match.seats import Seating

    seating = Seating()
    for color in ("", *palettes.names()):
        first, second = (seating.color_of(seat, Player("a", color=color)) for seat in seating.seats)
        assert first == (color or "green")
        assert math.dist(palettes.skin_color(first), palettes.skin_color(second)) > 150
