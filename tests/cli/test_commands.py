import json
import sys

import pytest

import frog
from frog.saves.storage import Storage
from frog.system.paths import LEVELS
from tests.commands import call, command
from tests.scenario import classic_fields, write_level


def test_the_public_api():
    assert " ".join(frog.__all__) == "STEPS_PER_SECOND Aim Fire Hop LevelError Lick Swap load_level new_game"
    assert set(frog.__all__) <= set(dir(frog))
    assert not hasattr(frog, "Game")
    game = frog.new_game(frog.load_level(LEVELS / "classic/1-first-pond.json"), seed=7)
    assert game.step([frog.Aim(640, 120), frog.Fire()])[0].kind == "fired"
    assert (game.score, game.outcome, game.frog.x, len(game.upcoming)) == (0, None, 1000, 9)
    ball = game.balls[0]
    assert (ball.color in ("red", "yellow", "blue", "green"), ball.track, ball.hidden) == (True, 0, False)


def test_the_shipped_levels_are_clean():
    result = call("check", LEVELS, "--json")
    assert (result.returncode, json.loads(result.stdout)) == (0, [])


def test_check_reports_every_file(tmp_path):
    bad = write_level(tmp_path, classic_fields(colors=12), "deep/[bold]bad.json")
    result = command("check", tmp_path, tmp_path / "gone.json")
    assert result.returncode == 1
    assert f"{bad}:" in result.stdout
    assert "2 errors" in result.stdout
    (problem,) = json.loads(call("check", bad, "--json").stdout)
    assert list(problem) == ["file", "line", "column", "severity", "message"]


def test_playing_a_bad_file_says_why(tmp_path):
    result = command("play", write_level(tmp_path, classic_fields(colors=12)))
    assert result.returncode == 1
    assert result.stderr.endswith("error: colors must be at most 8, not 12\n")


def test_scores(home):
    assert json.loads(call("scores", "--json").stdout) == []
    storage = Storage(home)
    storage.offer("classic", "classic/1-first-pond", 1900)
    storage.offer("adventure easy", "mine", 70)
    storage.close()
    expected = [
        {"mode": "adventure", "level": "mine", "score": 70, "skill": "easy"},
        {"mode": "classic", "level": "classic/1-first-pond", "score": 1900, "skill": "normal"},
    ]
    assert json.loads(call("scores", "--json").stdout) == expected
    assert command("scores").stdout.split()[-3:] == ["classic", "classic/1-first-pond", "1900"]


@pytest.mark.parametrize(
    "words",
    [
        ["--size", "big"],
        ["--size", "1x1"],
        ["dance"],
        ["check"],
        ["play", LEVELS / "dash/1-garden-dash.json", "--variant", "endless"],
    ],
)
def test_bad_usage(words):
    assert command(*words).returncode == 2


def assert_one_sentence(result, words):
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1, result.stderr
    assert words in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_without_a_display():
    assert_one_sentence(command(), "no display")


def test_without_opengl_3_3(display):
    assert_one_sentence(command(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"), "OpenGL 3.3")


@pytest.mark.parametrize(("library", "package"), [("GL", "libgl1"), ("X11", "libx11-6")])
def test_without_a_system_library(display, library, package):
    hide = (
        "import ctypes; load = ctypes.cdll.LoadLibrary\n"
        f"ctypes.cdll.LoadLibrary = lambda name: load('absent' if 'lib{library}.' in name else name)"
    )
    assert_one_sentence(command(before=hide, DISPLAY=display), f"apt install {package}")


def test_scores_are_one_players_and_an_unknown_name_lists_the_others(home):
    storage = Storage(home)
    storage.offer("classic", "level", 100)
    storage.add_player("Zoë")
    storage.close()
    assert [row["score"] for row in json.loads(call("scores", "--json", "--player", "FROGGY").stdout)] == [
        100
    ]
    unknown = call("--player", "Bo", "scores")
    assert (unknown.returncode, 'the players are "Froggy", "Zoë"' in unknown.stderr) == (2, True)
