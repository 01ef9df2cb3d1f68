"""Themes. Each is a folder in resources/themes, and no code knows one by name."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from frog.core.geometry import Rgb, Span
from frog.system.paths import THEMES

Wildlife = Literal[
    "fish", "ripples", "butterflies", "fireflies", "snow", "snails", "drips", "glints", "crabs", "sparks"
]


@dataclass(frozen=True)
class Water:
    lit: Rgb  # In the middle of the board.
    deep: Rgb  # Towards its edges.
    shallow: Rgb
    glint: Rgb  # The color of caustics and waterlines.
    shadow: Rgb
    # How strongly the bed shows, in the deep and in the shallows. Dry ground is all bed.
    bed: Span = (0.07, 0.62)
    caustics: float = 1  # How strongly that tile shows. It may be light, cracks or mist.
    waterlines: float = 1


@dataclass(frozen=True)
class Prop:
    """A kind of scenery."""

    pictures: tuple[str, ...]
    layer: int  # Higher layers are painted later.
    height: float = 2  # How far its shadow falls on other scenery, in pixels.
    turn: float = 180  # Degrees either way. Little, if the light is drawn into the picture.


@dataclass(frozen=True)
class Companion:
    """Props that gather around a cluster's leader. Measures are in the leader's radii."""

    prop: str
    count: int  # At most: those that find no room are left out.
    radius: Span
    distance: Span
    overlaps: bool = False  # Whether it may lie on top of other scenery.
    chance: float = 1


@dataclass(frozen=True)
class Cluster:
    leader: str  # A prop.
    zone: Literal["shore", "margin", "open"]  # On the board's edge, near it, or wherever there is room.
    count: int
    radius: Span
    companions: tuple[Companion, ...] = ()
    shallow: bool = False  # Whether the bed rises around it.


@dataclass(frozen=True)
class Theme:
    """The theme.json of a board with a channel."""

    water: Water
    props: dict[str, Prop]
    clusters: tuple[Cluster, ...]  # The first get the best places.
    curb_growth: tuple[str, ...] = ()  # Small stamps strewn along the curb.
    wildlife: tuple[Wildlife, ...] = ()


def theme_names(board: str) -> tuple[str, ...]:
    """The themes made for one kind of board, such as "channel"."""
    files = sorted(THEMES.glob("*/theme.json"))
    return tuple(file.parent.name for file in files if json.loads(file.read_bytes())["board"] == board)


@cache
def load_theme(name: str) -> Theme:
    return TypeAdapter(Theme).validate_json((THEMES / name / "theme.json").read_bytes())
