"""The lists of levels, the player's own among them, and a place in one."""

from dataclasses import dataclass
from pathlib import Path

from frog.content.packs import catalog
from frog.content.packs.listing import natural_order
from frog.content.packs.reading import is_pack
from frog.core.messages import tr
from frog.modes import MODES
from frog.modes.loading import is_playable

YOURS = tr("Yours")
_SHIPPED = {catalog.shipped_pack(pack).name: pack for mode in MODES.values() for pack in mode.level_lists}
TABS = *_SHIPPED, YOURS


@dataclass(frozen=True)
class Bookmark:
    """A card of a list. Its page is looked up when it is needed, as files come and go."""

    tab: str = TABS[0]
    path: Path | None = None

    def place_in(self, listed: list[Path]) -> int:
        """If its file has gone, that of the level which would come next."""
        if self.path is None or self.path in listed:
            return listed.index(self.path) if self.path else 0
        order = natural_order(self.path)
        later = (
            place for place, path in enumerate(listed) if natural_order(path) > order and not is_pack(path)
        )
        return next(later, len(listed))


def files(tab: str) -> list[Path]:
    return catalog.installed() if tab == YOURS else catalog.shipped(_SHIPPED[tab])


def next_playable(tab: str, after: Path) -> Path | None:
    listed = files(tab)
    return next(
        filter(is_playable, listed[Bookmark(tab, after).place_in(listed) + (after in listed) :]), None
    )
