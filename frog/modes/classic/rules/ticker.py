"""The snake's tick, as a callback on a pyglet clock."""

from collections.abc import Callable

from pyglet.clock import Clock

from frog.core.state import COUNT, NOT_KEPT, Kept, Whole, require


class Ticker:
    """A private clock whose time is the count of steps taken while the game is running.

    Whole steps never drift as float seconds do, and whatever stops the count stops the tick,
    so the window, the tests and the bots all take the same path.
    """

    kept = Kept(
        steps=COUNT,
        interval=Whole(1, 1_000_000).at("_interval"),
        last_tick=COUNT.at("_last_tick"),
        _clock=NOT_KEPT,
    )

    def __init__(self, on_tick: Callable[[], None], interval: int) -> None:
        self.steps = 0
        self._on_tick = on_tick
        self._interval = self.next_interval = interval
        self._last_tick = 0
        self._clock = self._new_clock()

    def restored(self, _game: object) -> None:
        """The clock is started as of the last tick, so that the next comes when it would have."""
        require(0 < self.steps_left <= self._interval, "the tick is overdue")
        now, self.steps = self.steps, self._last_tick
        self._clock, self.steps = self._new_clock(), now

    @property
    def phase(self) -> float:
        """How much of the wait for the next tick has gone by, from 0 to 1."""
        return (self.steps - self._last_tick) / self._interval

    @property
    def steps_left(self) -> int:
        return self._last_tick + self._interval - self.steps

    def advance(self) -> None:
        self.steps += 1
        self._clock.tick(poll=True)

    def _new_clock(self) -> Clock:
        """It is given bound methods, not closures, so that a deep copy of the game gets its own."""
        clock = Clock(time_function=self._now)
        clock.schedule_interval(self._tick, self._interval)
        return clock

    def _now(self) -> float:
        return self.steps

    def _tick(self, _elapsed: float) -> None:
        self._last_tick = self.steps
        # Rescheduling resets the phase, so a new interval waits for a tick.
        if self.next_interval != self._interval:
            self._interval = self.next_interval
            self._clock.unschedule(self._tick)
            self._clock.schedule_interval(self._tick, self._interval)
        self._on_tick()
