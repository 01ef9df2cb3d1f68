"""When the few lines that open a world, and stand around its last level, are told."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from frog.content.packs.pack import Line
from frog.screens.campaign.journey.places import Journey
from frog.screens.campaign.progress import PackProgress
from frog.screens.campaign.story import StoryScene
from frog.screens.campaign.terms import Terms
from frog.screens.services import Services


class Storyteller:
    """Each scene is told once in a run, so that neither a retry nor a later visit repeats it."""

    def __init__(self, services: Services, progress: PackProgress, terms: Terms) -> None:
        self._services, self._pack = services, progress.pack
        self._worlds = {} if terms.bot else {world.levels[-1]: world for world in self._pack.worlds}
        self._openings = {world.levels[0]: world.story.opening for world in self._worlds.values()}
        self._entry = f"story of {progress.entry}" if terms.counts else None
        self._told: set[str] = set()  # Since the pack was opened.

    def has_scene(self, path: Path, is_won: bool) -> bool:
        saved = self._services.storage.get(self._entry) if self._entry else None
        told = self._told.union(saved if isinstance(saved, dict) else ())
        return bool(self._lines(path, is_won)) and self._name(path, is_won) not in told

    def tell(self, path: Path, is_won: bool, then: Callable[[], None]) -> None:
        """`then` follows the scene, or comes at once if there is none."""
        if not self.has_scene(path, is_won):
            then()
            return
        self._told.add(name := self._name(path, is_won))
        if self._entry:
            self._services.storage.put_fields(self._entry, {name: True})
        land, lines = Journey(self._pack).place_of(path).land, self._lines(path, is_won)
        scene = partial(StoryScene, self._services, land, lines, is_won, then, has_boss=path in self._worlds)
        self._services.stack.go(scene)

    def forget(self) -> None:
        """A new run hears it all again."""
        self._told.clear()
        if self._entry:
            self._services.storage.put(self._entry, {})

    def _name(self, path: Path, is_won: bool) -> str:
        return f"{'after' if is_won else 'before'} {self._pack.level_id(path)}"

    def _lines(self, path: Path, is_won: bool) -> Sequence[Line]:
        world = self._worlds.get(path)
        if is_won:
            return world.story.after if world else ()
        return (*self._openings.get(path, ()), *(world.story.before if world else ()))
