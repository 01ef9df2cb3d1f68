"""What is checked of any place where the frog can stand, and of any barrier."""

from collections.abc import Iterable, Iterator

import numpy as np

from frog.content.levelfile.findings import Finding, Where, warning
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, distance_to_line, nearest_on_line, on_board
from frog.marbles.rules.barriers import Barrier
from frog.marbles.rules.frog import FROG_RADIUS
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

_MOST_SAMPLES = 4000


def off_the_board(where: Where, what: str, point: Point) -> Iterator[Finding]:
    if not on_board(*point):
        yield Finding(where, f"{what} is off the board; keep x within 0 to 1280, and y within 0 to 720")


def footing_warnings(
    level: RollingLevel, where: Where, what: str, line: tuple[Point, Point]
) -> Iterator[Finding]:
    if (top := min(line, key=lambda point: point[1]))[1] < HUD_HEIGHT + FROG_RADIUS / 2:
        yield warning(where, f"{what} at {{at}} is under the HUD; move it down", top)
    if spot := on_a_track(level, line, FROG_RADIUS):
        yield warning(where, f"a track runs over {what} at {{at}}; move one of them", spot)


def barrier_errors(layout: Layout, where: Where, what: str, barriers: Iterable[Barrier]) -> Iterator[Finding]:
    for barrier in barriers:
        for line in layout.mount.stands:
            if _apart(line, (barrier.start, barrier.end)) < FROG_RADIUS + barrier.radius:
                spot = nearest_on_line(line[0], barrier.start, barrier.end)
                message = (
                    f"{what} is over the frog; keep it {FROG_RADIUS} px clear of wherever the frog can be"
                )
                yield Finding(where, message, spot=spot)
                return


def barrier_warnings(
    level: RollingLevel, where: Where, what: str, barriers: Iterable[Barrier]
) -> Iterator[Finding]:
    barriers = list(barriers)
    spots = (on_a_track(level, (start, end), radius) for start, end, radius in barriers)
    if spot := next(filter(None, spots), None):
        yield warning(where, f"{what} lies across a track at {{at}}; the balls would roll through it", spot)
    if not any(
        on_board(*nearest_on_line((WIDTH / 2, HEIGHT / 2), start, end), radius)
        for start, end, radius in barriers
    ):
        yield warning(where, f"{what} is off the board, where no shot can meet it; move it")


def on_a_track(level: RollingLevel, line: tuple[Point, Point], radius: float) -> Point | None:
    """A place in view where a ball would come within `radius` of a line."""
    start, span = complex(*line[0]), complex(*line[1]) - complex(*line[0])
    for index, track in enumerate(level.course.tracks):
        every = max(1, len(track.samples) // _MOST_SAMPLES)
        offsets = track.samples[::every] @ (1, 1j) - start
        apart = np.abs(offsets - (offsets / span).real.clip(0, 1) * span if span else offsets)
        for distance in track.distances[::every][apart < radius + level.ball_size / 2].tolist():
            if not level.course.hides(index, distance):
                return track.point(distance)
    return None


def _apart(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    def straddles(ends: tuple[Point, Point], line: tuple[Point, Point]) -> bool:
        start, span = complex(*line[0]), complex(*line[1]) - complex(*line[0])
        first, second = (((complex(*end) - start) * span.conjugate()).imag for end in ends)
        return first * second < 0

    if straddles(one, other) and straddles(other, one):
        return 0
    return min(distance_to_line(end, *line) for ends, line in ((one, other), (other, one)) for end in ends)
