"""The map of the campaign: up to six levels of a world at a time, strung along a channel."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from frog.content.packs import catalog
from frog.content.packs.campaign import Campaign, World
from frog.core.formatting import format_number
from frog.core.geometry import WIDTH
from frog.engine.effects.easing import approach, ease_out
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import hud, plates, style, widgets
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import COLORS, Ball
from frog.marbles.rules.shooter import Frog
from frog.marbles.view import balls
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.hole import Hole
from frog.screens.campaign.flow import ENDLESS, CampaignFlow
from frog.screens.dialog import ButtonScene
from frog.screens.levels import cards
from frog.screens.scenery import map_level

_PLACES = (250, 205), (620, 205), (990, 205), (1060, 465), (705, 465), (350, 465)
_BUTTON_ROW = 660
_HOW_TO_OPEN_ENDLESS = "Win a board, and you can play it without end."


class _Page(NamedTuple):
    """A world has more than one if it has more levels than there are places."""

    number: int
    world: World
    levels: Sequence[Path]


def _pages(campaign: Campaign) -> list[_Page]:
    return [
        _Page(number, world, world.levels[first : first + len(_PLACES)])
        for number, world in enumerate(campaign.worlds, 1)
        for first in range(0, len(world.levels), len(_PLACES))
    ]


class MapScene(ButtonScene):
    def __init__(self, flow: CampaignFlow, page: int | None = None, endless: bool = False) -> None:
        self._endless = endless
        self._flow, services = flow, flow.services
        self._run, self._stars, current = flow.run, flow.all_stars(), flow.current
        self._pages = _pages(flow.campaign)
        if page is None:
            page = next(index for index, each in enumerate(self._pages) if current in each.levels)
        self._page, paths = page, self._pages[page].levels
        self._cards = [self._card(path, *place) for path, place in zip(paths, _PLACES, strict=False)]

        verb = "Continue" if self._run.level else "Begin"
        go_on = f"{verb} {flow.campaign.number(current)}", lambda: flow.play(current)
        choices: list[widgets.Choice] = [
            go_on,
            ("Endless", partial(self._go, self._page, not endless)),
            ("Menu", services.to_menu),
        ]
        buttons = widgets.row(choices, WIDTH / 2 + 60, _BUTTON_ROW, 240)
        buttons[1].lit = endless
        buttons += widgets.page_turners(
            self.turn_page, self._page, len(self._pages), WIDTH / 2 + 60, _BUTTON_ROW, 406
        )
        super().__init__(services.sound, [*buttons, *self._cards], back=services.to_menu)

        self._level = level = map_level(self._pages[page].world.theme)
        self._effects = Effects()
        self._board = AnimatedBoard(level, self._effects)
        self._hole = Hole(level.course.tracks[0], level.theme, self._effects)
        self._frog = Frog(level.frog)
        self._figure = FrogFigure(self._frog)
        self._time = 0.0
        self._reach = self._distance_reached()
        services.sound.play_music(level.theme)

    def update(self, seconds: float) -> None:
        self._time += seconds
        for part in (self._board, self._figure, self._effects):
            part.update(seconds)
        self._hole.update(seconds, 0)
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
            plates.caption(canvas, _HOW_TO_OPEN_ENDLESS, WIDTH / 2, 335)

    def turn_page(self, way: int) -> None:
        if 0 <= (page := self._page + way) < len(self._pages):
            self._go(page, self._endless)

    def _card(self, path: Path, x: float, y: float) -> cards.Card:
        flow, services = self._flow, self._flow.services
        progress = (
            services.storage.record(ENDLESS if self._endless else flow.campaign.mode, catalog.level_id(path)),
            flow.stars(path),
        )
        return cards.Card(
            flow.campaign.number(path),
            partial(self._choose, path),
            Box(x, y, cards.WIDTH, cards.HEIGHT),
            thumbnail=services.thumbnails.get(path),
            progress=lambda _: progress,
            locked=not (flow.stars(path) if self._endless else flow.is_open(path)),
        )

    def _choose(self, path: Path) -> None:
        flow = self._flow
        if self._endless and flow.stars(path):
            flow.play_endless(path, partial(self._go, self._page, endless=True))
        elif self._endless:
            flow.services.notify(_HOW_TO_OPEN_ENDLESS)
        elif flow.is_open(path):
            flow.play(path)
        else:
            flow.services.notify("Win the level before it to open this one.")

    def _go(self, page: int, endless: bool) -> None:
        def build() -> MapScene:
            scene = MapScene(self._flow, page, endless)
            scene.buttons.focus_at(self.buttons.focused.box)
            return scene

        self._flow.services.stack.go(build)

    def _distance_reached(self) -> float:
        """The chain on the map rolls as far as the last level that is open."""
        track = self._level.course.tracks[0]
        reached = [card.box[:2] for card in self._cards if not card.locked]
        return track.nearest(reached[-1]) if reached else 0

    def _draw_heading(self, canvas: Canvas) -> None:
        page = self._pages[self._page]
        kind = "Endless" if self._endless else f"World {page.number}"
        hud.plate(canvas, WIDTH / 2 - 220, 440)
        canvas.text(f"{kind}: {page.world.name}", WIDTH / 2, hud.ROW - 1, color=style.GOLD)
        hud.plate(canvas, 6, 196)
        canvas.sprite(Layer.TOP, "star", 54, hud.ROW - 3, 0.4)
        canvas.text("{} / {}".format(*self._stars), 80, hud.ROW - 1, 24, align=LEFT)
        hud.plate(canvas, WIDTH - 326, 320)
        canvas.sprite(Layer.TOP, "life", WIDTH - 276, hud.ROW - 2, 0.9)
        canvas.text(f"x{self._run.lives}", WIDTH - 252, hud.ROW - 1, 24, align=LEFT)
        total = f"Total {format_number(self._run.total)}"
        canvas.text(total, WIDTH - 40, hud.ROW - 1, 22, style.GOLD, align=RIGHT)
