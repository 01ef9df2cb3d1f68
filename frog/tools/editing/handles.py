"""The things on a board that the editor can take hold of, and what moving or deleting each one means."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from frog.content.levelfile.findings import Where
from frog.core.geometry import HEIGHT, WIDTH, Point, clamped, distance_to_line
from frog.marbles.rules.frog import FROG_RADIUS
from frog.tools.editing.draft import Draft
from frog.tools.thinning import few_points

GRIP = 20
EDGE = 14  # A point that is off the board is shown this far inside it.
BOSS_PATH: Where = "boss", "path"
_OFFSTAGE = 30  # Where an entrance goes when it is dragged to the edge.
_MOST_SHOWN = 150
_SHORTEST_STRETCH = 0.01
_RADII = 8, 200

Kind = Literal["point", "tunnel", "bridge", "coin", "pad", "rail", "wall", "bumper", "radius", "boss", "frog"]
_STRETCHES: tuple[Kind, ...] = "tunnel", "bridge"
_LARGE: tuple[Kind, ...] = "frog", "pad"
_SPOTS: dict[Kind, Where] = {"coin": ("coins",), "pad": ("pads",), "rail": ("rail",), "boss": BOSS_PATH}


@dataclass(frozen=True)
class Handle:
    kind: Kind
    where: Where  # A tunnel or a bridge has a handle for each end, which is the last index here.
    at: Point

    @property
    def track(self) -> int | None:
        return int(self.where[1]) if self.where[0] == "tracks" else None

    @property
    def is_free(self) -> bool:
        """Whether it can go anywhere. The others only slide, along a track or out from a bumper."""
        return self.kind not in (*_STRETCHES, "radius")


def handles(draft: Draft) -> Iterator[Handle]:
    file = draft.file
    for index, track in enumerate(file.tracks):
        for number, point in enumerate(track.points if track.points and is_editable(draft, index) else []):
            yield Handle("point", ("tracks", index, "points", number), point)
        yield from _stretch_ends(draft, index)
    for kind, where in _SPOTS.items():
        for number, spot in enumerate(draft.value(where) or ()):
            yield Handle(kind, (*where, number), spot)
    for index, wall in enumerate(draft.value(("walls",)) or ()):
        for number, spot in enumerate(wall):
            yield Handle("wall", ("walls", index, number), spot)
    for index, (x, y, radius) in enumerate(draft.value(("bumpers",)) or ()):
        yield Handle("bumper", ("bumpers", index), (x, y))
        yield Handle("radius", ("bumpers", index, 2), (x + math.copysign(radius, WIDTH / 2 - x), y))
    for where, place in file.frog_places.items():
        yield Handle("frog", where, place)


def lines(draft: Draft) -> dict[Where, list[Point]]:
    """Each wall and the boss's path, which take more points as a track does."""
    places = [("walls", index) for index in range(len(draft.value(("walls",)) or ()))]
    return {where: points for where in (*places, BOSS_PATH) if (points := draft.value(where))}


def shown_at(handle: Handle) -> Point:
    return clamped(handle.at, EDGE)


def handle_at(draft: Draft, point: Point) -> Handle | None:
    """The frog and the pads can be held anywhere, unless a smaller handle is on them."""

    def remoteness(handle: Handle) -> float:
        return math.dist(shown_at(handle), point) / (FROG_RADIUS if handle.kind in _LARGE else GRIP)

    within = [handle for handle in handles(draft) if remoteness(handle) <= 1]
    return min(within, key=lambda handle: (handle.kind in _LARGE, remoteness(handle)), default=None)


def track_at(draft: Draft, point: Point) -> int | None:
    away = {i: math.dist(t.point(t.nearest(point)), point) for i, t in enumerate(draft.tracks) if t}
    near = [index for index in away if away[index] < max(GRIP, 0.7 * draft.file.ball_size)]
    return min(near, key=away.__getitem__, default=None)


def line_at(draft: Draft, point: Point) -> Where | None:
    for where, points in lines(draft).items():
        if any(distance_to_line(point, *piece) < EDGE for piece in pairwise(points)):
            return where
    return None


def is_editable(draft: Draft, track: int) -> bool:
    return 0 < len(draft.file.tracks[track].points or ()) <= _MOST_SHOWN


def make_editable(draft: Draft, track: int) -> None:
    """Puts a few points in the place of an SVG path, or of very many."""
    if path := draft.tracks[track]:
        draft.redraw(track, few_points(path.samples))


