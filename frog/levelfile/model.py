"""The level format: every field with its default, its range and its meaning."""

from typing import Annotated, Literal

from pydantic import Field

from frog.levelfile.fields import (
    Balls,
    BallsAndGaps,
    Chance,
    Keyword,
    Numeric,
    Section,
    Spot,
    Text,
    at_most,
    pair,
)

FORMAT = 1
MAX_POINTS = 20_000
MAX_TRACK_PIXELS = 200_000

Stretch = Annotated[tuple[Chance, Chance], pair("[0.30, 0.36]")]
Tick = Annotated[float, Field(ge=0.25, le=3600), Numeric]
ClassicColors = Annotated[int, Field(ge=2, le=8), Numeric]


class TrackFile(Section):
    points: Annotated[list[Spot], at_most(MAX_POINTS, "points")] | None = None
    """Points [x, y] that the track runs through, entrance first. It may start off the board."""
    svg: str | None = None
    """Instead of points: SVG path data, as pasted from a drawing program."""
    smooth: bool = True
    """False joins the points with straight lines."""
    tunnels: Annotated[list[Stretch], at_most(50, "tunnels")] = Field(default=[])
    """Stretches [from, to] where balls can't be hit, as fractions of the track's length."""
    opening: BallsAndGaps | None = None
    """Balls in place at the start, from the entrance, such as "RRBY". In Adventure _ is a gap."""


class LevelFile(Section):
    format: Annotated[int, Field(ge=1, le=FORMAT), Numeric] = FORMAT
    """The version of the level format."""
    name: Text = ""
    """Shown to the player. Without one, the file's name is used."""
    author: Text = ""
    """Who made the level."""
    description: Text = ""
    """A line about the level."""
    hint: Text = ""
    """Shown as the level opens."""


class MarbleFile(LevelFile):
    theme: Annotated[Literal["pond", "temple", "swamp", "frost"], Keyword] = "pond"
    """The scenery and the music."""
    frog: Spot
    """The frog's center [x, y], on a board of 1280 by 720 whose origin is at the top left."""
    tracks: Annotated[list[TrackFile], Field(min_length=1), at_most(4, "tracks")]
    """The paths that the balls follow: one in Classic, and up to four in Adventure."""
    shots: Balls = ""
    """The first balls dealt to the frog, in order, such as "RB"."""
    ball_size: Annotated[float, Field(ge=12, le=96), Numeric] = 44
    """A ball's diameter in pixels."""
    repeat: Chance = 0.4
    """The chance, at the start, that a new ball has the last one's color."""


class RampFile(Section):
    every: Annotated[float, Field(ge=0.1, le=86_400), Numeric] = 45
    """Seconds between the four stages."""
    colors: ClassicColors | None = 8
    """The number of colors at the last stage. Null leaves it alone."""
    repeat: Chance | None = 0
    """The chance of a repeated color at the last stage. Null leaves it alone."""
    tick: Tick | None = None
    """Seconds between ticks at the last stage. Null leaves it alone."""


class ClassicFile(MarbleFile):
    mode: Annotated[Literal["classic"], Keyword]
    """Classic: a snake that steps toward the frog."""
    colors: ClassicColors = 4
    """Colors at the start, out of red, yellow, blue, green, purple, white, orange and cyan."""
    tick: Tick = 2
    """Seconds between the snake's steps."""
    ramp: RampFile = Field(default_factory=RampFile)
    """How the game gets harder, in four stages."""


MODES: dict[str, type[LevelFile]] = {"classic": ClassicFile}
