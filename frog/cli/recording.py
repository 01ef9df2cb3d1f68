"""`frog record`."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from frog.cli.options import BotName
from frog.cli.terminal import progress_bar
from frog.content.levelfile.document import file_error
from frog.content.levelfile.findings import plain
from frog.content.packs.reading import is_pack
from frog.core.geometry import BOARD_SIZE, HEIGHT, WIDTH
from frog.core.skill import Skill
from frog.modes.loading import load_level
from frog.system.moving import move
from frog.system.window import SMALLEST, open_window

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST = 600  # Seconds.
_WIDEST = 1920
_FASTEST = 50  # Frames a second. Browsers slow down a GIF that is any faster.


def record(
    file: Path,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="CLIP.gif", help="A GIF or WebP. By default, beside the level."
        ),
    ] = None,
    bot: Annotated[BotName, typer.Option(help="Who plays.", case_sensitive=False)] = BotName.EXPERT,
    seed: Annotated[int, typer.Option(help="The same seed gives the same game.")] = 1,
    seconds: Annotated[float, typer.Option(min=0.1, max=_LONGEST, help="Less if the game ends first.")] = 10,
    start: Annotated[float, typer.Option(min=0, max=_LONGEST, help="Seconds of the game to skip.")] = 0,
    width: Annotated[int, typer.Option(min=SMALLEST[0], max=_WIDEST, help="In pixels.")] = 640,
    fps: Annotated[int, typer.Option(min=1, max=_FASTEST, help="Frames a second.")] = 20,
    skill: Annotated[Skill, typer.Option(case_sensitive=False)] = Skill.NORMAL,
) -> None:
    """Write a bot's game as a GIF or a WebP. It needs a display, but shows no window."""
    from frog.screens.clips.takes import Take, rehearse
    from frog.tools.animation import write_gif, write_webp

    if is_pack(file):
        raise file_error(file, "this is a pack, and a clip is of one level; name one of its levels")
    level = load_level(file).played_as(skill)
    output = output or file.with_suffix(".gif")
    if output.suffix.lower() not in (".gif", ".webp"):
        raise file_error(output, "a clip is a GIF or a WebP; give it a name that ends in .gif or .webp")
    window = open_window(SMALLEST, False, BOARD_SIZE, visible=False)
    from frog.saves.settings import Settings
    from frog.screens.clips.camera import Camera  # Only now: it needs the display.

    take = Take(rehearse(level, bot, seed, start + seconds), f"{bot.title()} bot", start, seconds)
    if take.game.ends_at is not None and start > take.game.ends_at:
        raise typer.BadParameter(f"this game is over after {take.game.ends_at:.1f} s", param_hint="--start")
    camera, count = Camera(window, (width, round(width * HEIGHT / WIDTH)), Settings()), take.frames(fps)
    with _replacing(output) as clip, progress_bar("Recording", count) as advance:
        frames = _counting(camera.film(take, fps), advance)
        if output.suffix.lower() == ".gif":
            write_gif(clip, frames, fps)
        else:
            write_webp(clip, frames, fps, count)
    window.close()
    print(plain(f"Wrote {output}: {count / fps:.1f} s, {output.stat().st_size / 1e6:.1f} MB"))


def _counting(frames: Iterator["Image"], advance: Callable[[float], None]) -> Iterator["Image"]:
    for frame in frames:
        advance(1)
        yield frame


@contextmanager
def _replacing(output: Path) -> Iterator[BinaryIO]:
    """An older clip stays until the new one is whole."""
    draft = output.with_name(f".clip-{os.getpid()}.part")
    try:
        if output.is_dir():
            raise file_error(output, "this is a folder; give the clip another name")
        output.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            yield file
        move(draft, output)
    except FileExistsError as error:
        raise file_error(output, f"{error.filename} is not a folder; give the clip another name") from None
    except OSError as error:
        raise file_error(output, f"the clip can't be written: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
