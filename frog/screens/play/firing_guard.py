"""Keeps a result or a dialog from being dismissed by somebody who is still firing."""

from frog.core.messages import tr

_DROP_SECONDS = 0.5
_QUIET_SECONDS = 0.9  # A player who has pressed nothing for this long has stopped firing.
_STILL_FIRING_AT = 1.2


class FiringGuard:
    def __init__(self, idle: float) -> None:
        """`idle` is the seconds since anything was last pressed."""
        self.age = 0.0
        self._ready_at = max(_DROP_SECONDS, _QUIET_SECONDS - idle)

    @property
    def is_ready(self) -> bool:
        return self.age >= self._ready_at

    @property
    def advice(self) -> str:
        return tr("Stop firing to choose") if not self.is_ready and self.age > _STILL_FIRING_AT else ""

    def allows_press(self) -> bool:
        """One that comes too soon starts the wait again."""
        if not self.is_ready:
            self._ready_at = self.age + _QUIET_SECONDS
        return self.is_ready
