"""The one place that decides where words go on a board in play: points, banners, hints and cards.

A view gives its `Effects` a function, `keep_clear(seconds)`. It returns a Box for everything that must stay
in sight, stretched over wherever that thing may get to in so many seconds: 0 asks only where it is now,
and FOR_GOOD where it could ever be. The Boxes may be the rows of an array.

A label then goes to the nearest place that should stay clear for as long as it is shown, and takes a smaller
face if that brings it much nearer. It never lies on the HUD's score, or on another label. With no room it
waits. If something comes at it after all, it fades before that arrives, and comes back elsewhere unless it
has been read by then.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from frog.core.geometry import WIDTH, Floats, Point, clamp
from frog.engine.effects.placer import gap, nearest_place, touched
from frog.engine.render.canvas import Canvas
from frog.engine.ui.plates import Box

KeepClear = Callable[[float], Sequence[Box] | Floats]

FOR_GOOD = 60.0  # Seconds of foresight that ask where a thing could ever be.
_FADE = 0.3
_WARNING = 0.12  # Seconds before something arrives that a label starts to give way.
_SHORTEST_STAY = 0.6  # A label with less time left than this is not worth moving.
_RETRY = 0.15
_LOOK_AHEAD = 0.15  # Seconds. On a calm board, one look serves for so long.
_WORTH_A_COMPROMISE = 0.25  # As a share of a label's reach.
_MOST_WAITING = 24


class Face(Protocol):
    """One way to lay a label out."""

    @property
    def size(self) -> Point:
        """All the room that it ever takes."""

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        """`age` is the seconds since it appeared here."""


@dataclass(eq=False)
class Label:
    faces: Sequence[Face]  # The best first.
    near: Point
    seconds: float  # How long it is shown. Waiting for room doesn't count.
    reach: float = 2000  # The furthest that its edge may be from `near`.
    patience: float = math.inf  # How long it waits for room.
    refuge: tuple[Face, Point] | None = None  # A place in the HUD, for when the board has no room.

    def dismiss(self) -> None:
        self.seconds, self.patience = min(self.seconds, _FADE), 0


@dataclass(eq=False)
class Placed:
    label: Label
    face: Face
    box: Box
    age: float = 0
    presence: float = 1  # It falls while the label gives way.


class Labels:
    def __init__(self, keep_clear: KeepClear) -> None:
        self.placed: list[Placed] = []
        self._keep_clear = keep_clear
        self._waiting: dict[Label, float] = {}  # With the time of its next try.
        self._time = self._next_look = 0.0
        self._is_safe = False  # Nothing comes near any label before the next look.

    def __contains__(self, label: Label) -> bool:
        return label in self._waiting or any(placed.label is label for placed in self.placed)

    def add(self, label: Label) -> Label:
        """It is placed by `update`."""
        if len(self._waiting) < _MOST_WAITING or label.patience == math.inf:
            self._waiting[label] = self._time
        return label

    def update(self, seconds: float, is_calm: bool = False) -> None:
        """Call it after everything has moved. It `is_calm` if nothing happened that was not foreseen."""
        self._time += seconds
        if not is_calm:
            self._is_safe, self._next_look = False, self._time
        if self.placed:
            if is_calm and self._time >= self._next_look:
                self._look_ahead()
            self._watch(seconds)
        if not self._waiting:
            return
        for label in list(self._waiting):
            label.patience -= seconds
            if label.patience < 0:
                del self._waiting[label]
        # One search a frame, so that a big combo's labels add little to its slowest frame.
        due = (label for label, at in self._waiting.items() if at <= self._time)
        if searcher := next(due, None):
            del self._waiting[searcher]
            if placed := self._place(searcher):
                self.placed.append(placed)
            else:
                self._waiting[searcher] = self._time + _RETRY

    def draw(self, canvas: Canvas) -> None:
        for placed in self.placed:
            opacity = clamp(placed.label.seconds / _FADE) * placed.presence
            placed.face.draw(canvas, placed.box.x, placed.box.y, placed.age, opacity)

    def clear_place(self, size: Point, near: Point) -> Box | None:
        """For something that is shown only while the board stands still."""
        taken = np.asarray([placed.box for placed in self.placed], float).reshape(-1, 4)
        return nearest_place(size, near, Label.reach, np.concatenate([self._obstacles(0), taken]))

    def _look_ahead(self) -> None:
        self._next_look, coming = self._time + _LOOK_AHEAD, self._obstacles(_WARNING + _LOOK_AHEAD)
        self._is_safe = not any(touched([placed.box for placed in self.placed], coming))

    def _watch(self, seconds: float) -> None:
        if self._is_safe:
            threats = [False] * len(self.placed)
        else:
            threats = touched([placed.box for placed in self.placed], self._obstacles(_WARNING))
        for placed, is_threatened in zip(list(self.placed), threats, strict=True):
            label = placed.label
            placed.age += seconds
            label.seconds -= seconds
            in_refuge = label.refuge and placed.face is label.refuge[0]
            if in_refuge or not is_threatened:
                placed.presence = min(1, placed.presence + seconds / _WARNING)
            elif any(touched([placed.box], self._obstacles(0))):
                placed.presence = 0
            else:
                placed.presence -= seconds / _WARNING
            if label.seconds <= 0 or placed.presence <= 0:
                self.placed.remove(placed)
                if label.seconds > _SHORTEST_STAY:
                    self._waiting[label] = self._time

    def _place(self, label: Label) -> Placed | None:
        """Each smaller face, and each shorter foresight, must bring it nearer by some way to be chosen."""
        taken = [placed.box for placed in self.placed]
        worth = _WORTH_A_COMPROMISE * min(label.reach, WIDTH / 2)
        best, least = None, math.inf
        for risk, foresight in enumerate(_foresights(label.seconds)):
            if 2 * risk * worth >= least:
                break
            obstacles = self._obstacles(foresight)
            obstacles = np.concatenate([obstacles, taken]) if taken else obstacles
            for rank, face in enumerate(label.faces, start=2 * risk):
                reach = min(label.reach, least - rank * worth)
                if reach > 0 and (box := nearest_place(face.size, label.near, reach, obstacles)):
                    best, least = Placed(label, face, box), gap(box, label.near) + rank * worth
        if best is None and label.refuge:
            face, at = label.refuge
            return Placed(label, face, Box(*at, *face.size))
        return best

    def _obstacles(self, seconds: float) -> Floats:
        return np.asarray(self._keep_clear(seconds), float).reshape(-1, 4)


def _foresights(seconds: float) -> tuple[float, ...]:
    """How long a place should stay clear, and what will do if there is no such place."""
    return (FOR_GOOD, min(seconds, 6), 1.5) if seconds > 3 else (seconds, seconds / 2)
