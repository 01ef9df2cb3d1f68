"""How far the player has come in a pack. Hardly any level is read to tell, so a long pack opens at once."""

from pathlib import Path

from frog.content.packs.ids import stored_path
from frog.content.packs.pack import Pack, storable
from frog.modes import CAMPAIGN
from frog.modes.loading import players_of
from frog.saves.progress import CAMPAIGN_RUN, OPENED, Run
from frog.saves.storage import Storage


class PackProgress:
    def __init__(self, pack: Pack, storage: Storage) -> None:
        self.pack, self._storage = pack, storage
        self.ids = [pack.level_id(path) for path in pack.levels]
        self._by_id = dict(zip(self.ids, pack.levels, strict=True))
        is_campaign = pack.owns_records and pack.id == CAMPAIGN
        self.entry = (
            CAMPAIGN_RUN
            if is_campaign
            else storable(f"{'pack' if pack.owns_records else 'folder'} {pack.id}")
        )
        root = Path(stored_path(pack.root))
        self._paths = (
            []
            if pack.owns_records
            else [storable(str(root / path.relative_to(pack.root))) for path in pack.levels]
        )

    @property
    def run(self) -> Run:
        return Run.restored(self._storage.get(self.entry))

    def save(self, before: Run, after: Run) -> None:
        self._storage.put_run(self.entry, before, after, self.ids)

    def stars(self) -> list[int]:
        """Of each level. In a pack that owns no records, those of the level last seen at each path."""
        storage = self._storage
        if self.pack.owns_records:
            return list(map(storage.stars, self.ids))
        last_seen = {path: level for level, path in storage.paths.items()}
        return [storage.stars(last_seen.get(path, path)) for path in self._paths]

    def is_won(self, path: Path) -> bool:
        return self.stars()[self.pack.places[path]] > 0

    def current(self, run: Run) -> Path:
        """Where Continue goes."""
        saved = self._by_id.get(run.level, self.pack.levels[0])
        return saved if _can_be_won(saved) else self.after(saved) or saved

    def after(self, path: Path) -> Path | None:
        """A level that can't be won is passed over."""
        return next(filter(_can_be_won, self.pack.levels[self.pack.places[path] + 1 :]), None)

    def is_open(self, path: Path, run: Run) -> bool:
        if not self.pack.in_order or path == self.current(run):
            return True
        place, stars = self.pack.places[path], self.stars()
        opened = self._storage.get(OPENED)
        if isinstance(opened, dict) and any(level in opened for level in self.ids[place:]):
            return True
        last_won = next((each for each in range(place, -1, -1) if stars[each]), -1)
        return not any(map(_can_be_won, self.pack.levels[last_won + 1 : place]))


def _can_be_won(path: Path) -> bool:
    """A match between two players is no part of a run."""
    return players_of(path) == 1
