import io
import sys
import weakref
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence
from typer.testing import CliRunner

from frog.cli.commands import commands
from frog.content.levelfile.problems import LevelError
from frog.tools.animation import write_gif, write_webp
from tests.commands import command
from tests.scenario import adventure_fields, write_level

ROOT = Path(__file__).parents[2]


def test_it_films_a_bot_until_the_game_is_over_and_keeps_no_saves(display, tmp_path, home):
    level = write_level(tmp_path, adventure_fields("_____RRRRRR", shots="R"))
    result = command(
        "record", level, "--seconds", "60", "--width", "320", "--fps", "5", "--seed", "2", DISPLAY=display
    )
    assert result.returncode == 0, result.stderr
    with Image.open(tmp_path / "level.gif") as clip:
        assert (clip.size, 12 < clip.n_frames < 25) == ((320, 180), True)
        track = [np.asarray(frame.convert("RGB"))[33:42, 60:120] for frame in ImageSequence.Iterator(clip)]
    red = [((row[..., 0] > 150) & (row[..., 1] < 70)).mean() for row in track]
    assert red[0] > 0.2 > 0.03 > red[-1]
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_it_says_so_when_there_is_no_display(tmp_path):
    result = command("record", write_level(tmp_path, adventure_fields("RR")))
    assert (result.returncode, result.stderr.count("\n"), "no display" in result.stderr) == (1, 1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["level.json"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["level.json", "-o", "clip.mp4"], "ends in .gif or .webp"),
        (["level.json", "--seconds", "nan"], "--seconds"),
        (["level.json", "--seconds", "0"], "--seconds"),
        (["level.json", "--bot", "toad"], "expert"),
        (["gone.json"], "no such file"),
        ([str(ROOT / "levels" / "dash")], "one of its levels"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(write_level(tmp_path, adventure_fields("RR")).parent)
    result = CliRunner().invoke(commands, ["record", *words])
    assert message in (str(result.exception) if isinstance(result.exception, LevelError) else result.output)
    assert result.exit_code


@pytest.mark.parametrize(
    "write", [write_gif, lambda *arguments: write_webp(*arguments, 30)], ids=["gif", "webp"]
)
def test_frames_come_back_true_and_on_time_and_none_are_hoarded(write):
    def picture(number):
        image = Image.linear_gradient("L").resize((64, 36)).convert("RGB")
        image.paste((200, 40, 40), (2 * number, 8, 2 * number + 12, 24))
        return image

    def frames():
        for number in range(30):
            assert sum(each() is not None for each in made) <= 2
            made.append(weakref.ref(image := picture(number)))
            yield image

    made, seconds = [], 0
    write(file := io.BytesIO(), frames(), 15)
    with Image.open(file) as clip:
        assert (clip.n_frames, clip.info["loop"]) == (30, 0)
        for number, frame in enumerate(ImageSequence.Iterator(clip)):
            pixels = np.asarray(frame.convert("RGB"), int)
            assert np.abs(pixels - picture(number)).mean() < 6
            assert (pixels[16, :, 0] - pixels[16, :, 1] > 80).argmax() == 2 * number
            seconds += frame.info["duration"] / 1000
    assert seconds == pytest.approx(2, abs=0.02)


def test_the_readmes_gif_is_under_2_5_mb():
    assert "docs/images/play.gif" in (ROOT / "README.md").read_text()
    with Image.open(path := ROOT / "docs" / "images" / "play.gif") as clip:
        assert clip.n_frames > 60
    assert path.stat().st_size < 2_500_000
