"""How far the player has come, as the map asks it many times a frame."""

from collections.abc import Iterable
from pathlib import Path

from frog.core.level import Level
from frog.screens.campaign.flow import CampaignFlow


class ProgressSnapshot:
    """It stays as it was when it was made. Make another once it `is_stale`."""

    def __init__(self, flow: CampaignFlow) -> None:
        self._flow = flow
        self.run, self.all_stars, self.current = flow.run, flow.progress.stars(), flow.current
        self._saved = self._saves()
        self._open: dict[Path, bool] = {}
        self._records: dict[tuple[Path, str], int] = {}

    @property
    def is_stale(self) -> bool:
        """Progress can arrive while the map is open, when the save file was locked."""
        return self._saved != self._saves()

    def stars(self, path: Path) -> int:
        return self.all_stars[self._flow.pack.places[path]]

    def stars_of(self, paths: tuple[Path, ...]) -> Iterable[int]:
        """Of levels that follow one another."""
        first = self._flow.pack.places[paths[0]]
        return self.all_stars[first : first + len(paths)]

    def has_stars(self, path: Path) -> bool:
        return path not in self._flow.matches

    def most_stars(self, paths: Iterable[Path] | None = None) -> int:
        """Of the whole pack, by default."""
        levels = self._flow.pack.levels
        return 3 * (sum(map(self.has_stars, paths)) if paths else len(levels) - len(self._flow.matches))

    def is_open(self, path: Path) -> bool:
        if path not in self._open:
            self._open[path] = self._flow.is_open(path)
        return self._open[path]

    def record(self, path: Path, level: Level, variant: str) -> int:
        if (path, variant) not in self._records:
            self._records[path, variant] = self._flow.record(path, level, variant)
        return self._records[path, variant]

    def _saves(self) -> tuple[object, ...]:
        flow = self._flow
        return flow.run, flow.skill, flow.progress.stars(), flow.services.storage.revision
