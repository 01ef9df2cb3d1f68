"""The options of `frog new --from`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog.marbles.levelfile.model import LARGEST_BALL, SMALLEST_BALL

if TYPE_CHECKING:
    from frog.tools.importers.drawing import ImportOptions

Reverse = Annotated[bool, typer.Option("--reverse", help="With --from. Run the tracks the other way.")]
BallSize = Annotated[
    int | None,
    typer.Option(
        min=SMALLEST_BALL, max=LARGEST_BALL, metavar="N", help="With --from; by default, what fits."
    ),
]
Lines = Annotated[
    str | None, typer.Option(metavar="0,2", help="With --from. The lines to take, counted from 0.")
]


def options(drawing: Path | None, reverse: bool, ball_size: int | None, lines: str | None) -> "ImportOptions":
    from frog.tools.importers.drawing import ImportOptions

    for option, is_given in (
        ("--reverse", reverse),
        ("--ball-size", ball_size),
        ("--lines", lines is not None),
    ):
        if is_given and not drawing:
            raise typer.BadParameter("it is for a drawing; add --from", param_hint=option)
    return ImportOptions(reverse=reverse, ball_size=ball_size, lines=_numbers(lines), tell=print)


def _numbers(text: str | None) -> tuple[int, ...]:
    if text is None:
        return ()
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[0-9]{1,6}", word) for word in words):
        raise typer.BadParameter("write the lines' numbers like 0,2", param_hint="--lines")
    return tuple(dict.fromkeys(map(int, words)))
