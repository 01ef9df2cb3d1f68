"""The commands that make and check level files."""

import dataclasses
import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from frog.cli.options import AsJson, Files
from frog.content.levelfile.document import file_error
from frog.content.levelfile.findings import plain
from frog.content.packs import catalog
from frog.core.formatting import counted
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import DEFAULT_MODE, MODES
from frog.modes.loading import inspect_file, inspect_paths

ModeName = StrEnum("ModeName", list(MODES))  # type: ignore[misc]
_DEFAULT_MODE = ModeName(DEFAULT_MODE.id)


def new(
    file: Path,
    mode: Annotated[ModeName, typer.Option(case_sensitive=False)] = _DEFAULT_MODE,
    drawing: Annotated[
        Path | None,
        typer.Option("--from", metavar="DRAWING", help="An SVG, a Tiled JSON map or a JSON list of points."),
    ] = None,
) -> None:
    """Write a starter level, and beside it the schema for text editors. It never overwrites a file."""
    from frog.tools.starter import write_starter

    if drawing and not issubclass(MODES[mode].file, MarbleFile):
        raise typer.BadParameter(
            f"a {MODES[mode].name} level has no track to take from a drawing", param_hint="--from"
        )
    for problem in write_starter(file, mode.value, drawing).problems:
        print(problem)
    print(plain(f"Wrote {file}. Try it with: frog play {file}"))


def check(files: Files, as_json: AsJson = False) -> None:
    """Report the errors and warnings in level files."""
    each = [inspection.problems for _, inspection in inspect_paths(catalog.without_schemas(files))]
    problems = [problem for found in each for problem in found]
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        print(json.dumps([dataclasses.asdict(problem) for problem in problems], indent=2))
    else:
        for problem in problems:
            print(problem)
        warnings = len(problems) - errors
        totals = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}"
        print(f"{counted(len(each), 'level')} checked: {totals}")
    raise typer.Exit(1 if errors else 0)


def preview(
    file: Path,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.png", help="By default, beside the level.")
    ] = None,
) -> None:
    """Draw a level with a grid, numbered points, percent marks and its warnings."""
    from frog.tools.preview import preview as draw

    inspection, output = inspect_file(file), output or Path(f"{file.parent / file.stem}.png")
    image = draw(inspection)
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
