"""Keeps tunnels and bridges in place. A file gives them as fractions of a length that edits change."""

from dataclasses import dataclass

import numpy as np
from pydantic import ValidationError

from frog.content.levelfile import splice
from frog.content.levelfile.document import Document
from frog.core.geometry import ROUNDING, Span
from frog.marbles.levelfile.build import track_of
from frog.marbles.levelfile.model import TrackFile
from frog.marbles.rules.track import Track

_SAME_PLACE = 1.0  # Pixels.
_ORDER_WEIGHT = 0.1  # Enough to choose between two stretches that cross, and too little to pull an end along.
_COLLAPSED = 0.3  # Of a stretch's length. With less left, and under a ball, its part of the track has gone.
_DIGITS = 4


@dataclass(frozen=True)
class Stretches:
    """The tunnels and bridges of the track at `index`, as they were before an edit."""

    index: int
    track: Track
    file: TrackFile

    def kept_in(self, text: str, may_vanish: bool) -> str:
        """The edited text, with new fractions. A stretch whose track has gone vanishes, or follows it."""
        try:
            fields = Document(text, "").value["tracks"][self.index]
            file = TrackFile.model_validate(fields, extra="ignore")  # A mode's tracks may have more fields.
        except ValidationError:  # It is explained when the whole text is read.
            return text
        if not (new := track_of(file, self.track.ball_size)):
            return text
        edit = _Edit(self.track, new)
        for field, spans in ("tunnels", self.file.tunnels), ("bridges", self.file.bridges):
            for number, span in reversed(list(enumerate(spans))):
                where, kept = ("tracks", self.index, field, number), edit.nearest(span)
                if kept is None and may_vanish:
                    text = splice.remove(Document(text, ""), where)
                    continue
                fractions = _as_written(kept or edit.carried(span), new)
                if fractions != getattr(file, field)[number]:
                    text = splice.put_numbers(Document(text, ""), {where: fractions})
        return text


class _Edit:
    """A track before and after. Its methods take fractions of the old one, and give distances on the new."""

    def __init__(self, old: Track, new: Track) -> None:
        self._old, self._new = old, new
        distances = old.distances[old.distances <= new.length]

        def shared(on_old: np.ndarray, on_new: np.ndarray) -> float:
            apart = np.hypot(*(old.points(on_old) - new.points(on_new)).T) > _SAME_PLACE
            return float(distances[max(0, int(apart.argmax()) - 1) if apart.any() else -1])

        head = shared(distances, distances)
        tail = min(shared(old.length - distances, new.length - distances), float(distances[-1]) - head)
        # The stretch that differs.
        self._before, self._after = (head, old.length - tail), (head, new.length - tail)

    def carried(self, span: Span) -> Span:
        """In proportion along the stretch that differs, and exactly in place outside it."""
        knots = [0, *self._before, self._old.length], [0, *self._after, self._new.length]
        start, end = np.interp(np.array(span) * self._old.length, *knots).tolist()
        return start, end

    def nearest(self, span: Span) -> Span | None:
        start, end = map(self._nearest, span, self.carried(span))
        length = (span[1] - span[0]) * self._old.length
        return (start, end) if end - start >= min(1, _COLLAPSED * length) else None

    def _nearest(self, fraction: float, carried: float) -> float:
        was, size = fraction * self._old.length, self._new.ball_size
        if not self._before[0] - ROUNDING <= was <= self._before[1] + ROUNDING:
            return carried
        distances = np.linspace(*self._after, 2 + int((self._after[1] - self._after[0]) * size))
        away = np.hypot(*(self._new.points(distances) - self._old.point(was)).T)
        return float(distances[(away + _ORDER_WEIGHT * size * np.abs(distances - carried)).argmin()])


def _as_written(span: Span, track: Track) -> Span:
    step = 10**-_DIGITS
    start = min(span[0] / track.length, 1 - step)
    return round(start, _DIGITS), round(min(1, max(span[1] / track.length, start + 2 * step)), _DIGITS)
