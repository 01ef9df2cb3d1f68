"""What the player sees of locks, flags, other games and starting afresh."""

import pytest

from frog.content.packs import catalog
from frog.content.packs.ids import level_id
from frog.saves.progress import Run
from frog.saves.settings import Settings
from frog.saves.storage import Storage
from tests.saves.locks import locked, wait_until_free
from tests.saves.test_storage import save

BOARDS = [level_id(path) for path in catalog.shipped_pack("adventure").levels]
FAR = Run(BOARDS[3], lives=2, total=9000, boards_won=3)


def save_progress(home, **settings):
    storage = Storage(home)
    storage.offer("classic", level_id(catalog.first_level("classic")), 1900)
    for board in BOARDS[:3]:
        storage.award(board, 2)
    storage.put("campaign", FAR.saved())
    storage.put("settings", settings)
    storage.close()


def shows(player, words):
    return any(words in text for text in player.texts)


@pytest.fixture
def sessions(monkeypatch):
    """Those that were started. The test plays their part, so no board is built."""
    started = []
    monkeypatch.setattr("frog.screens.play.session.Session.start", lambda session: started.append(session))
    return started


def test_the_open_map_and_the_settings_catch_up_when_the_lock_lifts(player, home, impatient):
    save_progress(home, music=40, effects=70)
    with locked(home):
        player.launch().choose("Settings")
        player.key("Down", "Left")
        player.choose("Start afresh")
        assert player.scene == "SettingsScene"
        player.key("Escape")
        player.choose("Adventure")
        assert shows(player, "Begin 1-1")
        assert shows(player, "Another program")
    wait_until_free(player.app.storage)
    player.wait(0.6)
    assert shows(player, "Continue 1-4")
    assert shows(player, "9000")
    assert not shows(player, "Another program")
    assert player.app.settings == Settings(music=40, effects=90)


def test_next_level_does_not_drag_another_games_further_run_back(player, home, sessions):
    player.choose("Adventure")
    player.choose("Begin 1-1")
    player.choose("Normal")
    player.choose("Skip")
    session = sessions[0]
    save_progress(home)
    session.run.win(500, 60, BOARDS[1])
    session.save()
    player.app.storage.wait()
    dict(session.after_a_win())["Next level"]()
    assert sessions[1].run.total == 500
    sessions[1].run.lose(10)
    sessions[1].save()
    dict(sessions[1].ways_out())["Map"]()
    player.wait(0.45)
    assert shows(player, "Continue 1-4")
    player.stop()
    assert save(home).get("campaign") == FAR.saved()


def test_a_game_over_and_the_ending_reset_the_saved_run(player, home, sessions):
    player.app.storage.put("campaign", Run(BOARDS[-1], lives=2, total=9000, boards_won=23).saved())
    player.choose("Adventure")
    player.key("Return")
    player.wait(0.45)
    player.choose("Skip")
    session = sessions[0]
    for _ in range(2):
        session.run.lose(10)
        session.save()
    player.app.storage.wait()
    assert Run.restored(save(home).get("campaign")) == Run(BOARDS[-1])
    session.start_over()
    session.run.win(500, 60, BOARDS[-1])
    session.save()
    dict(session.after_a_win())["The end"]()
    player.wait(0.45)
    player.choose("Skip")
    player.stop()
    assert Run.restored(save(home).get("campaign")) == Run()


def test_the_fullscreen_flag_is_not_saved_with_another_setting(player, home):
    player.window.set_fullscreen(True)
    player.launch().choose("Settings")
    player.key("Left")
    assert player.app.settings == Settings(music=90, fullscreen=True)
    player.window.set_fullscreen(False)
    assert player.launch().app.settings == Settings(music=90)


def test_the_size_flag_gives_a_window_for_one_run(player, home):
    from frog.app import App

    save_progress(home, fullscreen=True)
    player.stop()
    player.app = App(player.window, muted=True, windowed=True)
    player.app.flow.menu()
    player.wait(0.3)
    player.choose("Settings")
    player.key("Left")
    assert not player.window.fullscreen
    player.stop()
    assert save(home).get("settings") == {"fullscreen": True, "music": 90}


def test_starting_afresh_asks_first_and_keeps_the_settings(player, home):
    save_progress(home, music=40)
    player.launch().choose("Settings")
    row = player.button("Start afresh").box
    player.choose("Start afresh")
    assert not any(abs(button.box.y - row.y) < row.height for button in player.app.stack.top.buttons.buttons)
    player.key("Return", "Return", "Escape")
    assert (player.scene, len(player.app.storage.records)) == ("SettingsScene", 1)
    player.key("Return", "Right", "Return")
    player.wait(0.45)
    assert player.scene == "MenuScene"
    assert shows(player, "erased")
    assert not shows(player, "1900")
    player.stop()
    (home / "saves.db").unlink()
    player.launch().choose("Adventure")
    assert shows(player, "Begin 1-1")
    assert (player.app.storage.records, player.app.storage.stars(BOARDS[0])) == ({}, 0)
    assert player.app.settings == Settings(music=40)


def test_a_game_under_way_cannot_be_erased_from_under_itself(player):
    player.choose("Start")
    player.key("p")
    player.choose("Settings")
    assert shows(player, "Frame cap")
    assert not shows(player, "afresh")
