"""What follows the pointer while the button is down. A drag is also the gesture that its edits share."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from frog.content.levelfile.findings import Where
from frog.core.geometry import Point, clamped
from frog.tools.editing import handles, painting, selection
from frog.tools.editing.draft import Draft
from frog.tools.editing.handles import Handle
from frog.tools.editing.selection import Bounds

Snap = Callable[[Point], Point]

_SLIP = 5  # A hand moves this far in a click.
_SMALLEST_SCALE = 0.05
_STROKE_STEP = 6


class Drag:
    def __init__(self, draft: Draft, start: Point) -> None:
        self.start = self.at = start
        self.moved = False
        self.text_before = draft.text
        self._draft = draft

    def follow(self, at: Point) -> None:
        self.moved = self.moved or math.dist(self.start, at) > _SLIP
        if self.moved:
            self.at = at
            self._move()

    def _move(self) -> None: ...


class MoveDrag(Drag):
    """It holds one handle, and the rest of those chosen go along."""

    def __init__(self, draft: Draft, start: Point, snap: Snap) -> None:
        super().__init__(draft, start)
        self._snap = snap
        self._chosen: Sequence[Handle] = ()

    def hold(self, held: Handle, chosen: Sequence[Handle], grip: Point = (0, 0)) -> None:
        """`grip` is from the pointer to what it holds."""
        self._held, self._grip = held, grip
        self._chosen = sorted(chosen, key=lambda handle: handle != held)  # The first leads its twin.

    def _move(self) -> None:
        to = self.at[0] + self._grip[0], self.at[1] + self._grip[1]
        to = self._snap(to) if self._held.is_free else to
        if len(self._chosen) > 1:
            x, y = handles.shown_at(self._held)
            selection.shift(self._draft, self._chosen, to[0] - x, to[1] - y, self)
        else:
            handles.move(self._draft, self._held, to, self)


class ScaleDrag(Drag):
    """By a corner of the box round those chosen. The opposite corner stays."""

    def __init__(self, draft: Draft, start: Point, snap: Snap, chosen: Sequence[Handle], corner: int) -> None:
        super().__init__(draft, start)
        corners = selection.bounds(chosen).corners
        self._snap, self._chosen = snap, chosen
        self._corner, self._anchor = corners[corner], corners[corner - 2]

    def _move(self) -> None:
        to = self._snap(
            (self._corner[0] + self.at[0] - self.start[0], self._corner[1] + self.at[1] - self.start[1])
        )
        across, down = (
            max(_SMALLEST_SCALE, (new - fixed) / (old - fixed)) if old != fixed else 1
            for new, old, fixed in zip(to, self._corner, self._anchor, strict=True)
        )
        selection.scale(self._draft, self._chosen, self._anchor, (across, down), self)


class BoxDrag(Drag):
    @property
    def box(self) -> Bounds:
        return Bounds.around([self.start, self.at])


class StretchDrag(Drag):
    """Lays a new tunnel or bridge."""

    def __init__(self, draft: Draft, start: Point, stretches: Where) -> None:
        super().__init__(draft, start)
        self.end = handles.add_stretch(draft, stretches, start, self)

    def _move(self) -> None:
        handles.span_stretch(self._draft, self.end[:-1], self.start, self.at, self)


class Sketch(Drag):
    """A line drawn by hand, which changes nothing until it is finished."""

    def __init__(self, draft: Draft, start: Point) -> None:
        super().__init__(draft, start)
        self.stroke = [clamped(start, 0)]

    def _move(self) -> None:
        if math.dist(at := clamped(self.at, 0), self.stroke[-1]) > _STROKE_STEP:
            self.stroke.append(at)

    @property
    def line(self) -> np.ndarray:
        return np.array(self.stroke, float)


class PaintDrag(Drag):
    """Paints an opening on its track. With `inserts`, the ball goes in between and the rest move on."""

    def __init__(self, draft: Draft, start: Point, track: int, ball: str, inserts: bool) -> None:
        super().__init__(draft, start)
        path = draft.tracks[track]
        assert path
        self._path, self._where, self._ball = path, ("tracks", track, "opening"), ball
        self._place = painting.place_at(path, start)
        if inserts and self._place < len(painting.balls_at(draft, self._where)):
            painting.insert(draft, self._where, self._place, ball, self)
        else:
            painting.paint(draft, self._where, self._place, self._place, ball, self)

    def _move(self) -> None:
        last, self._place = self._place, painting.place_at(self._path, self.at, self._place)
        if self._place != last:
            first = last + (1 if self._place > last else -1)
            painting.paint(self._draft, self._where, first, self._place, self._ball, self)
