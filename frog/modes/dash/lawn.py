"""The theme.json of a Snack Dash garden. Measures are in board pixels, and pictures are named by file."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from frog.core.geometry import Rgb, Span
from frog.system.paths import THEMES


@dataclass(frozen=True)
class Rows:
    """A tile, repeated from edge to edge at its own size: a lane's surface, a bank, a curb."""

    kind: Literal["rows"]
    picture: str
    ys: tuple[float, ...]  # The middle of each row.


@dataclass(frozen=True)
class Band:
    """Props strewn along lines, from both edges towards the frog's way."""

    kind: Literal["band"]
    pictures: tuple[str, ...]
    ys: tuple[float, ...]
    reach: Span  # Where they begin and end, measured from the edge.
    spacing: float
    radius: Span
    stray: tuple[float, float] = (0, 0)  # How far each may be from its place, along the line and across it.
    taper: float = 1  # The size of the last, as a share of the first's.
    chance: float = 1  # That a place is taken.
    turn: float = 180  # Degrees either way. Little, if the light is drawn into the picture.
    height: float = 0  # How far its shadow falls.


@dataclass(frozen=True)
class Props:
    """One picture, placed by hand."""

    kind: Literal["props"]
    picture: str
    at: tuple[tuple[float, float, float, float], ...]  # Each is x, y, radius and degrees clockwise.
    height: float = 0


Element = Annotated[Rows | Band | Props, Field(discriminator="kind")]


@dataclass(frozen=True)
class Flutterers:
    """Butterflies, or anything else that flies round a place."""

    kind: Literal["flutter"]
    sprite: str
    around: tuple[tuple[float, float, float], ...]  # One for each x, y and radius.


@dataclass(frozen=True)
class Falling:
    """Leaves or petals, tumbling on the wind."""

    kind: Literal["fall"]
    sprite: str
    count: Annotated[int, Field(le=22)]


@dataclass(frozen=True)
class Fireflies:
    kind: Literal["fireflies"]


@dataclass(frozen=True)
class Lawn:
    scenery: tuple[Element, ...]  # Painted in order.
    # Painted on a sheet of the ambient color, which then lights the scenery: mid-gray changes nothing,
    # darker is shade, and lighter is sun or lamplight.
    light: tuple[Element, ...] = ()
    ambient: Rgb = (128, 128, 128)
    lamps: tuple[Element, ...] = ()  # What glows is painted last, where no shade dims it.
    wildlife: tuple[Annotated[Flutterers | Falling | Fireflies, Field(discriminator="kind")], ...] = ()


@cache
def load_lawn(name: str) -> Lawn:
    return TypeAdapter(Lawn).validate_json((THEMES / name / "theme.json").read_bytes())
