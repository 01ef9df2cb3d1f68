"""A board's layout, before it has rules or a theme."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from frog.core.geometry import WIDTH, clamped
from frog.tools.generator.curves import (
    MIDDLE,
    Line,
    entered,
    is_outside,
    keystone,
    lean,
    mirrored,
    opposite,
    rounded,
    spaced,
    taper,
    tilt,
    unit,
)
from frog.tools.generator.dice import Dice

_BEYOND_THE_EDGE = 30
_SHORT_OF_THE_FROG = 85


@dataclass(frozen=True)
class Sketch:
    tracks: list[Line]
    frog: complex
    pads: Line = field(default_factory=list)
    rail: Line = field(default_factory=list)  # Level, if there is one.
    walls: list[Line] = field(default_factory=list)

    def moved(self, move: Callable[[complex], complex]) -> "Sketch":
        def each(line: Line) -> Line:
            return [move(point) for point in line]

        tracks, walls = [*map(each, self.tracks)], [*map(each, self.walls)]
        return Sketch(tracks, move(self.frog), each(self.pads), each(self.rail), walls)

    def skewed(self, dice: Dice) -> "Sketch":
        """Leaning or narrowing one way, which keeps its straights straight and a pair of tracks a pair."""
        skews: list[Callable[[complex, float], complex]] = [lean, tilt, keystone, taper]
        if self.rail or dice.chance(0.2):
            return self
        if self.tracks[-1] == opposite(self.tracks[0]):
            skews = [lean, tilt]
        elif self.tracks[-1] == mirrored(self.tracks[0]):
            skews = [keystone]
        skew, amount = dice.pick(skews), dice.between(0.4, 1) * dice.pick([-1, 1])
        sketch = self.moved(lambda point: skew(point, amount))
        tracks = [
            entered(line[1:], line[0] - line[1]) if is_outside(before[0]) else line
            for before, line in zip(self.tracks, sketch.tracks, strict=True)
        ]
        return replace(sketch, tracks=tracks)

    def on_the_board(self, flip_x: bool, flip_y: bool, side_panel: int = 0) -> "Sketch":
        """In whole pixels of the board, so that nothing after this hangs on the last bits of a sine."""

        def place(point: complex) -> complex:
            point = MIDDLE + complex(point.real * (-1) ** flip_x, point.imag * (-1) ** flip_y)
            point -= side_panel * point.real / WIDTH
            return complex(*(rounded(n) for n in clamped((point.real, point.imag), -_BEYOND_THE_EDGE)))

        return self.moved(place)

    def ending_at_the_frog(self, dice: Dice) -> "Sketch":
        """Its one track is cut short, and swings in toward the frog."""
        line = self.tracks[0][: -dice.pick([1, 2, 3])]
        start = line[-1]
        pull = start + unit(start - line[-2]) * abs(self.frog - start) * dice.between(0.35, 0.7)
        end = self.frog + unit(pull - self.frog) * _SHORT_OF_THE_FROG
        parts = spaced(0, 1, 110 / (abs(pull - start) + abs(end - pull)))[1:]
        swing = [(1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in parts]
        return Sketch([line + swing], self.frog)


@dataclass(frozen=True)
class Family:
    """One idea for a layout. What it draws may be cramped, and is then drawn again."""

    draw: Callable[[Dice], Sketch]
    nouns: tuple[str, ...]  # For its name.
    description: str
    ease: float = 1  # The speed that makes it as hard as the usual board is at 1.
    from_difficulty: int = 1
    ball_sizes: tuple[int, ...] = (42, 44, 46)
    can_end_at_frog: bool = False


def pair(point: complex) -> list[int]:
    return [round(point.real), round(point.imag)]
