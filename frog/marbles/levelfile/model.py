"""The fields that every marble level has."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar

from pydantic import Field

from frog.content.levelfile.fields import AtMost, Chance, Keyword, Numeric, OneOf, Section, Spot, pair
from frog.content.levelfile.findings import Where
from frog.content.levelfile.model import MAX_POINTS, LevelFile
from frog.content.themes import theme_names
from frog.core.geometry import Point
from frog.marbles.levelfile.letters import ChainLetters, Palette, ShotLetters
from frog.marbles.rules.level import MAX_TRACKS, BoardShape

SMALLEST_BALL, LARGEST_BALL = 12, 96

Stretch = Annotated[tuple[Chance, Chance], pair("[0.30, 0.36]")]


class TrackFile(Section):
    points: Annotated[list[Spot], AtMost(MAX_POINTS, "points")] | None = None
    """Points [x, y] that the track runs through, entrance first. It may start off the board."""
    svg: str | None = None
    """Instead of points: SVG path data, as pasted from a drawing program."""
    smooth: bool = True
    """False joins the points with straight lines."""
    tunnels: Annotated[list[Stretch], AtMost(50, "tunnels")] = Field(default=[])
    """Stretches [from, to] where balls can't be hit, as fractions of the track's length."""
    bridges: Annotated[list[Stretch], AtMost(50, "bridges")] = Field(default=[])
    """Stretches [from, to] that lie over whatever they cross, as fractions of the track's length."""
    opening: ChainLetters | None = None
    """Balls in place at the start, from the entrance, such as "RRBY". Except in Classic, _ is a gap,
    # a stone, * a wild ball and (R) ice."""


class MarbleFile(LevelFile):
    shape: ClassVar[BoardShape]
    essential = frozenset({"ball_size", "tracks", "frog", "frogs"})
    listed_after = LevelFile.listed_after | {"frog": "channel", "frogs": "channel"}

    colors: int
    theme: Annotated[str, OneOf(theme_names("channel")), Keyword] = "pond"
    """The scenery and the music."""
    channel: bool = True
    """False leaves the track undrawn, for a background that shows its own."""
    tracks: Annotated[list[TrackFile], Field(min_length=1), AtMost(MAX_TRACKS, "tracks")]
    """The paths that the balls follow: one in Classic, and up to four in Adventure."""
    shots: ShotLetters = ""
    """The first balls dealt to the frog, in order, such as "RB". Except in Classic, * is a wild ball."""
    palette: Palette | None = None
    """Which colors are dealt, in order, such as "BPWC". `colors` defaults to its length."""
    ball_size: Annotated[float, Field(ge=SMALLEST_BALL, le=LARGEST_BALL), Numeric] = 44
    """A ball's diameter in pixels."""
    repeat: Chance = 0.4
    """The chance, at the start, that a new ball has the last one's color."""

    @property
    @abstractmethod
    def frog_places(self) -> dict[Where, Point]:
        """Each player's frog, by where it is in the file."""

    @property
    def first_frog(self) -> Point:
        return next(iter(self.frog_places.values()))

    @property
    def color_count(self) -> int:
        return len(self.palette) if self.palette and "colors" not in self.model_fields_set else self.colors

    def playing_fields(self) -> dict[str, Any]:
        """With a palette, `colors` has another default."""
        return super().playing_fields() | ({"colors": self.color_count} if self.palette else {})


class OneFrogFile(MarbleFile):
    frog: Spot
    """The frog's center [x, y], on a board of 1280 by 720 whose origin is at the top left."""

    @property
    def frog_places(self) -> dict[Where, Point]:
        return {("frog",): self.frog}
