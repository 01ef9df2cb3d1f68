"""The kinds of boss, and the level field that asks for one."""

from typing import Annotated

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Keyword, Numeric, OneOf, Section, Spot
from frog.modes.adventure.features.boss.alligator import Alligator
from frog.modes.adventure.features.boss.attacks import ATTACKS
from frog.modes.adventure.features.boss.bat import Bat
from frog.modes.adventure.features.boss.boss import Boss
from frog.modes.adventure.features.boss.heron import Heron
from frog.modes.adventure.features.boss.idol import Idol
from frog.modes.adventure.features.boss.pike import Pike
from frog.modes.adventure.features.boss.salamander import Salamander

_KINDS: tuple[type[Boss], ...] = Heron, Idol, Alligator, Pike, Bat, Salamander
BOSSES = {boss.kind: boss for boss in _KINDS}


class BossFile(Section):
    kind: Annotated[str, OneOf(tuple(BOSSES)), Keyword]
    """Which boss: heron, idol, alligator, pike, bat or salamander."""
    hearts: Annotated[int, Field(ge=1, le=12), Numeric] = 5
    """Each takes four hits."""
    path: Annotated[list[Spot], Field(min_length=1), AtMost(50, "points")]
    """Points [[x, y], ...] that it moves along, behind the chain. One point keeps it in place."""
    attacks: Annotated[list[Annotated[str, OneOf(tuple(ATTACKS)), Keyword]], AtMost(20, "names")] | None = (
        None
    )
    """What it throws, in turn. Without this, its kind's own; [] gives it none."""
