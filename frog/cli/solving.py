"""`frog solve`."""

import json
import math
import sys
from typing import Annotated

import typer

from frog.cli.options import AsJson, Files
from frog.content.levelfile.findings import plain
from frog.content.packs.ids import level_id
from frog.core.game import Command
from frog.modes.solver import Answer
from frog.tools import checking, solving


def solve(
    files: Files,
    seconds: Annotated[float, typer.Option(min=0, help="How long to try each before giving up.")] = 30,
    as_json: AsJson = False,
) -> None:
    """Find the fewest shots that clear each puzzle."""
    if math.isnan(seconds):
        raise typer.BadParameter("it must be a number", param_hint="--seconds")
    levels = checking.playable_levels(files)
    rows, answers = [], []
    for path, level in levels.items():
        answers.append(answer := solving.solve(level, seconds))
        rows.append(_row(level_id(path), answer or Answer()))
        if not as_json or not answer:
            verdict = solving.verdict(answer) if answer or len(levels) == 1 else "not a puzzle"
            words = plain(f"{path}: {verdict}")
            print(words, file=sys.stderr if as_json else sys.stdout, flush=True)
    if as_json:
        print(json.dumps(rows, indent=2))
    # A pack may mix puzzles with other levels.
    raise typer.Exit(0 if any(answers) else 1)


def _row(level: str, answer: Answer) -> dict[str, object]:
    commands = [{"step": step, **_fields(command)} for step, command in answer.commands]
    return {"level": level, "solvable": answer.solvable, "shots": answer.shots, "commands": commands}


def _fields(command: Command) -> dict[str, object]:
    fields = {name: value for name, value in vars(command).items() if name != "player"}
    return {"command": type(command).__name__.lower(), **fields}
