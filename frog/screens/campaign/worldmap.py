"""The map of the campaign: a world of six levels at a time, strung along a channel."""

import dataclasses
import math
from functools import cache, partial
from pathlib import Path

from frog.content.levelfile.read import load_level
from frog.content.packs import catalog
from frog.core.geometry import WIDTH
from frog.core.level import MarbleLevel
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
from frog.screens.campaign.flow import LEVELS_A_WORLD, CampaignFlow
from frog.screens.dialog import ButtonScene
from frog.screens.levels import cards
from frog.system.paths import RESOURCES

WORLDS = (
    ("pond", "The Pond"),
    ("temple", "Temple Ruins"),
    ("swamp", "Firefly Swamp"),
    ("frost", "Frosty Spring"),
)
_PLACES = (250, 205), (620, 205), (990, 205), (1060, 465), (705, 465), (350, 465)
_BUTTON_ROW = 660
_HOW_TO_OPEN_ENDLESS = "Win a board, and you can play it without end."


@cache
def _scenery(world: int) -> MarbleLevel:
    level = load_level(RESOURCES / "map.json")
    assert isinstance(level, MarbleLevel)
    return dataclasses.replace(level, theme=WORLDS[world][0])


class MapScene(ButtonScene):
    def __init__(self, journey: CampaignFlow, world: int | None = None, endless: bool = False) -> None:
        self._endless = endless
        self._journey, services = journey, journey.services
        self._campaign = journey.campaign
        self._world = journey.levels.index(journey.current) // LEVELS_A_WORLD if world is None else world
        self._worlds = math.ceil(len(journey.levels) / LEVELS_A_WORLD)
        self._all_stars = sum(map(journey.stars, journey.levels))
        paths = journey.levels[self._world * LEVELS_A_WORLD :][:LEVELS_A_WORLD]
        self._cards = [self._card(path, *place) for path, place in zip(paths, _PLACES, strict=False)]

        verb = "Continue" if self._campaign.level else "Begin"
        go_on = f"{verb} {catalog.number(journey.current)}", lambda: journey.play(journey.current)
        choices: list[widgets.Choice] = [
            go_on,
            ("Endless", partial(self._go, self._world, not endless)),
            ("Menu", services.to_menu),
        ]
        buttons = widgets.row(choices, WIDTH / 2 + 60, _BUTTON_ROW, 240)
        buttons[1].lit = endless
        buttons += widgets.page_turners(
            self.turn_page, self._world, self._worlds, WIDTH / 2 + 60, _BUTTON_ROW, 406
        )
        super().__init__(services.sound, [*buttons, *self._cards], back=services.to_menu)

        self._level = level = _scenery(self._world)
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
        if 0 <= (world := self._world + way) < self._worlds:
            self._go(world, self._endless)

    def _card(self, path: Path, x: float, y: float) -> cards.Card:
        journey, services = self._journey, self._journey.services
        progress = (
            services.storage.record("endless" if self._endless else "adventure", catalog.level_id(path)),
            journey.stars(path),
        )
        return cards.Card(
            catalog.number(path),
            partial(self._choose, path),
            Box(x, y, cards.WIDTH, cards.HEIGHT),
            thumbnail=services.thumbnails.get(path),
            progress=lambda _: progress,
            locked=not (journey.stars(path) if self._endless else journey.is_open(path)),
        )

    def _choose(self, path: Path) -> None:
        journey = self._journey
        if self._endless and journey.stars(path):
            journey.play_endless(path, partial(self._go, self._world, endless=True))
        elif self._endless:
            journey.services.notify(_HOW_TO_OPEN_ENDLESS)
        elif journey.is_open(path):
            journey.play(path)
        else:
            journey.services.notify("Win the level before it to open this one.")

    def _go(self, world: int, endless: bool) -> None:
        def build() -> MapScene:
            scene = MapScene(self._journey, world, endless)
            scene.buttons.focus_at(self.buttons.focused.box)
            return scene

        self._journey.services.stack.go(build)

    def _distance_reached(self) -> float:
        """The chain on the map rolls as far as the last level that is open."""
        track = self._level.course.tracks[0]
        reached = [card.box[:2] for card in self._cards if not card.locked]
        return track.nearest(reached[-1]) if reached else 0

    def _draw_heading(self, canvas: Canvas) -> None:
        kind = "Endless" if self._endless else f"World {self._world + 1}"
        hud.plate(canvas, WIDTH / 2 - 220, 440)
        canvas.text(f"{kind}: {WORLDS[self._world][1]}", WIDTH / 2, hud.ROW - 1, color=style.GOLD)
        hud.plate(canvas, 6, 196)
        canvas.sprite(Layer.TOP, "star", 54, hud.ROW - 3, 0.4)
        canvas.text(f"{self._all_stars} / {3 * len(self._journey.levels)}", 80, hud.ROW - 1, 24, align=LEFT)
        hud.plate(canvas, WIDTH - 326, 320)
        canvas.sprite(Layer.TOP, "life", WIDTH - 276, hud.ROW - 2, 0.9)
        canvas.text(f"x{self._campaign.lives}", WIDTH - 252, hud.ROW - 1, 24, align=LEFT)
        total = f"Total {style.figure(self._campaign.total)}"
        canvas.text(total, WIDTH - 40, hud.ROW - 1, 22, style.GOLD, align=RIGHT)
