"""The end of a whole Iron Frog run: the bosses give in one by one, and the frog turns to iron."""

from collections.abc import Sequence
from random import Random

from frog.core.formatting import format_clock, format_number
from frog.core.geometry import WIDTH, Rgb, clamp
from frog.core.messages import tr
from frog.core.skill import SKILL_NAMES, Skill
from frog.engine.effects.easing import hump, overshoot
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.screens.campaign import figures
from frog.screens.campaign.flow import CampaignFlow
from frog.screens.campaign.gathering import SEATS, STAGE
from frog.screens.campaign.journey.painting import Sight
from frog.screens.campaign.journey.places import Journey
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.dialog import ButtonScene
from frog.screens.iron.progress import IronRun

_FIRST_BOSS, _BOSS_SECONDS = 0.6, 0.45
_BURST_SECONDS = 0.4
_HEADING = Box(WIDTH / 2, 128, 940, 212)
_COLUMN = 172


class IronEndingScene(ButtonScene):
    def __init__(self, campaign: CampaignFlow, run: IronRun, choices: Sequence[Choice]) -> None:
        services, lands = campaign.services, Journey(campaign.pack).lands
        self._sound, self._bosses = services.sound, [land.boss for land in lands if land.boss][: len(SEATS)]
        self._figures = (
            (tr("Score"), format_number(run.total)),
            (tr("Time"), format_clock(run.seconds)),
            (tr("Balls popped"), format_number(run.balls_popped)),
            (tr("Best combo"), f"x{run.best_combo}"),
            (tr("Skill"), SKILL_NAMES[Skill(run.skill)]),
        )
        self._sight = Sight(theme=lands[-1].look.theme, stage=STAGE)
        self._scenery, self._effects, self._random = Scenery(services.notify), Effects(), Random()
        self._time = 0.0
        self._forged_at = self._next_burst = _FIRST_BOSS + _BOSS_SECONDS * (len(self._bosses) + 1)
        super().__init__(services.sound, widgets.row(choices, WIDTH / 2, 674, 200), choices[-1][1])
        services.sound.play_music(self._sight.theme)

    def update(self, seconds: float) -> None:
        before, self._time = self._time, self._time + seconds
        for index, boss in enumerate(self._bosses):
            if before < _FIRST_BOSS + _BOSS_SECONDS * index <= self._time:
                self._sound.play(boss.hurt_sound, volume=0.6)
                for spray in (RING, STARS):
                    self._effects.emit(spray, *SEATS[index], boss.tint, 1.8)
        if before < self._forged_at <= self._time:
            self._sound.play("record")
            for spray in (FLASH, RING, STARS, STARS, STARS, TWINKLES):
                self._effects.emit(spray, *STAGE[:2], style.WHITE, 3.5)
        if self._time > self._next_burst:
            self._next_burst = self._time + _BURST_SECONDS
            at = self._random.uniform(60, WIDTH - 60), self._random.uniform(240, 420)
            for spray in (FLASH, RING, STARS, STARS, TWINKLES):
                self._effects.emit(spray, *at, self._random.choice((style.GOLD, style.FOAM)), 1.3)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        time, (x, y, _), is_still = self._time, STAGE, canvas.settings.reduced_motion
        self._scenery.draw(canvas, [(self._sight, 0)], time)
        for index, boss in enumerate(self._bosses):
            if (age := time - _FIRST_BOSS - _BOSS_SECONDS * index) > 0:
                size = 0.62 * (1 if is_still else overshoot(age / 0.4))
                figures.draw_boss(canvas, boss, SEATS[index], size, time + index, "beaten")
        if (age := time - self._forged_at) < 0:
            figures.draw_frog(canvas, (x, y - 36), 1, time, is_talking=False)
        else:
            glow = 6 + 0.4 * canvas.flicker(2 * time)
            canvas.sprite(Layer.TOP, "glow", x, y - 30, glow, color=style.GOLD, opacity=0.6, glow=True)
            hop = 0 if is_still else 22 * hump(age % 1.8 / 0.45)
            canvas.sprite(Layer.TOP, "iron-frog", x, y - 44 - hop, 1 + 0.15 * overshoot(age / 0.4))
        self._effects.draw(canvas)
        if age > 0:
            self._draw_heading(canvas, clamp(age / 0.4))
        super().draw(canvas)

    def _draw_heading(self, canvas: Canvas, opacity: float) -> None:
        def write(words: str, x: float, y: float, size: float, color: Rgb, room: float) -> None:
            canvas.fitted_text(words, x, y, size, color, room=room, opacity=opacity)

        plates.frame(canvas, "map-board", _HEADING, opacity=opacity)
        write(tr("You are the Iron Frog!"), WIDTH / 2, 72, 48, style.GOLD, 860)
        write(
            tr("Every boss in a row, and not one ball was swallowed."), WIDTH / 2, 120, 21, style.CREAM, 860
        )
        for column, (name, value) in enumerate(self._figures):
            x = WIDTH / 2 + _COLUMN * (column - (len(self._figures) - 1) / 2)
            write(value, x, 168, 30, style.GOLD, _COLUMN - 12)
            write(name, x, 199, 17, style.MINT, _COLUMN - 12)
