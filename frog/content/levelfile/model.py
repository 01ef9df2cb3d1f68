"""The level format: every field with its default, its range and its meaning."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from frog.content.levelfile.fields import (
    AtMost,
    Balls,
    BallsAndGaps,
    Chance,
    Keyword,
    Numeric,
    OneOf,
    Section,
    Spot,
    Text,
    pair,
)
from frog.content.themes import theme_names

FORMAT = 1
MAX_POINTS = 20_000
MAX_TRACK_PIXELS = 200_000

Stretch = Annotated[tuple[Chance, Chance], pair("[0.30, 0.36]")]
Tick = Annotated[float, Field(ge=0.25, le=3600), Numeric]
PowerName = Literal["bomb", "slow", "reverse", "accuracy", "lightning", "triple"]
ClassicColors = Annotated[int, Field(ge=2, le=8), Numeric]


class TrackFile(Section):
    points: Annotated[list[Spot], AtMost(MAX_POINTS, "points")] | None = None
    """Points [x, y] that the track runs through, entrance first. It may start off the board."""
    svg: str | None = None
    """Instead of points: SVG path data, as pasted from a drawing program."""
    smooth: bool = True
    """False joins the points with straight lines."""
    tunnels: Annotated[list[Stretch], AtMost(50, "tunnels")] = Field(default=[])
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
    theme: Annotated[str, OneOf(theme_names("channel")), Keyword] = "pond"
    """The scenery and the music."""
    frog: Spot
    """The frog's center [x, y], on a board of 1280 by 720 whose origin is at the top left."""
    tracks: Annotated[list[TrackFile], Field(min_length=1), AtMost(4, "tracks")]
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
    ramp: RampFile = Field(default_factory=RampFile, json_schema_extra={"default": {}})
    """How the game gets harder, in four stages."""


class AdventureFile(MarbleFile):
    mode: Annotated[Literal["adventure"], Keyword]
    """Adventure: chains that roll toward a hole."""
    colors: Annotated[int, Field(ge=1, le=8), Numeric] = 4
    """Colors in play, out of red, yellow, blue, green, purple, white, orange and cyan."""
    difficulty: Annotated[int, Field(ge=1, le=10), Numeric] = 1
    """Shown to the player. A higher one rolls further in at the start, and slows less near the hole."""
    par: Annotated[float, Field(gt=0, le=3600), Numeric] = 120
    """Seconds to beat, for a star and a bonus."""
    speed: Annotated[float, Field(ge=0, le=30), Numeric] = 1.5
    """Ball diameters a second. At 0 the chain is neither driven nor knocked back, but gaps still close."""
    goal: Annotated[int, Field(ge=0, le=1_000_000_000), Numeric] = 2000
    """Points that fill the bar and stop new balls. 0 makes a puzzle: there is only the opening to clear."""
    shot_limit: Annotated[int, Field(ge=1, le=100_000), Numeric] | None = None
    """Balls that may be fired. When they are spent and the board is not clear, the level is lost."""
    powerups: Annotated[list[Annotated[PowerName, Keyword]], AtMost(50, "names")] = Field(
        default=[*get_args(PowerName)]
    )
    """The power-ups that may appear. [] allows none."""
    coins: Annotated[list[Spot], AtMost(50, "coins")] = Field(default=[])
    """Spots [x, y] where a coin may appear."""
