"""Which screen leads to which. Each is imported when it is opened, for a quick start."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.content.packs import catalog
from frog.content.packs.ids import level_id
from frog.content.packs.pack import Pack
from frog.content.packs.reading import is_pack, open_pack
from frog.core.messages import tr
from frog.engine.stack import Scene
from frog.engine.ui.widgets import Choice
from frog.modes import CAMPAIGN, MODES
from frog.modes.loading import load_level
from frog.screens.campaign.terms import AS_USUAL, Terms
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.services import Services

if TYPE_CHECKING:
    from frog.screens.levels.lists import Bookmark
    from frog.screens.match.flow import MatchFlow
    from frog.screens.play.kept import KeptGame
    from frog.tools.editing.draft import Draft

_DRAWINGS = ".svg", ".tmx"


class Flow:
    def __init__(self, services: Services) -> None:
        self._services, self._stack = services, services.stack

    def menu(self) -> None:
        self._stack.leave(self._menu_scene)

    def world_map(self) -> None:
        self._show_map(catalog.shipped_pack(CAMPAIGN))

    def open_pack(self, path: Path, way_back: Choice | None = None, terms: Terms = AS_USUAL) -> None:
        try:
            pack = open_pack(path)
        except LevelError as error:
            self._services.notify(error.problems[0].briefly())
            return
        if pack.problems:
            self._services.notify(pack.problems[0].briefly())
        self._show_map(pack, way_back, terms)

    def levels(self) -> None:
        from frog.screens.levels.lists import Bookmark

        self._show_list(Bookmark())

    def daily(self) -> None:
        from frog.screens.daily.flow import DailyFlow

        DailyFlow(self._services).show_calendar()

    def play(self, request: PlayRequest) -> None:
        from frog.screens.play.session import Session

        if request.is_match:
            self._matches.play(request)
        else:
            Session(self._services, request).start()

    def play_and_watch(self, request: PlayRequest) -> None:
        """A lobby watches whichever board is then started from it."""
        from frog.screens.play.reloader import Reloader

        self._stack.overlay = Reloader(self._stack, request, self.play)
        self.play(request)

    def editor(self, edited: Path | None = None, after: Path | None = None) -> None:
        """Its first screen, at the level that has just been edited, or else at the new ones."""
        from frog.screens.editor.start import NEW, StartScene
        from frog.screens.levels.lists import YOURS, Bookmark

        bookmark = Bookmark(YOURS, edited) if edited else Bookmark(NEW)
        self._stack.leave(
            partial(StartScene, self._services, bookmark, partial(self.edit, leave=self.editor), after)
        )

    def edit(self, draft: "Draft", leave: Callable[[Path], None] | None = None) -> None:
        """Without `leave`, leaving the editor ends the program."""
        from frog.screens.editor.controller import EditorController, EditorExits

        exits = EditorExits(
            self._try_out, partial(self.editor, None), leave or (lambda _: self._services.quit())
        )
        self._stack.overlay = controller = EditorController(self._services, draft, exits)
        controller.edit()

    def install(self, dropped: Sequence[Path]) -> None:
        """The last is then shown in its list, unless that would end a game or an edit."""
        from frog.content.packs.install import install
        from frog.screens.levels.lists import YOURS, Bookmark
        from frog.tools.editing.library import level_from_drawing

        show: Callable[[], None] | None = None
        for path in dropped:
            try:
                if path.suffix.lower() in _DRAWINGS:
                    show = partial(self.editor, made := level_from_drawing(path))
                    self._services.notify(
                        tr("The drawing is now {name}, under Editor, Yours.", name=plain(made.name))
                    )
                    continue
                installed = install(path, () if is_pack(path) else load_level(path).assets)
                show = partial(self._show_list, Bookmark(YOURS, installed))
                self._services.notify(
                    tr("{name} is installed, under Levels, Yours.", name=plain(installed.name))
                )
            except LevelError as error:
                self._services.notify(tr("Not installed. {problem}", problem=error.problems[0].briefly()))
        if show and not any(scene.holds_work for scene in self._stack.scenes):
            show()

    @cached_property
    def _matches(self) -> "MatchFlow":
        from frog.screens.match.flow import MatchFlow

        return MatchFlow(self._services)

    def _try_out(self, request: PlayRequest) -> None:
        if request.is_match:
            self._matches.try_out(request)
        else:
            self.play(request)

    def _show_map(self, pack: Pack, way_back: Choice | None = None, terms: Terms = AS_USUAL) -> None:
        from frog.screens.campaign.flow import CampaignFlow
        from frog.screens.campaign.worldmap import show_map

        CampaignFlow(self._services, pack, show_map, way_back or (tr("Menu"), self.menu), terms).to_map()

    def _show_list(self, bookmark: "Bookmark") -> None:
        from frog.screens.levels.flow import ListFlow

        ListFlow(self._services, self.play_and_watch, self.open_pack).show(bookmark)

    def _awards(self) -> None:
        from frog.screens.awards.page import AwardsScene

        self._stack.push(AwardsScene(self._services))

    def _settings(self) -> None:
        from frog.screens.settings.scene import SettingsScene

        self._stack.push(SettingsScene(self._services))

    def _resume(self, kept: "KeptGame") -> None:
        from frog.screens.resuming import resume

        resume(self._services, kept)

    def _how_to_play(self) -> None:
        from frog.screens.howto import HowToScene

        self._stack.push(HowToScene(self._services))

    def _open(self, mode: str) -> None:
        if mode == CAMPAIGN:
            self.world_map()
        elif not (request := request_for(catalog.first_level(mode), self._services.notify)):
            return
        elif request.is_match:
            self._matches.open_lobby(request, at_last_board=True)
        else:
            self.play(request)

    def _menu_scene(self) -> Scene:
        from frog.screens.menu.badges import Badge
        from frog.screens.menu.scene import MenuScene
        from frog.screens.players.badge import player_badge

        first, *others = MODES.values()
        second, *rest = [(mode.name, partial(self._open, mode.id)) for mode in others]
        record_key = first.id, level_id(catalog.first_level(first.id))
        return MenuScene(
            self._services,
            start=partial(self._open, first.id),
            resume=self._resume,
            mode=first,
            top_score=lambda: self._services.storage.record(*record_key),
            more=[
                [second],
                rest,  # They share a row, since the column has room for no more.
                [(tr("Levels"), self.levels), (tr("Editor"), self.editor)],
                [(tr("Settings"), self._settings)],
                [(tr("How to Play"), self._how_to_play)],
            ],
            badges=[
                player_badge(self._services),
                Badge(tr("Awards"), "trophy", self._awards),
                Badge(tr("Daily"), "calendar", self.daily),
            ],
        )
