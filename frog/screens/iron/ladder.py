"""Iron Frog's own screen: its boards on a chain, how far the run has come, and the best so far."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from frog.core.formatting import format_number
from frog.core.geometry import WIDTH, Point, Rgb, between, clamp, direction
from frog.core.messages import tr
from frog.core.skill import SKILL_NAMES, Skill
from frog.engine.effects.easing import hump, smooth
from frog.engine.effects.effects import RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import CENTER, LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.campaign.flow import CampaignFlow
from frog.screens.campaign.journey.chart import landmark_icon
from frog.screens.campaign.journey.painting import Sight
from frog.screens.campaign.journey.places import Journey, Land
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.dialog import ButtonScene, Question
from frog.screens.iron.progress import IronProgress

_HEADING = Box(WIDTH / 2, 122, 1020, 196)
_TEXT_LEFT, _ROOM = 372, 740
_EDGE, _BOARD_Y, _BOSS_Y = 84, 502, 368
_BOARD_SIZE, _BOSS_SIZE = 0.62, 1.08  # Of a shield.
_SHIELD_RADIUS, _LINK = 61, 23
_HOP_AT, _HOP_SECONDS = 0.45, 0.6
_DUSK = 0.45
_TO_COME = 150, 155, 175


class LadderCallbacks(NamedTuple):
    play: Callable[[], None]
    give_up: Callable[[], None]
    leave: Callable[[], None]


class _Stage(NamedTuple):
    at: Point
    land: Land
    is_boss: bool
    number: str

    @property
    def size(self) -> float:
        return _BOSS_SIZE if self.is_boss else _BOARD_SIZE

    @property
    def perch(self) -> Point:
        return self.at[0], self.at[1] - _SHIELD_RADIUS * self.size - 30


class LadderScene(ButtonScene):
    def __init__(
        self, campaign: CampaignFlow, progress: IronProgress, callbacks: LadderCallbacks, has_advanced: bool
    ) -> None:
        """With `has_advanced`, the frog hops on from the board that it has just won."""
        self._campaign, self._progress, self._callbacks = campaign, progress, callbacks
        self._services, journey = campaign.services, Journey(campaign.pack)
        pitch = (WIDTH - 2 * _EDGE - 20) / max(1, len(progress.boards) - 1)
        self._stages = []
        for index, path in enumerate(progress.boards):
            land = journey.place_of(path).land
            is_boss = path == land.world.levels[-1]
            at = _EDGE + pitch * index, _BOSS_Y if is_boss else _BOARD_Y
            self._stages.append(_Stage(at, land, is_boss, campaign.pack.number(path)))
        self._sight = Sight(theme=journey.lands[-1].look.theme)
        self._scenery, self._effects = Scenery(self._services.notify), Effects()
        self._time, self._hops = 0.0, has_advanced
        self._read()
        super().__init__(self._services.sound, self._controls(), callbacks.leave)
        self._services.sound.play_music(self._sight.theme)

    def update(self, seconds: float) -> None:
        if self._seen != self._saves():
            self._lay_out()
        before, self._time = self._time, self._time + seconds
        if self._hops and self._run and before < _HOP_AT + _HOP_SECONDS <= self._time:
            self._services.sound.play("star")
            for spray in (RING, STARS, STARS, TWINKLES):
                self._effects.emit(spray, *self._stages[self._won].at, style.GOLD, 1.6)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        with canvas.dimmed(_DUSK):
            self._scenery.draw(canvas, [(self._sight, 0)], self._time)
        canvas.draw_cached(self._draw_chain, self._won)
        for index, stage in enumerate(self._stages):
            self._draw_stage(canvas, stage, index)
        self._draw_heading(canvas)
        self._draw_frog(canvas)
        self._effects.draw(canvas)
        super().draw(canvas)

    def _saves(self) -> tuple[int, bool]:
        """A best score shows only once it is written."""
        return self._services.storage.revision, self._services.storage.settled

    def _read(self) -> None:
        self._seen, self._run = self._saves(), self._progress.run
        self._won = self._run.boards_won if self._run else 0
        self._skill = Skill(self._run.skill) if self._run else self._campaign.skill
        self._best = self._progress.best(self._skill)

    def _lay_out(self) -> None:
        self._read()
        self.buttons.replace(self._controls())

    def _controls(self) -> list[Button]:
        callbacks = self._callbacks
        first = (
            [(tr("Continue"), callbacks.play), (tr("Give up"), self._ask)]
            if self._run
            else [(tr("Begin"), callbacks.play)]
        )
        return widgets.row([*first, (tr("Map"), callbacks.leave)], WIDTH / 2, 668, 240)

    def _ask(self) -> None:
        choices = (tr("Keep going"), lambda: None), (tr("Give up"), self._give_up)
        self._services.stack.push(Question(self._services, tr("Give up this run?"), choices))

    def _give_up(self) -> None:
        self._callbacks.give_up()
        self._lay_out()

    def _draw_heading(self, canvas: Canvas) -> None:
        plates.frame(canvas, "map-board", _HEADING)
        breath = 0.015 * canvas.flicker(2.2 * self._time)
        canvas.sprite(Layer.TOP, "iron-frog", 254, 122 - 75 * breath, 0.88, stretch=(1 - breath, 1 + breath))
        _write(canvas, tr("Iron Frog"), 72, 50, style.GOLD)
        _write(
            canvas,
            tr("The last board before each boss, and the boss. One life, and no restarts."),
            122,
            21,
            style.MINT,
        )
        count, (boards, score) = len(self._stages), self._best
        badges: list[tuple[str, tuple[str, float] | None]] = [(SKILL_NAMES[self._skill], None)]
        if self._run:
            badges.append((tr("{won} of {count} won", won=self._won, count=count), ("iron-face", 0.4)))
            badges.append((tr("Total {total}", total=format_number(self._run.total)), None))
        if boards or score:
            badges.append((tr("Best: {total} of {count}", total=boards, count=count), ("crown", 0.55)))
            badges.append((format_number(score), ("crown", 0.55)))
        left = float(_TEXT_LEFT)
        for words, icon in badges:
            words = fonts.shortened(words, 17, 150)
            plates.badge(canvas, words, icon, left, 172, LEFT)
            left += fonts.width(words, 17) + (62 if icon else 34)

    def _draw_chain(self, canvas: Canvas, won: int) -> None:
        for index, (start, end) in enumerate(pairwise(stage.at for stage in self._stages)):
            angle, links = direction(start, end), int(math.dist(start, end) / _LINK)
            for link in range(links):
                at = between(start, end, (link + 0.5) / links)
                color = style.GOLD if index < won else style.WHITE
                canvas.sprite(Layer.TOP, "iron-link", *at, angle=angle, color=color)

    def _draw_stage(self, canvas: Canvas, stage: _Stage, index: int) -> None:
        (x, y), is_won, boss = stage.at, index < self._won, stage.land.boss
        if index == self._won:
            glow = 4.2 * stage.size * (1 + 0.06 * canvas.flicker(3 * self._time))
            canvas.sprite(Layer.TOP, "glow", x, y, glow, color=style.GOLD, glow=True)
        canvas.sprite(Layer.TOP, "iron-shield-won" if is_won else "iron-shield", x, y, stage.size)
        tint = style.WHITE if index <= self._won or not self._run else _TO_COME
        if stage.is_boss and boss:
            sway = 0 if is_won else 0.04 * canvas.flicker(1.1 * self._time + index)
            for art in (boss.portrait, f"{boss.portrait}-beaten")[: 1 + is_won]:
                canvas.sprite(Layer.TOP, art, x, y - 6, 0.46, angle=sway - 0.15 * is_won, color=tint)
        else:
            icon = landmark_icon(stage.land.look.theme)
            canvas.sprite(Layer.TOP, icon, x, y, 60 / max(canvas.atlas.size(icon)), color=tint)
        foot = y + _SHIELD_RADIUS * stage.size + 10
        is_best = index + 1 == self._best.boards
        plates.badge(canvas, stage.number, ("crown", 0.55) if is_best else None, x, foot, CENTER)

    def _draw_frog(self, canvas: Canvas) -> None:
        """It sits on the rim of the board that comes next."""
        hops = self._hops and self._won and not canvas.settings.reduced_motion
        part = clamp((self._time - _HOP_AT) / _HOP_SECONDS) if hops else 1
        x, y = between(self._stages[max(0, self._won - 1)].perch, self._stages[self._won].perch, smooth(part))
        canvas.sprite(Layer.TOP, "iron-frog", x, y - 70 * hump(part), 0.4)


def _write(canvas: Canvas, words: str, y: float, size: float, color: Rgb) -> None:
    canvas.fitted_text(words, _TEXT_LEFT, y, size, color, align=LEFT, room=_ROOM)
