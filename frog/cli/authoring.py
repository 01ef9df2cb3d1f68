"""`frog new`, `check`, `pack` and `preview`."""

import dataclasses
import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from frog.cli import generating, importing
from frog.cli.options import AsJson, Files
from frog.content.levelfile.document import file_error
from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.content.media.assets import is_file_of
from frog.content.packs.reading import is_pack
from frog.core.formatting import counted
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import DEFAULT_MODE, MODES
from frog.modes.loading import inspect_file
from frog.tools import checking

ModeName = StrEnum("ModeName", list(MODES))  # type: ignore[misc]
_DEFAULT_MODE = ModeName(DEFAULT_MODE.id)


def new(
    file: Path,
    mode: Annotated[ModeName, typer.Option(case_sensitive=False)] = _DEFAULT_MODE,
    drawing: Annotated[
        Path | None,
        typer.Option("--from", metavar="DRAWING", help="An SVG, a Tiled map or a JSON list of points."),
    ] = None,
    reverse: importing.Reverse = False,
    ball_size: importing.BallSize = None,
    lines: importing.Lines = None,
    at_random: generating.AtRandom = False,
    seed: generating.Seed = None,
    difficulty: generating.Difficulty = None,
) -> None:
    """Write a starter level, and beside it the schema for text editors. It never overwrites a file."""
    from frog.tools.starter import write_starter

    if drawing and not issubclass(MODES[mode].file, MarbleFile):
        raise typer.BadParameter(
            f"a {MODES[mode].name} level has no track to take from a drawing", param_hint="--from"
        )
    options = importing.options(drawing, reverse, ball_size, lines)
    board = generating.board(at_random, mode.value, seed, difficulty, drawing)
    inspection = write_starter(file, mode.value, drawing, board.fields if board else None, options)
    for problem in inspection.problems:
        print(problem)
    if board:
        print(board)
    print(plain(f"Wrote {file}. Try it with: frog play {file}"))


def check(files: Files, as_json: AsJson = False) -> None:
    """Report the errors and warnings in levels and packs."""
    checked = checking.check(files)
    if as_json:
        print(json.dumps([dataclasses.asdict(problem) for problem in checked.problems], indent=2))
    else:
        _print_problems(checked)
    raise typer.Exit(1 if checked.errors else 0)


def pack(
    folder: Path,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.zip", help="By default, beside the folder.")
    ] = None,
) -> None:
    """Check a pack, then zip it with the files that it uses."""
    from frog.tools.packing import write_zip

    if not is_pack(folder) or (folder.suffix.lower() == ".zip" and folder.is_file()):
        raise file_error(folder, "this is not a folder; name the one that holds the pack's levels")
    folder = folder if folder.is_dir() else folder.parent
    output = output or Path(f"{folder if folder.name.strip('.') else folder.resolve()}.zip")
    if output.suffix.lower() != ".zip":
        raise file_error(output, "a pack is a zip; give it a name that ends in .zip")
    checked = checking.check_pack(folder)
    if checked.errors:
        raise LevelError(checked.problems)
    _print_problems(checked)
    print(plain(f"Wrote {output}, with {counted(write_zip(folder, checked, output), 'file')}"))


def _print_problems(checked: checking.Checked) -> None:
    for problem in checked.problems:
        print(problem)
    errors = len(checked.errors)
    things = counted(len(checked.levels), "level")
    if checked.packs:
        things = f"{counted(checked.packs, 'pack')} and {things}"
    print(
        f"{things} checked: {counted(errors, 'error')}, {counted(len(checked.problems) - errors, 'warning')}"
    )


def preview(
    file: Path,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.png", help="By default, beside the level.")
    ] = None,
) -> None:
    """Draw a level with a grid, numbered points, percent marks and its warnings."""
    from frog.tools.preview import preview as draw

    inspection = inspect_file(file, thorough=True)
    image, background = draw(inspection), inspection.playable().background
    names = [output] if output else [Path(f"{file.parent / file.stem}{end}.png") for end in ("", "-preview")]
    if not (output := next((name for name in names if not is_file_of(background, name)), None)):
        raise file_error(names[0], "this is the level's background; give the preview another name")
    if output.suffix.lower() != ".png":
        raise file_error(output, "a preview is a PNG; give it a name that ends in .png")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        image.save(output)
    except OSError as error:
        raise file_error(output, f"the picture can't be written: {error.strerror}") from None
    for problem in inspection.problems:
        print(problem)
    print(plain(f"Wrote {output}"))
