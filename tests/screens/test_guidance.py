"""What a new player is told, and when."""

from pyglet.window import key

from frog import load_level
from frog.awards.achievements import ACHIEVEMENTS
from frog.content.packs import catalog
from frog.engine.input.bindings import Action, Key, Pad
from frog.engine.mode_view import HudState
from frog.modes import mode_of
from frog.modes.frontend import Ending
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import ResultScene, Review
from frog.screens.play.session import Session
from frog.screens.settings.rebinding import ControlsScene
from tests.scenario import adventure_fields, write_level

LICKING = adventure_fields("_____GRBY", tongue=True, pads=[[800, 600]])


def test_each_mechanic_names_the_players_own_control_until_it_is_used(player, tmp_path):
    path = write_level(tmp_path, LICKING)
    player.app.settings.controls = player.app.flow._services.keymap.rebound(Action.LICK, Key(key.L)).saved()
    game = player.play(path)
    player.wait(7)
    assert "Hop: E" in player.texts
    player.key("e")
    player.wait(1)
    assert ("Hop: E" in player.texts, "Lick: middle click or L" in player.texts) == (False, True)
    player.app.stack.last_press = Pad("a")
    player.wait(0.6)
    assert "Lick: Y" in player.texts
    assert "Or hold right click" not in player.texts
    player.click(game.balls[1].x, game.balls[1].y, button=2)
    player.wait(1)
    assert not [text for text in player.texts if text.startswith("Lick")]
    player.launch().play(path)
    player.wait(4)
    assert not [text for text in player.texts if text.startswith(("Lick", "Hop"))]


def test_a_run_opens_with_the_story_once_and_the_map_leaves_its_notes_behind(player):
    player.choose("Adventure")
    assert "Play" not in player.texts  # "Begin 1-1" is the one button for it.
    player.choose("Iron Frog")
    assert "Beat the last boss" in " ".join(player.texts)
    player.choose("Begin 1-1")
    assert "Beat the last boss" not in " ".join(player.texts)
    player.choose("Normal")
    assert "All night" in " ".join(player.texts)
    assert "Old Stilts" not in player.texts
    player.choose("Skip")
    player.key("p")
    player.choose("Restart")
    player.key("p")
    player.choose("Map")
    player.key("Return")
    player.wait(0.45)
    assert player.scene in ("PlayScene", "ReadyScene")


def test_a_challenge_has_its_rule_on_the_pause_menu_and_its_result_agrees_with_the_clock(player):
    path = catalog.first_level("adventure")
    level = (level := load_level(path)).played_as(level.skill, "challenge")
    Session(player.app.flow._services, PlayRequest(path, level)).start()
    player.wait(0.45)
    player.key("p")
    assert "golden ring" in " ".join(line for line, _, _ in player.app.stack.top._lines)
    player.game.steps, player.game.doomed = 87 * 120 + 30, True
    assert "1:33" in player.texts
    assert mode_of(level).frontend.ending(player.game).cause == "Swallowed with 1:33 left"


def test_the_aims_dots_go_under_a_hint(player, tmp_path, monkeypatch):
    player.play(write_level(tmp_path, adventure_fields("RY", hint="Read me")))
    drawn = []
    monkeypatch.setattr(player.app.canvas, "copies", lambda name, *_: drawn.append(name))
    monkeypatch.setattr("frog.engine.ui.tips.Card.draw", lambda *_: drawn.append("card"))
    player.draw()
    assert "dot" in drawn
    assert "dot" not in drawn[drawn.index("card") :]


def test_an_action_that_only_loses_a_key_is_said_to_keep_the_rest(player):
    scene = ControlsScene(player.app.flow._services)
    scene._bind(Action.SWAP, Key(key.P))
    assert scene._note[0] == '"Swap" is now P. That leaves "Pause" with Pause/Break.'


def test_a_result_names_every_medal_and_holds_its_buttons_inside_its_frame(player):
    player.play(catalog.first_level("classic"))
    ending, medals = Ending(title="Won", rows=[("Row", "1")] * 3), ACHIEVEMENTS[:9]
    services, choices = player.app.flow._services, [("Menu", print)]
    scene = ResultScene(services, ending, 1, HudState(""), choices, 9, Review(print, medals))
    player.app.stack.push(scene)
    seen = set()
    for _ in range(3):
        scene.update(2.5)
        seen.update(player.texts)
    assert {medal.name for medal in medals} <= seen
    assert all(
        scene.box.contains(x, y + height / 2 + 20)
        for x, y, _, height in (b.box for b in scene.buttons.buttons)
    )
