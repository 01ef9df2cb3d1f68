"""Arguments that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class BotName(StrEnum):
    NOVICE = "novice"
    CASUAL = "casual"
    EXPERT = "expert"


class Variant(StrEnum):
    ENDLESS = "endless"


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Files = Annotated[list[Path], typer.Argument(metavar="FILE_OR_PACK...")]
