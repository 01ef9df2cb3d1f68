"""The real window, from source. Each stop is a start of the game, and leaves pictures to look at."""

import contextlib
import json
import shutil
import subprocess

import numpy as np
import pyglet

from frog.saves.storage import Storage
from tests.process import shows_water
from tests.scenario import adventure_fields, write_level
from tests.wine.player import playing
from tests.wine.windows import DRIVE, SCREEN, windows_path

_FOLDER = DRIVE / "Données"
_HOME = _FOLDER / "home"


@contextlib.contextmanager
def _game(machine, *arguments, **variables):
    command = machine.python, "-m", "tests.wine.watched", *arguments
    with playing(machine, *command, FROG_HOME=windows_path(_HOME), **variables) as player:
        player.wait_for("a frame", lambda: player.state.get("texts"))
        yield player
        player.key("alt+F4")
        player.ends_quietly()


def modes_and_settings(machine):
    """With no sound device."""
    with _game(machine) as player:
        player.expect(scene="MenuScene", sound="SilentDriver")
        player.picture("menu")
        for label, mode in ("Snack Dash", "dash"), ("Start", "classic"):
            player.choose(label, "PlayScene")
            player.expect(mode=mode)
            player.click(640, 200)
            player.sends("Fire 0")
            player.picture(mode)
            player.key("p")
            player.choose("Menu", "MenuScene")
        player.choose("Settings", "SettingsScene")
        player.picture("settings")
        player.key("Escape")
        player.expect(scene="MenuScene")
        windowed = player.state["box"]
        player.key("F11")
        player.expect(box=[0, 0, *SCREEN])
        player.focus()
        player.choose("Daily", "CalendarScene")
        player.picture("fullscreen")
        player.key("F11")
        player.wait_for("its old size", lambda: player.state["box"][2:] == windowed[2:])
        player.focus()
        player.choose("Play", "PlayScene")
        player.click(640, 200)
        player.click(640, 200, button=3)
        player.sends("Fire 0", "Swap 0")
        player.picture("daily")


def continuing(machine):
    """Closed in mid-level, and started again."""
    with _game(machine, "--mute") as player:
        player.choose("Adventure", "MapScene")
        player.picture("map")
        player.choose("Begin 1-1", "SkillScene")
        player.key("Return")
        player.choose("Skip", "PlayScene")
        player.key("space")
        player.sends("Fire 0")
        player.wait_for("some play", lambda: player.state["steps"] > 240)
        player.key("p")
        player.expect(scene="PauseScene")
        steps = player.state["steps"]
    with _game(machine, "--mute") as player:
        player.choose("Continue", "ReadyScene")
        player.expect(mode="adventure", steps=steps)
        player.picture("continued")
        player.key("space")
        player.wait_for("more play", lambda: player.state["steps"] > steps)
    (storage := Storage(_HOME)).close()
    assert not storage.notices, "Linux can't read the saves of Windows"


def a_boss_with_sound(machine):
    """Wine plays through ALSA, which writes the mix to a file."""
    mix, alsa = _FOLDER / "mix.raw", _FOLDER / "alsa.conf"
    alsa.write_text(f'pcm.default {{ type file; file "{mix}"; slave.pcm {{ type null }} }}', encoding="utf-8")
    level = r"levels\adventure\1-boss-heron.json"
    with _game(machine, "play", level, "--bot=expert", "--seed=1", ALSA_CONFIG_PATH=str(alsa)) as player:
        player.expect(sound="XAudio2Driver")
        player.wait_for("a score", lambda: player.state["score"] and player.state["steps"] > 900)
        player.picture("boss")
    samples = np.fromfile(mix, np.float32)
    assert 0.1 < np.abs(samples).max() <= 1, f"the mix peaks at {np.abs(samples).max()}"


def versus_on_two_layouts(machine):
    """Keys are pressed by their codes: those of S and A on a US keyboard."""
    for layout, aim in ("fr", "Q / D"), ("us", "A / D"):
        subprocess.run(["setxkbmap", "-display", machine.screen, layout], check=True)
        with _game(machine, "--mute", "play", r"levels\versus\1-heart-to-heart.json") as player:
            player.expect(scene="LobbyScene")
            player.key("Return", "space")
            player.sees(f"Aim: {aim}", "Aim: Left / Right")
            player.picture(f"lobby-{layout}")
            player.choose("Start", "RoundScene")
            player.wait_for("the count's end", lambda: player.state["steps"])
            player.key(39, "space")
            player.sends("Swap 0", "Fire 0")
            assert not [each for each in player.state["sent"] if each in ("Swap 1", "Fire 1")]
            player.key("Down", "Return")
            player.sends("Swap 1", "Fire 1")
            player.xdotool("keydown", 38, "keydown", "Right")
            player.sends("Aim 0", "Aim 1")
            player.xdotool("keyup", 38, "keyup", "Right")
            player.picture("versus")


def the_editor(machine):
    pyglet.options.shadow_window = False
    from frog.screens.editor.layout import INSET

    level = write_level(_FOLDER, adventure_fields("RYB", points=[[20, 150], [500, 150], [1100, 150]]))
    with _game(machine, "--mute", "edit", windows_path(level)) as player:
        player.expect(scene="EditorScene")
        player.point(*INSET.to_screen((500, 150)))
        player.xdotool("mousedown", 1)
        player.point(*INSET.to_screen((500, 300)))
        player.xdotool("mouseup", 1)
        player.choose("Level")
        player.choose("Name box")
        player.key("ctrl+a", *"pond", "shift+Home", "ctrl+c", "End", "ctrl+v", "Return", "ctrl+s")
        player.wait_for("the saved name", lambda: b'"pondpond"' in level.read_bytes())
        assert abs(json.loads(level.read_bytes())["tracks"][0]["points"][1][1] - 300) < 12
        player.picture("editor")


def the_systems_language(machine):
    """Wine gives Windows the language of its locale."""
    made = subprocess.run(["localedef", "-i", "de_AT", "-f", "UTF-8", _FOLDER / "de_AT.UTF-8"])
    assert made.returncode == 0, "there is no German locale to make; on Debian, install locales"
    with _game(machine, "--mute", LOCPATH=str(_FOLDER), LC_ALL="de_AT.UTF-8") as player:
        player.choose("Optionen", "SettingsScene")
        player.picture("german")


def an_error_in_a_key_handler(machine):
    """Windows calls it back through ctypes, which would only print the error."""
    script = (
        "from frog import cli; from frog.cli import windowed; open_window = windowed.open_window\n"
        "def broken(*options):\n"
        "    window = open_window(*options); from frog.engine.stack import SceneStack\n"
        "    SceneStack.press = lambda *_: 1 / 0; return window\n"
        "windowed.open_window = broken; cli.main()"
    )
    with playing(machine, machine.python, "-c", script, "--mute", FROG_HOME=windows_path(_HOME)) as player:
        player.wait_for("the menu", lambda: shows_water(np.asarray(player.grab())))
        player.key("Down")
        assert player.process.wait(60) == 1
    (log,) = _HOME.glob("crash-*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


STOPS = (
    modes_and_settings,
    continuing,
    a_boss_with_sound,
    versus_on_two_layouts,
    the_editor,
    the_systems_language,
    an_error_in_a_key_handler,
)


def tour(machine, stops=STOPS):
    for stop in stops:
        shutil.rmtree(_FOLDER, ignore_errors=True)
        _FOLDER.mkdir()
        stop(machine)
        print(f"  ok: {stop.__name__.replace('_', ' ')}", flush=True)
