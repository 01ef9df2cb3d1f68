import numpy as np
import pytest

from frog.engine.input.bindings import Action
from frog.saves.settings import Settings
from tests.scenario import adventure_fields, classic_fields, click_on, write_level


def turn(player, label, way):
    box = player.button(label).box
    player.click(box.x + box.width / 2 - 130 + 76 * way, box.y)


def test_settings_apply_at_once_and_are_there_after_a_restart(player):
    player.choose("Settings")
    turn(player, "Music", -1)
    player.key("Down", "Left", "Left", "Down", "Down", *["Left"] * 5)
    assert {"90%", "80%", "30"} <= set(player.texts)
    player.key("Next", "Return")
    assert player.app.frame_rate == 30
    assert player.launch().app.settings == Settings(music=90, effects=80, frame_cap=30, shot_guide=False)


def test_an_arrow_that_leads_nowhere_is_faint(player):
    player.choose("Settings")
    box = player.button("Frame cap").box

    def brightest(way):
        x, y = round(box.x + box.width / 2 - 130 + 76 * way), round(box.y)
        return player.picture().convert("L").crop((x - 8, y - 10, x + 8, y + 6)).getextrema()[1]

    assert brightest(1) < brightest(-1) - 40
    turn(player, "Frame cap", -1)
    assert brightest(1) == pytest.approx(brightest(-1), abs=10)


def test_fullscreen_is_a_setting(player):
    player.choose("Settings")
    turn(player, "Fullscreen", 1)
    player.wait(0.1)
    assert player.window.fullscreen
    player.window.set_fullscreen(False)
    assert player.launch().window.fullscreen


@pytest.mark.parametrize("saved", [None, [1], {"music": 33, "speed": "x", "other": 1, "fullscreen": []}])
def test_senseless_settings_fall_back(saved):
    assert Settings.restored(saved) == Settings()


def test_a_game_that_was_ever_slowed_runs_slower_and_sets_no_record(player, tmp_path):
    game = player.play(write_level(tmp_path, classic_fields("GYBRR", shots="R", tick=60)))
    player.key("p")
    player.choose("Settings")
    player.choose("Play")
    player.click(*player.button("Game speed").box[:2])
    player.key("Left", "Escape", "p")
    steps = game.ticker.steps
    player.wait(1)
    assert game.ticker.steps - steps == pytest.approx(60, abs=1)
    player.app.settings.speed = 100
    click_on(player, 4)
    player.wait_for(lambda: game.score)
    assert player.app.storage.records == {}


def test_reduced_motion_takes_away_shake_and_flashes(player, tmp_path):
    game = player.play(write_level(tmp_path, adventure_fields("____GYYRRYB", shots="R")))
    player.wait(2)
    corner, still = (0, 400, 200, 720), player.picture()
    click_on(player, 3)
    player.wait_for(lambda: game.score > 30)
    player.wait(0.05)
    lively = player.picture()
    player.app.settings.reduced_motion = True
    calm = player.picture()

    def moved(picture):
        return (np.asarray(picture.crop(corner)) != np.asarray(still.crop(corner))).mean()

    assert moved(calm) < 0.05 < moved(lively)
    assert np.mean(calm.crop((200, 100, 420, 200))) < np.mean(lively.crop((200, 100, 420, 200))) - 5


def test_the_guide_can_be_turned_off_and_symbols_made_stark(player, tmp_path):
    player.play(write_level(tmp_path, adventure_fields("__Y", shots="Y")))
    player.point(400, 100)
    player.wait(2)
    usual = np.asarray(player.picture(), int)
    player.app.settings.shot_guide, player.app.settings.high_contrast = False, True
    changed = np.asarray(player.picture(), int)
    assert np.abs(usual - changed)[400:500, 390:410].max() > 60
    assert changed[150, 130].max() < 50 < usual[150, 130].max()


def test_every_ball_can_be_told_from_every_other_in_gray(player, tmp_path):
    game = player.play(write_level(tmp_path, adventure_fields("_RYBGPWOC")))
    player.wait(2)
    gray = np.asarray(player.picture().convert("L"), float)
    faces = [gray[135:165, round(ball.x) - 15 : round(ball.x) + 15] for ball in game.balls]
    assert min(np.abs(a - b).mean() for index, a in enumerate(faces) for b in faces[:index]) > 15


def test_each_page_of_how_to_play(player):
    player.choose("How to Play")
    for page, words in [
        ("Classic", "snake"),
        ("Adventure", "coin"),
        ("Power-ups", "Bomb"),
        ("Snack Dash", "cat"),
    ]:
        player.choose(page)
        assert any(words in text for text in player.texts)
    player.choose("Done")
    assert player.scene == "MenuScene"


def test_the_mouse_alone_pauses_and_leaves(player):
    player.choose("Start")
    player.click(35, 33)
    assert (player.scene, "spit" in player.heard) == ("PauseScene", False)
    player.choose("Menu")
    assert player.scene == "MenuScene"


@pytest.mark.parametrize("entry", [None, "Adventure", "Levels", "Players", "How to Play"])
def test_the_arrow_keys_reach_every_button(player, entry):
    if entry:
        player.choose(entry)
    buttons = player.app.stack.top.buttons
    reached, waiting = {buttons.focused}, [buttons.focused]
    while waiting:
        start = waiting.pop()
        for arrow in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT):
            buttons.focused = start
            buttons.action_down(arrow)
            waiting += [buttons.focused] * (buttons.focused not in reached)
            reached.add(buttons.focused)
    assert reached == set(buttons.buttons)


def test_the_arrow_keys_open_each_tab_of_settings(player):
    player.choose("Settings")
    player.key("Up", "Right", "Right", "Down", "Left", "Down", "Return")
    assert (player.app.settings.stick_speed, player.app.settings.aim_assist) == (90, True)
    player.key("Down", "Left", "Return")
    assert player.scene == "ControlsScene"