def move(draft: Draft, handle: Handle, to: Point, gesture: object = None) -> None:
    if handle.kind in _STRETCHES:
        _move_end(draft, handle, _fraction(draft, int(handle.where[1]), to), gesture)
    elif handle.kind == "radius":
        x, y, _ = draft.value(handle.where[:-1])
        radius = min(_RADII[1], max(_RADII[0], round(math.dist((x, y), to))))
        draft.move(handle.where[:-1], (x, y, radius), gesture)
    else:
        draft.move(handle.where, placed(to, entrance=handle.where[2:] == ("points", 0)), gesture)


def nudge(draft: Draft, handle: Handle, dx: float, dy: float) -> None:
    """Exactly so far, even off the board. A tunnel's end goes along its track, whichever way is nearer."""
    if handle.is_free:
        draft.move(handle.where, (handle.at[0] + dx, handle.at[1] + dy))
    elif handle.track is None:
        move(draft, handle, (handle.at[0] + dx - dy, handle.at[1]))
    elif path := draft.tracks[handle.track]:
        part = draft.value(handle.where)
        heading = path.heading(part * path.length)
        pixels = math.copysign(math.hypot(dx, dy), dx * math.cos(heading) + dy * math.sin(heading))
        _move_end(draft, handle, round(part + pixels / path.ball_size / path.length, 4), None)


def deleted_with(draft: Draft, handle: Handle, going: int = 1) -> Where | None:
    """What goes with a handle: its whole line, if too little of that is left when so many points are going.

    None for the frog.
    """
    line = handle.where[:-1]
    if handle.kind in ("point", "wall", "boss"):
        left = len(draft.value(line)) - going
        if left < (1 if handle.kind == "boss" else 2):
            return line if handle.kind == "wall" else line[:-1]
    if handle.kind == "rail" or not handle.is_free:
        return line
    return None if handle.kind == "frog" else handle.where


def add_point(draft: Draft, line: Where, at: Point, gesture: object, at_the_end: bool = False) -> Where:
    points = np.array(draft.value(line) or ())
    index = len(points)
    if not at_the_end:
        detours = np.hypot(*(points[:-1] - at).T) + np.hypot(*(points[1:] - at).T)
        index = int((detours - np.hypot(*np.diff(points, axis=0).T)).argmin()) + 1
    draft.insert(line, index, list(placed(at)), gesture)
    return *line, index


def add_stretch(draft: Draft, where: Where, at: Point, gesture: object) -> Where:
    """`where` is a track's tunnels, or its bridges. Gives the new one's end."""
    index, start = len(draft.value(where)), min(0.95, _fraction(draft, int(where[1]), at))
    draft.insert(where, index, [start, round(start + 0.05, 3)], gesture)
    return *where, index, 1


def span_stretch(draft: Draft, where: Where, start: Point, to: Point, gesture: object) -> None:
    """A new one may be dragged out either way along its track."""
    first, last = sorted(_fraction(draft, int(where[1]), end) for end in (start, to))
    if last - first >= _SHORTEST_STRETCH:
        draft.move(where, (first, last), gesture)


def placed(point: Point, entrance: bool = False, reach: float = EDGE) -> tuple[int, int]:
    """On the board; but an entrance within `reach` of an edge goes beyond it."""
    x, y = map(round, clamped(point, 0))
    if entrance:
        x = -_OFFSTAGE if x <= reach else WIDTH + _OFFSTAGE if x >= WIDTH - reach else x
        y = -_OFFSTAGE if y <= reach else HEIGHT + _OFFSTAGE if y >= HEIGHT - reach else y
    return x, y


def _stretch_ends(draft: Draft, track: int) -> Iterator[Handle]:
    if path := draft.tracks[track]:
        for kind in _STRETCHES:
            for number, span in enumerate(draft.value(where := ("tracks", track, f"{kind}s"))):
                for end, part in enumerate(span):
                    yield Handle(kind, (*where, number, end), path.point(part * path.length))


def _move_end(draft: Draft, handle: Handle, part: float, gesture: object) -> None:
    start, stop = draft.value(handle.where[:-1])
    if handle.where[-1]:
        stop = min(1, max(part, start + _SHORTEST_STRETCH))
    else:
        start = max(0, min(part, stop - _SHORTEST_STRETCH))
    draft.move(handle.where[:-1], (start, stop), gesture)


def _fraction(draft: Draft, track: int, point: Point) -> float:
    path = draft.tracks[track]
    return round(path.nearest(point) / path.length, 3) if path else 0
