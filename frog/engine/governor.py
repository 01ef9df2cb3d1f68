"""Thins the decoration while the machine can't keep up, and brings it back when it can."""

from collections.abc import Sequence

_DETAILS = 1.0, 0.6, 0.3
_ENOUGH_RATE = 60  # A faster display may run below its own rate before anything is given up.
_SPELL = 20  # Frames that are judged together.
_LATE = 1.08  # Of their periods, on average.
_FAR_BEHIND = 2.2  # Periods lost, which end a spell at once. Two stalls alone don't reach it.
_LONGEST = 2  # Periods. One long stall, as when a level opens, says nothing of the machine.
_LEAST_PATIENCE, _MOST_PATIENCE = 9, 288  # Good spells in a row before more detail is tried.


class Governor:
    def __init__(self, details: Sequence[float] = _DETAILS) -> None:
        """`details` are the values that `Canvas.detail` steps down through."""
        self.times_lowered = 0
        self._details, self._level = details, 0
        self._frames, self._periods = 0, 0.0
        self._good_spells, self._patience = 0, _LEAST_PATIENCE
        self._is_on_trial = False  # Detail has just come back.

    @property
    def detail(self) -> float:
        return self._details[self._level]

    def note(self, seconds: float, rate: float) -> None:
        """A frame has taken so long, where there should be `rate` of them in a second."""
        self._frames += 1
        self._periods += min(_LONGEST, seconds * min(rate, _ENOUGH_RATE))
        if self._frames == _SPELL or self._periods > self._frames + _FAR_BEHIND:
            is_late, self._frames, self._periods = self._periods > _LATE * self._frames, 0, 0.0
            if is_late:
                self._lower()
            else:
                self._recover()

    def _lower(self) -> None:
        """Each try that fails doubles the wait for the next, so that detail doesn't come and go."""
        if self._is_on_trial:
            self._patience = min(_MOST_PATIENCE, 2 * self._patience)
        self._good_spells, self._is_on_trial = 0, False
        if self._level < len(self._details) - 1:
            self._level += 1
            self.times_lowered += 1

    def _recover(self) -> None:
        self._good_spells += 1
        if self._good_spells < self._patience:
            return
        self._good_spells, self._is_on_trial = 0, self._level > 0
        if self._level:
            self._level -= 1
        else:
            self._patience = _LEAST_PATIENCE
