"""What can be done to several handles at once. Each is one step to undo."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from frog.content.levelfile.findings import Where
from frog.core.geometry import BOARD_SIZE, Point, on_board
from frog.core.messages import tr
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.handles import Handle


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[Point]) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise, so that each is two places from its opposite."""
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def bounds(chosen: Sequence[Handle]) -> Bounds:
    return Bounds.around([handles.shown_at(handle) for handle in chosen])


def shift(draft: Draft, chosen: Sequence[Handle], dx: float, dy: float, gesture: object = None) -> None:
    _transform(draft, chosen, lambda x, y: (x + dx, y + dy), gesture)


def scale(draft: Draft, chosen: Sequence[Handle], about: Point, by: Point, gesture: object = None) -> None:
    left, top = about
    _transform(draft, chosen, lambda x, y: (left + (x - left) * by[0], top + (y - top) * by[1]), gesture)


def mirror(draft: Draft, chosen: Sequence[Handle], axis: int) -> None:
    """Axis 0 swaps left and right. With an entrance among them, they cross the board, so it stays one."""
    side = BOARD_SIZE[axis]
    places = [handle.at[axis] for handle in chosen]
    total = min(places) + max(places) if min(places) >= 0 and max(places) <= side else side
    flipped = {
        handle.where: [round(total - place, 2) if n == axis else place for n, place in enumerate(handle.at)]
        for handle in chosen
    }
    draft.move_all(flipped)


def reverse(draft: Draft, chosen: Sequence[Handle]) -> None:
    """Each line that has a point among them runs the other way. Tunnels and bridges stay where they are."""
    lines = {handle.where[:-1] for handle in chosen if handle.kind in ("point", "wall", "boss", "rail")}
    if not lines:
        raise RefusedError(tr("Choose a point of the track or the path that should run the other way."))
    places: dict[Where, Sequence[float]] = {}
    for line in lines:
        places |= {(*line, index): point for index, point in enumerate(reversed(draft.value(line)))}
        for stretches in ("tunnels", "bridges") if line[0] == "tracks" else ():
            for index, (start, end) in enumerate(draft.value(where := (*line[:2], stretches))):
                places[*where, index] = round(1 - end, 4), round(1 - start, 4)
    draft.move_all(places)


def delete(draft: Draft, chosen: Sequence[Handle]) -> None:
    """The frogs stay, and the tracks that a level needs. Raises RefusedError if nothing else was chosen."""
    going = Counter(handle.where[:-1] for handle in chosen)
    doomed = {handles.deleted_with(draft, handle, going[handle.where[:-1]]) or () for handle in chosen} - {()}
    tracks = sorted(where for where in doomed if where[:-1] == ("tracks",))
    spare = len(draft.file.tracks) - draft.file.shape.least_tracks
    doomed -= {*tracks[: max(0, len(tracks) - spare)]}
    if not doomed and draft.has_two_sides:
        raise RefusedError(tr("Both frogs stay, and each needs a track. To start one afresh, use Draw."))
    if not doomed:
        raise RefusedError(tr("A level needs its frog and a track. To start the track afresh, use Draw."))
    # Last first, so that no index shifts. Stretches come before points, whose going may take them along.
    with draft.at_once() as gesture:
        for where in sorted(doomed, key=lambda where: (where[2:3] != ("points",), where), reverse=True):
            if not any(where[:depth] in doomed for depth in range(1, len(where))):
                draft.remove(where, gesture)


def _transform(
    draft: Draft, chosen: Sequence[Handle], place: Callable[[float, float], Point], gesture: object
) -> None:
    """What is on the board stays on it. What is beyond an edge, as an entrance is, slides along that edge."""
    places = {}
    for handle in chosen:
        (x, y), (new_x, new_y) = handle.at, handles.placed(place(*handle.at))
        places[handle.where] = new_x if on_board(x, 0) else x, new_y if on_board(0, y) else y
    draft.move_all(places, gesture)
