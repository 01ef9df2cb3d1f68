"""Balls: their colors and kinds, and their place on a track."""

import cmath
import math
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.core.state import (
    COUNT,
    FLAG,
    NOT_KEPT,
    TEXT,
    Kept,
    Maybe,
    Number,
    OneOf,
    Record,
    Row,
    Shared,
    require,
)
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track

if TYPE_CHECKING:
    from frog.marbles.rules.game import MarbleGame

USUAL_BALL = 44  # The diameter that art and effects are made for.


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    WHITE = "white"
    ORANGE = "orange"
    CYAN = "cyan"
    STONE = "stone"
    WILD = "wild"

    @property
    def letter(self) -> str:
        return {Color.STONE: "#", Color.WILD: "*"}.get(self, self.name[0])


COLORS: tuple[Color, ...] = tuple(color for color in Color if color not in (Color.STONE, Color.WILD))
COLOR = OneOf(Color)  # How one is kept.
BY_LETTER = {color.letter: color for color in Color}
# Each pair stays well apart under the three common kinds of color blindness.
RGB = {
    Color.RED: (0xCC, 0x00, 0x18),
    Color.YELLOW: (0xFD, 0xE5, 0x3D),
    Color.BLUE: (0x24, 0x54, 0xE3),
    Color.GREEN: (0x00, 0xB8, 0x86),
    Color.PURPLE: (0x92, 0x0D, 0x99),
    Color.WHITE: (0xF4, 0xF1, 0xE8),
    Color.ORANGE: (0xF2, 0x7B, 0x0A),
    Color.CYAN: (0x4F, 0xE0, 0xF0),
}


class Ice(NamedTuple):
    color: Color


Marble = Color | Ice  # A ball that has no place yet.


@dataclass(frozen=True, slots=True)
class SeenBall:
    """A ball as the player sees it at one moment."""

    color: Color
    x: float
    y: float
    track: int
    hidden: bool
    power: str | None = None
    frozen: bool = False
    muddy: bool = False


@dataclass(eq=False, slots=True)
class Ball:
    """A ball is a distance along a track. One that has just landed is also lifted off it."""

    color: Color
    distance: float
    track: int = 0
    landing: Point = (0, 0)  # From the track to where the shot struck, in pixels.
    lift: float = 0  # How much of `landing` is left, from 1 to 0.
    last_distance: float = math.nan  # A step ago, so that drawing can fall between steps.
    last_lift: float = 0
    wedged: bool = False  # It landed against another landing ball, far along the track from its own place.
    power: str | None = None  # The id of the power-up that it bears.
    frozen: bool = False
    muddy: bool = False  # Its symbol shows, but not its color.

    kept = Kept(
        color=COLOR,
        distance=Number(-100_000, 100_000),
        track=COUNT,
        landing=Row(Number(-2000, 2000), Number(-2000, 2000)),
        lift=Number(0, 1),
        wedged=FLAG,
        power=Maybe(TEXT),
        frozen=FLAG,
        muddy=FLAG,
        last_distance=NOT_KEPT,
        last_lift=NOT_KEPT,
    )

    def restored(self, game: "MarbleGame[Any]") -> None:
        require(self.track < len(game.level.course.tracks), "a ball is on no track")
        self.remember()

    @classmethod
    def of(cls, marble: Marble, distance: float, track: int) -> Self:
        if isinstance(marble, Ice):
            return cls(marble.color, distance, track, frozen=True)
        return cls(marble, distance, track)

    def __post_init__(self) -> None:
        self.remember()

    def remember(self) -> None:
        self.last_distance, self.last_lift = self.distance, self.lift

    def position(self, path: Track) -> Point:
        x, y = path.point(self.distance)
        return x + self.landing[0] * self.lift, y + self.landing[1] * self.lift

    def turn_with(self, path: Track) -> None:
        """Keep it on its own side of the line between its neighbors, after a step along a bend."""
        turn = path.heading(self.distance, window=1) - path.heading(self.last_distance, window=1)
        landing = complex(*self.landing) * cmath.rect(1, turn)
        self.landing = landing.real, landing.imag

    def seen(self, course: Course) -> SeenBall:
        x, y = self.position(course.tracks[self.track])
        hidden = course.hides(self.track, self.distance)
        return SeenBall(self.color, x, y, self.track, hidden, self.power, self.frozen, self.muddy)


BALL = Shared("balls", Record(lambda: Ball(Color.RED, 0)))

COLOR_NAMES = {
    Color.RED: tr("red"),
    Color.YELLOW: tr("yellow"),
    Color.BLUE: tr("blue"),
    Color.GREEN: tr("green"),
    Color.PURPLE: tr("purple"),
    Color.WHITE: tr("white"),
    Color.ORANGE: tr("orange"),
    Color.CYAN: tr("cyan"),
    Color.WILD: tr("wild"),
    Color.STONE: tr("stone"),
}
