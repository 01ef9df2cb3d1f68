"""The fields that every marble level has."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from frog.content.levelfile.fields import AtMost, Chance, Keyword, Numeric, OneOf, Section, Spot, pair
from frog.content.levelfile.findings import quoted
from frog.content.levelfile.model import MAX_POINTS, LevelFile
from frog.content.themes import theme_names
from frog.marbles.rules.balls import BY_LETTER
from frog.marbles.rules.level import MAX_TRACKS, BoardShape


def _letters(gaps: bool) -> AfterValidator:
    def known(value: str) -> str:
        letters = "".join(value.split()).upper()
        if strange := sorted(set(letters) - set(BY_LETTER) - set("_" * gaps)):
            choices = ", ".join(f"{letter} {color}" for letter, color in BY_LETTER.items())
            raise ValueError(f"has {quoted(strange[0])}, which is not a ball; use {choices}")
        return letters

    return AfterValidator(known)


Balls = Annotated[str, _letters(gaps=False), Field(json_schema_extra={"pattern": "^[RYBGPWOC ]*$"})]
BallsAndGaps = Annotated[str, _letters(gaps=True), Field(json_schema_extra={"pattern": "^[RYBGPWOC_ ]*$"})]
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
    opening: BallsAndGaps | None = None
    """Balls in place at the start, from the entrance, such as "RRBY". In Adventure _ is a gap."""


class MarbleFile(LevelFile):
    shape: ClassVar[BoardShape]
    essential = frozenset({"ball_size", "tracks", "frog"})

    theme: Annotated[str, OneOf(theme_names("channel")), Keyword] = "pond"
    """The scenery and the music."""
    frog: Spot
    """The frog's center [x, y], on a board of 1280 by 720 whose origin is at the top left."""
    tracks: Annotated[list[TrackFile], Field(min_length=1), AtMost(MAX_TRACKS, "tracks")]
    """The paths that the balls follow: one in Classic, and up to four in Adventure."""
    shots: Balls = ""
    """The first balls dealt to the frog, in order, such as "RB"."""
    ball_size: Annotated[float, Field(ge=12, le=96), Numeric] = 44
    """A ball's diameter in pixels."""
    repeat: Chance = 0.4
    """The chance, at the start, that a new ball has the last one's color."""
