"""Starts a level again whenever one of its files is saved, and shows what is wrong with a broken save."""

import dataclasses
import math
from collections.abc import Callable
from pathlib import Path

from frog.content.levelfile.problems import Problem
from frog.content.levelfile.watch import FileWatcher
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Overlay, SceneStack
from frog.modes.loading import inspect_file
from frog.screens import problems
from frog.screens.play.request import PlayRequest

_WARNING_SECONDS = 8


class Reloader(Overlay):
    def __init__(self, stack: SceneStack, request: PlayRequest, play: Callable[[PlayRequest], None]) -> None:
        self._stack, self._request, self._play = stack, request, play
        self._watcher = FileWatcher(request.path)
        self._asset_watchers = _watch_assets(request.level)
        self._problems: list[Problem] = []
        self._heading = ""
        self._shown_for = 0.0
        self._just_changed = False

    @property
    def is_still(self) -> bool:
        return not self._just_changed and not 0 < self._shown_for <= _WARNING_SECONDS

    def update(self, seconds: float) -> None:
        self._shown_for -= seconds
        self._just_changed = sum(each.changed(seconds) for each in (self._watcher, *self._asset_watchers)) > 0
        if not self._just_changed:
            return
        inspection = inspect_file(self._request.path)
        self._problems = inspection.problems
        if inspection.level is None:
            self._heading = tr("This save has errors, so the last good one is still playing")
            self._shown_for = math.inf
            return
        # A picture or a tune that can't be used gets a notice, as in any game.
        self._problems = [problem for problem in self._problems if problem.severity == "warning"]
        self._heading, self._shown_for = tr("Reloaded, with warnings"), _WARNING_SECONDS
        self._asset_watchers = _watch_assets(inspection.level)
        skill, variant = self._request.level.skill, self._request.level.variant
        level = inspection.level.played_as(skill, variant if variant in inspection.level.variants else "")
        self._play(dataclasses.replace(self._request, level=level, trial=True))
        self._stack.cut()

    def draw(self, canvas: Canvas) -> None:
        if self._problems and self._shown_for > 0:
            problems.draw_list(canvas, self._heading, self._problems)


def _watch_assets(level: Level) -> list[FileWatcher]:
    return [FileWatcher(Path(asset.path)) for asset in level.assets if asset.path]
