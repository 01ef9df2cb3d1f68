"""Decides when the next frame is: at the display's rate, or seldom while there is nothing new to show."""

import time
from collections.abc import Callable

import pyglet

from frog.engine.loop import LONGEST_FRAME

# A frame that is held is shown this long after it was due to begin: as late as it can be, if the mouse is
# to be answered in 25 ms. It never waits for more than a share of its period.
_HOLD, _HOLD_SHARE = 0.015, 0.91
_SETTLING = 1.0  # Seconds of drawing after a wake-up, so that animations can finish.


class Pacer:
    def __init__(self, frame: Callable[[float], None], rate: Callable[[], float]) -> None:
        """`frame` is given the seconds since the last one."""
        self._frame, self._rate = frame, rate
        self._last = self._due = self._woken = time.perf_counter()
        self.resting = False  # Nothing is changing, so frames come seldom and are not drawn.

    def start(self) -> None:
        self._last = self._due = time.perf_counter()
        self.stop()
        pyglet.clock.schedule_once(self._tick, 0)

    def stop(self) -> None:
        pyglet.clock.unschedule(self._tick)

    def wake(self, *_event: object) -> None:
        """Go back to the full frame rate, since something on the screen may change."""
        self._woken = time.perf_counter()
        if self.resting:
            self.resting = False
            self.start()

    @property
    def time_to_hold(self) -> float:
        return self._due + min(_HOLD, _HOLD_SHARE / self._rate()) - time.perf_counter()

    def hold(self) -> None:
        """Wait until this frame should be shown. With no vsync, that spaces cheap and dear ones evenly."""
        if (wait := self.time_to_hold) > 0:
            time.sleep(wait)

    def _tick(self, _elapsed: float) -> None:
        now = time.perf_counter()
        seconds, self._last = min(now - self._last, LONGEST_FRAME), now
        was_resting = self.resting
        self._frame(seconds)
        self.resting = now - self._woken > _SETTLING
        # Each frame is due a period after the last was due, so that late wake-ups don't add up.
        self._due = max(now, self._due + (LONGEST_FRAME if self.resting else 1 / self._rate()))
        if was_resting:
            self.stop()  # The frame may have called wake(), which schedules a tick of its own.
        pyglet.clock.schedule_once(self._tick, max(1e-4, self._due - now))
