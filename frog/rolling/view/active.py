"""Which of a player's feature views have something to do in a frame. Most of the time, few do."""

from collections.abc import Sequence
from typing import Any

from frog.rolling.view.feature import FeatureView


class ActiveViews:
    """For each hook, the views that have their own and are not idle, in their order."""

    def __init__(self, views: Sequence[FeatureView[Any]]) -> None:
        self._views, self._may_wake = views, True
        self._keep(list(views))

    def wake(self) -> None:
        """There has been an event."""
        self._may_wake = True

    def update(self, seconds: float) -> None:
        active = []
        for view in self._views if self._may_wake else self._active:
            if not view.is_idle:
                view.update(seconds)
                active.append(view)
        self._may_wake = False
        if active != self._active:
            self._keep(active)

    def _keep(self, active: list[FeatureView[Any]]) -> None:
        self._active = active
        self.draw, self.draw_over, self.draw_hud = map(self._with, ("draw", "draw_over", "draw_hud"))
        self.draw_guide, self.pose_frog = map(self._with, ("draw_guide", "pose_frog"))
        self.loaded_sprite, self.keep_clear, self.timers = map(
            self._with, ("loaded_sprite", "keep_clear", "timers")
        )

    def _with(self, hook: str) -> list[FeatureView[Any]]:
        return [view for view in self._active if getattr(type(view), hook) is not getattr(FeatureView, hook)]
