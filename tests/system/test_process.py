import json
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import venv
from pathlib import Path

import numpy as np
import pytest

from frog import load_level, new_game
from frog.saves.storage import Storage
from tests.process import shows_the_line, shows_water, started
from tests.scenario import classic_fields, write_level

FROG = [sys.executable, "-m", "frog"]
ROOT = Path(__file__).parents[2]


def records(home):
    storage = Storage(home)
    storage.close()
    return list(storage.records.values())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_game_cleanly_and_no_sound_device_is_no_complaint(number):
    with started(FROG, ALSOFT_DRIVERS="none") as game:
        game.wait_to_see(shows_water)
        assert game.xdotool("search", "--name", "^Spitty Frog$")
        game.process.send_signal(number)
        assert game.finish() == (0, "")


def test_a_game_that_is_terminated_in_mid_level_is_kept(tmp_path, home):
    with started([*FROG, "play", "--mute", str(write_level(tmp_path, classic_fields()))]) as game:
        game.wait_to_see(shows_the_line)
        game.process.terminate()
        assert game.finish() == (0, "")
    (storage := Storage(home)).close()
    assert storage.get("kept game classic")["game"]["state"]["steps"] > 0


def test_the_close_button_quits(player, monkeypatch):
    exits = []
    monkeypatch.setattr("pyglet.app.event_loop.exit", lambda: exits.append(True))
    player.window.dispatch_event("on_close")
    player.window.dispatch_events()
    assert exits


@pytest.mark.parametrize("ratio", [1.2, 2])
def test_on_a_dense_screen_the_board_fills_the_window_and_shots_go_true(tmp_path, home, ratio):
    level = write_level(tmp_path, classic_fields("GYBGYBGYBGRRGYB", shots="R", tick=600, frog=[520, 500]))
    size = f"{round(1280 * ratio)}x{round(720 * ratio)}"
    with started([*FROG, "play", level, "--mute"], size, dpi=f"{96 * ratio:g}") as game:
        game.wait_to_see(lambda pixels: shows_water(pixels) and (pixels.sum(axis=2) > 0).mean() > 0.99)
        game.xdotool("mousemove", round(690 * ratio), round(160 * ratio), "click", 1)
        game.wait_to_see(lambda _: (home / "saves.backup.db").exists())
    assert records(home) == [300]


def test_the_mix_has_music_and_does_not_clip(tmp_path):
    (tmp_path / "openal.conf").write_text(
        f"sample-type=float32\noutput-limiter=false\n[wave]\nfile={tmp_path}/mix.wav\n"
    )
    level = write_level(tmp_path, classic_fields("GBYYRRYBB", shots="R", tick=600))
    with started(
        [*FROG, "play", level], ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(tmp_path / "openal.conf")
    ) as game:
        game.wait_to_see(shows_the_line)
        game.xdotool("mousemove", 310, 160, "click", 1)
        time.sleep(2)
        game.process.terminate()
        assert game.finish() == (0, "")
    data = (tmp_path / "mix.wav").read_bytes()
    mix = np.frombuffer(data[data.index(b"data") + 8 :], np.float32)
    assert 0.1 < np.abs(mix).max() < 1


@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
def test_an_installed_copy_plays_from_outside_the_checkout(tmp_path, monkeypatch):
    """Its wheel is built from a git URL, so a file that either git or the wheel leaves out shows."""

    def call(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout

    monkeypatch.delenv("PYTHONPATH", raising=False)
    copy, place = tmp_path / "copy", tmp_path / "env"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    )
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        call(*git, *words, cwd=copy)
    call(*pip, "wheel", "--no-deps", "--no-build-isolation", f"git+{copy.as_uri()}")
    (package,) = tmp_path.glob("*.whl")

    # The new environment borrows our dependencies, and has no way back to the checkout.
    venv.create(place)
    folders = sysconfig.get_paths("venv", {"base": place, "platbase": place})
    Path(folders["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, frog = (Path(folders["scripts"], name) for name in ("python", "frog"))
    call(python, *pip[1:], "install", "--no-deps", "--no-build-isolation", "--ignore-installed", package)
    copy.rename(tmp_path / "gone")
    levels = call(python, "-c", "import frog.system.paths; print(frog.system.paths.LEVELS)").strip()
    assert Path(levels).is_relative_to(place.resolve())
    assert json.loads(call(frog, "check", levels, "--json")) == []
    assert call(frog, "--version").startswith("Spitty Frog 0.")

    with started([frog], cwd=tmp_path, ALSOFT_DRIVERS="null") as game:
        game.wait_to_see(shows_water)
        game.xdotool("mousemove", 318, 290, "click", 1)
        game.wait_to_see(shows_the_line)
        game.process.terminate()
        assert game.finish() == (0, "")


def test_an_unexpected_error_is_logged_with_the_level_and_a_seed_that_repeats_the_game(tmp_path, home):
    level = write_level(tmp_path, classic_fields(None))
    script = (
        "from frog import cli; from frog.modes.classic.rules.game import ClassicGame\n"
        "def step(game, commands): raise KeyError(''.join(color.letter for color in game.upcoming))\n"
        "ClassicGame.step = step; cli.main()"
    )
    with started([sys.executable, "-c", script, "play", level, "--mute"]) as game:
        status, message = game.finish()
    (log,) = home.glob("crash-*.log")
    assert (status, message.count("\n")) == (1, 1)
    assert message.endswith(f"The details are in {log}\n")
    assert f"Level: {level}\n" in log.read_text()
    assert "Commands by step: []" in log.read_text()
    again = new_game(load_level(level), int(log.read_text().split("Seed: ")[1]))
    assert "".join(color.letter for color in again.upcoming) in message


@pytest.mark.parametrize("how", ["paused", "minimized"])
def test_a_game_that_nobody_plays_stops_drawing_until_it_is_woken(tmp_path, how):
    level, frames = write_level(tmp_path, classic_fields("GYB", tick=600)), tmp_path / "frames"
    script = (
        "from frog import cli; import frog.cli.windowed; from frog.system.window import open_window\n"
        f"log = open({str(frames)!r}, 'wb', 0)\n"
        "def counted(*options):\n"
        "    window = open_window(*options); flip = window.flip\n"
        "    window.flip = lambda: (flip(), log.write(b'.')); return window\n"
        "cli.windowed.open_window = counted; cli.main()"
    )

    def is_drawing(_):
        before = frames.stat().st_size
        time.sleep(0.4)
        return frames.stat().st_size > before

    with started([sys.executable, "-c", script, "play", level, "--mute"]) as game:
        game.wait_to_see(shows_the_line)
        window = game.xdotool("search", "--name", "^Spitty Frog$").strip()
        game.xdotool(*(("click", 2) if how == "paused" else ("windowunmap", window)))
        game.wait_to_see(lambda pixels: not is_drawing(pixels))
        game.xdotool(*(("key", "p") if how == "paused" else ("windowmap", window)))
        game.wait_to_see(is_drawing)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is sure to have OpenAL")
def test_sounds_that_are_cut_short_leave_no_buffers_behind(monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    script = (
        "import pyglet; pyglet.options.audio = ('openal',); pyglet.options.shadow_window = False\n"
        "from frog.saves.settings import Settings; from frog.engine.audio.sound import Sound\n"
        "from tests.soak.gauges import sound_buffers\n"
        "sound = Sound(False, Settings()); sound.open()\n"
        "for tune in ['pond', 'boss'] * 20: sound.play_music(tune)\n"
        "print(sound_buffers())"
    )
    assert 1 <= int(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)) < 5
