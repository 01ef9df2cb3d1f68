"""The options of `frog new --random`."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from frog.modes import MODES
from frog.tools.difficulty import DIFFICULTIES, USUAL_DIFFICULTY

AtRandom = Annotated[bool, typer.Option("--random", help="Generate a board.")]
Seed = Annotated[int | None, typer.Option(help="With --random. The same seed gives the same board.")]
Difficulty = Annotated[
    int | None,
    typer.Option(
        min=DIFFICULTIES[0], max=DIFFICULTIES[-1], help=f"With --random; {USUAL_DIFFICULTY} by default."
    ),
]


@dataclass(frozen=True)
class Board:
    fields: dict[str, Any]
    seed: int
    difficulty: int

    def __str__(self) -> str:
        return f"{self.fields['name']}, from --seed {self.seed} --difficulty {self.difficulty}"


def board(
    at_random: bool, mode: str, seed: int | None, difficulty: int | None, drawing: Path | None
) -> Board | None:
    """The one that the options ask for, if they ask for one."""
    if not at_random:
        for option, value in (("--seed", seed), ("--difficulty", difficulty)):
            if value is not None:
                raise typer.BadParameter("it is for a generated board; add --random", param_hint=option)
        return None
    from frog.tools.generator import MODES_OFFERED, generate

    if drawing:
        raise typer.BadParameter(
            "it draws a track of its own; leave out --from, or --random", param_hint="--random"
        )
    if mode not in MODES_OFFERED:
        message = f"a {MODES[mode].name} level can't be generated; choose --mode {' or '.join(MODES_OFFERED)}"
        raise typer.BadParameter(message, param_hint="--random")
    seed = random.randrange(1_000_000) if seed is None else seed
    difficulty = difficulty or USUAL_DIFFICULTY
    return Board(generate(mode, seed, difficulty), seed, difficulty)
