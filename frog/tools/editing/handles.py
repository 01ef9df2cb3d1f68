"""The things on a board that the editor can take hold of, and what moving or deleting each one means."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from frog.content.levelfile.findings import Where
from frog.core.geometry import HEIGHT, WIDTH, Point, clamped
from frog.marbles.rules.frog import FROG_RADIUS
from frog.tools.editing.draft import Draft
from frog.tools.thinning import few_points

_GRIP = 18
_EDGE = 14  # A point that is off the board is shown this far inside it.
_OFFSTAGE = 30  # Where an entrance goes when it is dragged to the edge.
_MOST_SHOWN = 150
_SHORTEST_TUNNEL = 0.01


@dataclass(frozen=True)
class Handle:
    kind: Literal["point", "frog", "coin", "tunnel"]
    where: Where  # A tunnel has a handle for each end, which is the last index here.
    at: Point

    @property
    def track(self) -> int | None:
        return int(self.where[1]) if self.where[0] == "tracks" else None


def handles(draft: Draft) -> Iterator[Handle]:
    file = draft.file
    for index, track in enumerate(file.tracks):
        for number, point in enumerate(track.points if track.points and is_editable(draft, index) else []):
            yield Handle("point", ("tracks", index, "points", number), point)
        if path := draft.tracks[index]:
            for number, tunnel in enumerate(track.tunnels):
                for end in (0, 1):
                    yield Handle(
                        "tunnel",
                        ("tracks", index, "tunnels", number, end),
                        path.point(tunnel[end] * path.length),
                    )
    for number, coin in enumerate(_coins(draft)):
        yield Handle("coin", ("coins", number), coin)
    yield Handle("frog", ("frog",), file.frog)


def shown_at(handle: Handle) -> Point:
    return clamped(handle.at, _EDGE)


def handle_at(draft: Draft, point: Point) -> Handle | None:
    def remoteness(handle: Handle) -> float:
        return math.dist(shown_at(handle), point) / (FROG_RADIUS if handle.kind == "frog" else _GRIP)

    within = [handle for handle in handles(draft) if remoteness(handle) <= 1]
    return min(within, key=lambda handle: (handle.kind == "frog", remoteness(handle)), default=None)


def track_at(draft: Draft, point: Point) -> int | None:
    away = {i: math.dist(t.point(t.nearest(point)), point) for i, t in enumerate(draft.tracks) if t}
    near = [index for index in away if away[index] < max(_GRIP, 0.7 * draft.file.ball_size)]
    return min(near, key=away.__getitem__, default=None)


def is_editable(draft: Draft, track: int) -> bool:
    return 0 < len(draft.file.tracks[track].points or ()) <= _MOST_SHOWN


def make_editable(draft: Draft, track: int) -> None:
    """Puts a few points in the place of an SVG path, or of very many."""
    if path := draft.tracks[track]:
        draft.redraw(track, few_points(path.samples))


def move(draft: Draft, handle: Handle, to: Point, gesture: object = None) -> None:
    if handle.kind == "tunnel":
        _move_mouth(draft, handle, _fraction(draft, int(handle.where[1]), to), gesture)
    else:
        draft.move(handle.where, _placed(to, entrance=handle.where[2:] == ("points", 0)), gesture)


def nudge(draft: Draft, handle: Handle, dx: float, dy: float) -> None:
    """Exactly so far, even off the board. A tunnel's end goes along its track, whichever way is nearer."""
    if handle.kind != "tunnel":
        draft.move(handle.where, (handle.at[0] + dx, handle.at[1] + dy))
        return
    track, number, end = (int(handle.where[place]) for place in (1, 3, 4))
    if path := draft.tracks[track]:
        part = draft.file.tracks[track].tunnels[number][end]
        heading = path.heading(part * path.length)
        pixels = math.copysign(math.hypot(dx, dy), dx * math.cos(heading) + dy * math.sin(heading))
        _move_mouth(draft, handle, round(part + pixels / path.ball_size / path.length, 4), None)


def delete(draft: Draft, handle: Handle) -> bool:
    """Deleting one of a track's last two points deletes the track. The frog and the last track stay."""
    where = handle.where[:-1] if handle.kind == "tunnel" else handle.where
    if handle.kind == "point" and len(draft.file.tracks[int(where[1])].points or ()) <= 2:
        where = where[:2]
    if handle.kind == "frog" or (where == ("tracks", 0) and len(draft.file.tracks) == 1):
        return False
    draft.remove(where)
    return True


def add_point(draft: Draft, track: int, at: Point, gesture: object, at_the_end: bool = False) -> Where:
    points = np.array(draft.file.tracks[track].points)
    index = len(points)
    if not at_the_end:
        detours = np.hypot(*(points[:-1] - at).T) + np.hypot(*(points[1:] - at).T)
        index = int((detours - np.hypot(*np.diff(points, axis=0).T)).argmin()) + 1
    draft.insert(("tracks", track, "points"), index, list(_placed(at)), gesture)
    return "tracks", track, "points", index


def add_track(draft: Draft, at: Point, gesture: object) -> Where:
    """It starts here and heads for the middle, far enough to be a track. Gives its end."""
    index = len(draft.file.tracks)
    angle, length = math.atan2(HEIGHT / 2 - at[1], WIDTH / 2 - at[0]), 4 * draft.file.ball_size
    end = _placed((at[0] + length * math.cos(angle), at[1] + length * math.sin(angle)))
    draft.insert(("tracks",), index, {"points": [list(_placed(at, entrance=True)), list(end)]}, gesture)
    return "tracks", index, "points", 1


def add_coin(draft: Draft, at: Point, gesture: object) -> Where:
    index = len(_coins(draft))
    draft.insert(("coins",), index, list(_placed(at)), gesture)
    return "coins", index


def add_tunnel(draft: Draft, track: int, at: Point, gesture: object) -> Where:
    index, start = len(draft.file.tracks[track].tunnels), min(0.95, _fraction(draft, track, at))
    draft.insert(("tracks", track, "tunnels"), index, [start, round(start + 0.05, 3)], gesture)
    return "tracks", track, "tunnels", index, 1


def stretch_tunnel(draft: Draft, handle: Handle, start: Point, to: Point, gesture: object) -> None:
    """A new tunnel may be dragged out either way along its track."""
    first, last = sorted(_fraction(draft, int(handle.where[1]), end) for end in (start, to))
    if last - first >= _SHORTEST_TUNNEL:
        draft.move(handle.where[:-1], (first, last), gesture)


def _move_mouth(draft: Draft, handle: Handle, part: float, gesture: object) -> None:
    track, number, end = (int(handle.where[place]) for place in (1, 3, 4))
    start, stop = draft.file.tracks[track].tunnels[number]
    if end:
        stop = min(1, max(part, start + _SHORTEST_TUNNEL))
    else:
        start = max(0, min(part, stop - _SHORTEST_TUNNEL))
    draft.move(handle.where[:-1], (start, stop), gesture)


def _coins(draft: Draft) -> list[Point]:
    return getattr(draft.file, "coins", [])


def _fraction(draft: Draft, track: int, point: Point) -> float:
    path = draft.tracks[track]
    return round(path.nearest(point) / path.length, 3) if path else 0


def _placed(point: Point, entrance: bool = False) -> tuple[int, int]:
    x, y = map(round, clamped(point, 0))
    if entrance:
        x = -_OFFSTAGE if x <= _EDGE else WIDTH + _OFFSTAGE if x >= WIDTH - _EDGE else x
        y = -_OFFSTAGE if y <= _EDGE else HEIGHT + _OFFSTAGE if y >= HEIGHT - _EDGE else y
    return x, y
