"""How one side of a board for two frogs answers the other. It works on a file's fields, as plain data."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point
from frog.marbles.levelfile.model import MarbleFile

PAIRED = "frogs", "tracks"  # Each player has one, in order.
SCATTERED = "pads", "coins", "walls", "bumpers"  # Each has a twin anywhere in its list, or is its own.
_EXACT = 0.015  # Pixels. Places are written to two decimals.

Layout = Mapping[str, list[Any]]


@dataclass(frozen=True)
class Symmetry:
    center: Point
    swaps_x: bool  # Left and right change places.
    swaps_y: bool

    @property
    def turns(self) -> bool:
        """Half round, about the center. Otherwise it is a mirror."""
        return self.swaps_x and self.swaps_y

    def image(self, thing: Any) -> Any:
        """Of a place, a bumper, a line of places or a track."""
        if isinstance(thing, dict):
            return thing | ({"points": self.image(thing["points"])} if "points" in thing else {})
        if not thing or isinstance(thing[0], list):
            return [self.image(each) for each in thing]
        (x, y, *rest), (across, down) = thing, self.center
        x, y = 2 * across - x if self.swaps_x else x, 2 * down - y if self.swaps_y else y
        return [round(x, 2), round(y, 2), *rest]

    def twins(self, things: Sequence[Any], leeway: float = _EXACT) -> dict[int, int]:
        """The index of each one's twin, if it has one. One in the middle may be its own."""
        found: dict[int, int] = {}
        for index, image in enumerate(map(self.image, things)):
            free = (other for other in (*range(index + 1, len(things)), index) if other not in found)
            twin = next((other for other in free if same_thing(things[other], image, leeway)), None)
            if index not in found and twin is not None:
                found |= {index: twin, twin: index}
        return found

    def strays(self, layout: Layout, leeway: float = _EXACT) -> Iterator[tuple[str, int]]:
        """The scattered things that have no twin."""
        for name in SCATTERED:
            twins = self.twins(layout[name], leeway)
            yield from ((name, index) for index in range(len(layout[name])) if index not in twins)


_MIDDLE = WIDTH // 2, (HUD_HEIGHT + HEIGHT) // 2  # Of what the HUD leaves.
MIRROR = Symmetry(_MIDDLE, swaps_x=True, swaps_y=False)
FLIP = Symmetry(_MIDDLE, swaps_x=False, swaps_y=True)
HALF_TURN = Symmetry(_MIDDLE, swaps_x=True, swaps_y=True)


def layout_in(file: MarbleFile) -> Layout:
    fields = file.model_dump(mode="json", include={*PAIRED, *SCATTERED}, exclude_defaults=True)
    return {name: fields.get(name, []) for name in (*PAIRED, *SCATTERED)}


def symmetry_of(layout: Layout) -> Symmetry | None:
    """That which holds exactly, for everything on the board."""
    symmetry = symmetry_of_tracks(layout)
    if symmetry and same(symmetry.image(layout["tracks"][0]), layout["tracks"][1]):
        return None if any(symmetry.strays(layout)) else symmetry
    return None


def symmetry_of_tracks(layout: Layout, leeway: float = _EXACT) -> Symmetry | None:
    """That of the frogs and of their tracks' points, whatever else there is."""
    lines = [track.get("points") for track in layout["tracks"]]
    if len(frogs := layout["frogs"]) != 2 or not all(lines):
        return None
    for kind in MIRROR, FLIP, HALF_TURN:
        symmetry = replace(kind, center=middle_of(frogs))
        if all(same(symmetry.image(first), second, leeway) for first, second in (frogs, lines)):
            return symmetry
    return None


def same(one: Any, other: Any, leeway: float = _EXACT) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        exact = one.keys() == other.keys() and all(one[key] == other[key] for key in one.keys() - {"points"})
        return exact and same(one.get("points"), other.get("points"), leeway)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(same(a, b, leeway) for a, b in zip(one, other, strict=True))
    if isinstance(one, int | float) and isinstance(other, int | float):
        return math.isclose(one, other, abs_tol=leeway)
    return bool(one == other)


def same_thing(one: Any, other: Any, leeway: float = _EXACT) -> bool:
    """A wall is the same from either end."""
    return same(one, other, leeway) or (is_line(one) and same(one[::-1], other, leeway))


def is_line(thing: Sequence[Any]) -> bool:
    return not thing or isinstance(thing[0], list)


def middle_of(thing: Sequence[Any]) -> Point:
    points = (thing or [[0, 0]]) if is_line(thing) else [thing]
    return sum(each[0] for each in points) / len(points), sum(each[1] for each in points) / len(points)
