"""What sets one look of the board apart from another. The drawing code knows no theme by name.

Beside its scenery, a theme's folder holds these pictures:
    strips, which repeat along a track:  channel, tunnel, bridge
    tiles, which repeat over the water:  bed, caustics
    stamps, with travel to the right:    entrance, portal, landing, sill, post, chevron, chevron-danger
    stamps that stand upright:           frog-pad, pedestal
"""

from dataclasses import dataclass
from typing import Literal

Rgb = tuple[int, int, int]
Range = tuple[float, float]


@dataclass(frozen=True)
class Water:
    lit: Rgb  # In the middle of the board.
    deep: Rgb  # Towards its edges.
    shallow: Rgb
    glint: Rgb  # Caustics and waterlines.
    shadow: Rgb
    bed: Range = (
        0.07,
        0.62,
    )  # How strongly the bed shows, in the deep and in the shallows. Dry ground is all bed.
    caustics: float = 1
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

    prop: Prop
    count: int  # At most: those that find no room are left out.
    radius: Range
    distance: Range
    overlaps: bool = False  # Whether it may lie on top of other scenery.
    chance: float = 1


@dataclass(frozen=True)
class Cluster:
    leader: Prop
    zone: Literal["shore", "margin", "open"]  # On the board's edge, near it, or wherever there is room.
    count: int
    radius: Range
    companions: tuple[Companion, ...] = ()
    shallow: bool = False  # Whether the bed rises around it.


@dataclass(frozen=True)
class Theme:
    folder: str  # Under resources/art.
    water: Water
    clusters: tuple[Cluster, ...]  # The first get the best places.
    curb_growth: tuple[str, ...]  # Small stamps strewn along the curb.
