"""The map of a pack: up to six levels of a world at a time, strung along a channel."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from frog.content.packs.pack import Pack, World
from frog.core.formatting import format_number
from frog.core.geometry import WIDTH
from frog.engine.effects.easing import approach, ease_out
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style, widgets
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import COLORS, Ball
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.view import balls
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.hole import Hole
from frog.modes.loading import first_playable
from frog.saves.progress import Run
from frog.screens.campaign.credits import CreditsScene
from frog.screens.campaign.flow import ENDLESS, CampaignFlow
from frog.screens.dialog import ButtonScene
from frog.screens.levels import cards
from frog.screens.levels.thumbnails import Thumbnail
from frog.screens.play.music import LevelMusic
from frog.screens.scenery import dressed_like, map_level, menu_level

_PLACES = (250, 207), (620, 207), (990, 207), (1052, 475), (708, 475), (364, 475)
_BUTTON_ROW = 660
_HOW_TO_OPEN_ENDLESS = "Win a board, and you can play it without end."
_NEVER_ENDLESS = "Only an Adventure board whose chain rolls can be played without end."


class _Page(NamedTuple):
    """A world has more than one if it has more levels than there are places."""

    number: int
    world: World
    levels: Sequence[Path]


def _pages(pack: Pack) -> list[_Page]:
    return [
        _Page(number, world, world.levels[first : first + len(_PLACES)])
        for number, world in enumerate(pack.worlds, 1)
        for first in range(0, len(world.levels), len(_PLACES))
    ]


def _board_of(world: World) -> MarbleLevel:
    if world.theme:
        return map_level(world.theme)
    first = first_playable(world.levels)
    return dressed_like(
        map_level(first.theme if isinstance(first, MarbleLevel) else menu_level().theme), first
    )


def show_map(flow: CampaignFlow) -> None:
    flow.services.stack.leave(lambda: MapScene(flow, selected=flow.played))


class MapScene(ButtonScene):
    def __init__(
        self, flow: CampaignFlow, page: int | None = None, endless: bool = False, selected: Path | None = None
    ) -> None:
        """With neither a `page` nor a `selected` level, it shows where the run has got to."""
        self._flow, services = flow, flow.services
        self._endless, self._follows_run = endless, page is None and selected is None
        self._pages = _pages(flow.pack)
        self._page = self._page_of(selected or flow.current) if page is None else page
        self._progress = self._saved_progress()
        places = zip(services.thumbnails.show(self._pages[self._page].levels), _PLACES, strict=False)
        self._cards = [self._card(thumbnail, *place) for thumbnail, place in places]
        super().__init__(services.sound, self._lay_out(), back=flow.way_back[1])
        for card in self._cards:
            if card.thumbnail.path == selected:
                self.buttons.focused = card

        self._level = level = _board_of(self._pages[self._page].world)
        self._effects = Effects()
        self._board = AnimatedBoard(level, self._effects)
        self._hole = Hole(holes_of(level.course.tracks, level.frog)[0], level.theme, self._effects)
        self._frog = Frog(level.frog)
        self._figure = FrogFigure(self._frog)
        self._time = 0.0
        self._reach = self._distance_reached()
        self._music = LevelMusic(services, level)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._music.update()
        for part in (self._board, self._figure, self._effects):
            part.update(seconds)
        self._hole.update(seconds, 0)
        for card in self._cards:
            card.update(seconds)
        self._follow_progress()
        x, y = self.buttons.focused.box[:2]
        self._frog.angle = approach(
            self._frog.angle, math.atan2(y - self._frog.y, x - self._frog.x), 8, seconds
        )

    def draw(self, canvas: Canvas) -> None:
        self._board.draw(canvas)
        self._hole.draw(canvas)
        head = self._reach * ease_out(self._time / 1.4)
        for place in range(math.ceil(head + 0.5)):
            ball = Ball(COLORS[place * 7 // 5 % 4], head - place)
            balls.draw_on_track(canvas, self._level.course, ball, 1, face_up_at=self._reach - place)
        self._figure.draw(canvas, None, 0)
        self._effects.draw(canvas)
        super().draw(canvas)
        self._draw_heading(canvas)
        if self._endless and all(card.locked for card in self._cards):
            plates.caption(canvas, _HOW_TO_OPEN_ENDLESS, WIDTH / 2, 341)

    def turn_page(self, way: int) -> None:
        if len(self._pages) > 1:
            self._go((self._page + way) % len(self._pages), self._endless)

    def _page_of(self, path: Path) -> int:
        return next(index for index, page in enumerate(self._pages) if path in page.levels)

    def _saved_progress(self) -> tuple[Run, list[int]]:
        """The run, and each level's stars."""
        return self._flow.run, self._flow.progress.stars()

    def _follow_progress(self) -> None:
        """Progress can arrive while the map is open, when the save file was locked."""
        if (progress := self._saved_progress()) == self._progress:
            return
        self._progress = progress
        self.buttons.replace(self._lay_out())
        self._reach, self._time = self._distance_reached(), 0
        if self._follows_run and self._page_of(self._flow.current) != self._page:
            self._show(partial(MapScene, self._flow))

    def _lay_out(self) -> list[widgets.Button]:
        flow, current = self._flow, self._flow.current
        for card in self._cards:
            path = card.thumbnail.path
            card.locked = not (self._can_be_endless(card.thumbnail) if self._endless else flow.is_open(path))
        verb = "Continue" if flow.run.level else "Begin"
        choices: list[widgets.Choice] = [
            (
                f"{verb} {flow.pack.number(current)}" if flow.pack.worlds[1:] else verb,
                partial(flow.play, current),
            ),
            ("Endless", partial(self._go, self._page, not self._endless)),
            ("About", lambda: flow.services.stack.push(CreditsScene(flow.services, flow.pack))),
            flow.way_back,
        ]
        x = WIDTH / 2 + 110
        buttons = widgets.row(choices, x, _BUTTON_ROW, 216)
        buttons[1].lit = self._endless
        arrows = widgets.page_turners(self.turn_page, self._page, len(self._pages), x, _BUTTON_ROW, 476)
        return [*buttons, *arrows, *self._cards]

    def _card(self, thumbnail: Thumbnail, x: float, y: float) -> cards.Card:
        return cards.Card(
            self._flow.pack.number(thumbnail.path),
            partial(self._choose, thumbnail),
            Box(x, y, cards.WIDTH, cards.SHORT_HEIGHT),
            thumbnail=thumbnail,
            storage=self._flow.services.storage,
            variant=ENDLESS if self._endless else "",
        )

    def _can_be_endless(self, thumbnail: Thumbnail) -> bool:
        if not self._flow.progress.is_won(thumbnail.path):
            return False
        thumbnail.read()
        return thumbnail.level is not None and ENDLESS in thumbnail.level.variants

    def _choose(self, thumbnail: Thumbnail) -> None:
        flow, path = self._flow, thumbnail.path
        if self._endless and self._can_be_endless(thumbnail):
            come_back = partial(MapScene, flow, endless=True, selected=path)
            flow.play_endless(path, partial(flow.services.stack.go, come_back))
        elif self._endless:
            flow.services.notify(_NEVER_ENDLESS if flow.progress.is_won(path) else _HOW_TO_OPEN_ENDLESS)
        elif flow.is_open(path) or thumbnail.error:  # Playing a broken one says what is wrong.
            flow.play(path)
        else:
            flow.services.notify("Win the level before it to open this one.")

    def _go(self, page: int, endless: bool) -> None:
        self._show(partial(MapScene, self._flow, page, endless))

    def _show(self, build: Callable[[], "MapScene"]) -> None:
        """Another view of the map, with the focus where it is now."""

        def with_focus() -> MapScene:
            scene = build()
            scene.buttons.focus_at(self.buttons.focused.box)
            return scene

        self._flow.services.stack.go(with_focus)

    def _distance_reached(self) -> float:
        """The chain on the map rolls as far as the last level that is open."""
        track = self._level.course.tracks[0]
        reached = [card.box[:2] for card in self._cards if not card.locked]
        return track.nearest(reached[-1]) if reached else 0

    def _draw_heading(self, canvas: Canvas) -> None:
        page, (run, stars) = self._pages[self._page], self._progress
        pack = self._flow.pack
        kind = "Endless" if self._endless else f"World {page.number}" if pack.worlds[1:] else pack.name
        title = f"{kind}: {page.world.name}" if page.world.name else kind
        hud.plate(canvas, WIDTH / 2 - 260, 520)
        size = max(20, fonts.size_to_fit(title, style.BODY, 450))
        canvas.text(title, WIDTH / 2, hud.ROW - 1, size, style.GOLD, room=450)
        count = f"{sum(stars)} / {3 * len(stars)}"
        hud.plate(canvas, 6, max(196, fonts.width(count, 24) + 112))
        canvas.sprite(Layer.TOP, "star", 54, hud.ROW - 3, 0.4)
        canvas.text(count, 80, hud.ROW - 1, 24, align=LEFT)
        hud.plate(canvas, WIDTH - 326, 320)
        canvas.sprite(Layer.TOP, "life", WIDTH - 276, hud.ROW - 2, 0.9)
        canvas.text(f"x{run.lives}", WIDTH - 252, hud.ROW - 1, 24, align=LEFT)
        total = f"Total {format_number(run.total)}"
        canvas.text(total, WIDTH - 40, hud.ROW - 1, 22, style.GOLD, align=RIGHT)
