"""Arguments that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from frog.saves import names


class BotName(StrEnum):
    NOVICE = "novice"
    CASUAL = "casual"
    EXPERT = "expert"


class Variant(StrEnum):
    ENDLESS = "endless"
    CHALLENGE = "challenge"


def _checked_name(name: str | None) -> str | None:
    if name is None:
        return None
    if names.fault_in(name := names.tidied(name)):
        raise typer.BadParameter(f"a name has from 1 to {names.LONGEST_NAME} characters")
    return name


PlayerName = Annotated[
    str | None,
    typer.Option(
        "--player", metavar="NAME", help="By default, the last one to play.", callback=_checked_name
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Files = Annotated[list[Path], typer.Argument(metavar="FILE_OR_PACK...")]
