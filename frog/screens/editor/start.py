"""The way into the editor from the menu: a new level, a copy of one of the game's, or one of the player's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from frog.content import files, translations
from frog.content.levelfile.problems import LevelError
from frog.content.packs import catalog
from frog.content.packs.pack import Pack
from frog.content.packs.reading import pack_listing
from frog.core.geometry import WIDTH
from frog.core.level import Level
from frog.core.messages import Message, shown, tr
from frog.engine.render.canvas import CENTER, LEFT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.widgets import Button, row
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import CAMPAIGN, MODES, mode_of
from frog.modes.loading import load_level
from frog.screens.editor.dialogs import FormDialog
from frog.screens.levels import cards
from frog.screens.levels.browser import BUTTON_ROW, CardsScene
from frog.screens.levels.lists import YOURS, Bookmark
from frog.screens.services import Services
from frog.system import paths
from frog.tools.editing import library, publishing
from frog.tools.editing.draft import Draft
from frog.tools.editing.random_boards import random_boards
from frog.tools.generator.words import translatable

NEW = tr("New")
_PACKS = (
    CAMPAIGN,
    *(pack for mode in MODES.values() if issubclass(mode.file, MarbleFile) for pack in mode.level_lists),
)
_SHIPPED = {catalog.shipped_pack(pack).name: pack for pack in _PACKS}

_CAPTIONS = {NEW: tr("Choose a kind of level, or a random board."), YOURS: tr("Choose one to edit.")}


@dataclass(eq=False, kw_only=True)
class _PlainCard(cards.Card):
    def draw(self, canvas: Canvas, art: str) -> None:
        thumbnail = self.thumbnail
        if _is_random(thumbnail.path) and not isinstance(thumbnail.name, Message):
            thumbnail.read_if_quick()
            if thumbnail.level:
                thumbnail.level = translatable(thumbnail.level)
                thumbnail.name = thumbnail.level.name
        super().draw(canvas, art)

    def draw_progress(self, canvas: Canvas, level: Level, x: float, y: float) -> None:
        """In the place of stars and records, for which an author has no use here."""
        if _is_random(self.thumbnail.path):
            plates.badge(
                canvas, tr("Random {name}", name=mode_of(level).name), ("editor-dice", 0.7), x, y, CENTER
            )
        elif not translations.is_shipped(self.thumbnail.path) and (pack := self._pack):
            plates.badge(canvas, fonts.shortened(pack.name, 17, 190), ("editor-pack", 0.7), x, y, CENTER)

    @cached_property
    def _pack(self) -> Pack | None:
        return pack_listing(self.thumbnail.path)


class StartScene(CardsScene):
    tabs = NEW, YOURS, *_SHIPPED
    changing_tabs = NEW, YOURS
    card_class = _PlainCard

    def __init__(
        self, services: Services, bookmark: Bookmark, edit: Callable[[Draft], None], after: Path | None = None
    ) -> None:
        """A new level goes into the pack that `after` is in."""
        self._edit, self._after = edit, after
        self._pack = pack_listing(after) if after else None
        super().__init__(services, bookmark, self._open_level)

    def files_in(self, tab: str) -> list[Path]:
        if tab == NEW:
            return [*sorted(paths.STARTERS.glob("*.json")), *random_boards().ready]
        return library.own_levels() if tab == YOURS else catalog.shipped(_SHIPPED[tab])

    def more_buttons(self, tab: str) -> list[Button]:
        return (
            row([(tr("Other boards"), random_boards().deal)], WIDTH - 170, BUTTON_ROW, 280)
            if tab == NEW
            else []
        )

    def draw_notes(self, canvas: Canvas, tab: str, is_empty: bool) -> None:
        if is_empty:
            plates.caption(canvas, tr("The levels that you make will be here."), WIDTH / 2, 340)
        else:
            words = _CAPTIONS.get(tab, tr("Choose one, and edit a copy of it."))
            if self._pack and tab != YOURS:
                words = tr("Choose the next level of {name}.", name=self._pack.name)
            canvas.text(words, 42, BUTTON_ROW - 2, style.SMALL, style.MINT, align=LEFT, room=420)

    def _open_level(self, tab: str, path: Path) -> None:
        """What can't be changed where it is, the game's own or in a zip, is copied."""
        try:
            draft = Draft(path)
        except LevelError as error:
            self._services.notify(error.problems[0].briefly())
            return
        if tab == YOURS and not files.zip_holding(path):
            self._edit(draft)
            return
        name = str(shown(_suggested_name(draft)))
        dialog = FormDialog(
            self._services,
            tr("Name your level"),
            {tr("Name"): name},
            tr("Create"),
            partial(self._create, path),
        )
        self._services.stack.push(dialog)

    def _create(self, source: Path, name: str) -> Callable[[], None]:
        path = library.new_level(source, name, fresh=source.parent == paths.STARTERS)
        return partial(self._edit, Draft(publishing.add_after(path, self._after) if self._after else path))


def _is_random(path: Path) -> bool:
    return path.parent == random_boards().folder


def _suggested_name(draft: Draft) -> str:
    """A shipped level is loaded again, since a draft's texts are never translated."""
    if _is_random(draft.path):
        return translatable(draft.level).name
    level = load_level(draft.path) if translations.is_shipped(draft.path) else draft.level
    return tr("My {name}", name=level.name)
