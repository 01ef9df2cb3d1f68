"""The ending's first scene: the bosses come to the frog's party, and each has a last word."""

import math
from collections.abc import Sequence
from random import Random

from frog.content.packs.pack import Pack
from frog.core.geometry import WIDTH, clamp
from frog.core.messages import shown, tr
from frog.engine.audio.sound import Sound
from frog.engine.effects.easing import hump, overshoot
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import COLORS
from frog.marbles.view.colors import bright
from frog.modes.frontend import Character
from frog.screens.campaign import figures, speech

STAGE = 640, 410, 120
# In an order in which no guest's words cover one who came before.
SEATS = (390, 530), (890, 530), (135, 520), (1145, 520), (280, 364), (1000, 364)
_GUEST_SIZE = 0.68
_FIRST_ARRIVAL = 1.6
_SILENT_TURN, _READING_PACE = 0.5, 24  # Seconds; and characters a second.
_BURST_SECONDS = 0.45
_MARBLES, _PENNANTS = 16, 28
_ROOM = 960
_LOWEST_NAME = 620  # Above the buttons.


class Gathering:
    def __init__(self, pack: Pack, guests: Sequence[tuple[Character, str]], sound: Sound) -> None:
        """Each guest comes with its farewell, if it has one."""
        self._title = pack.ending_title or tr("The end")
        credit = tr("{name}, by {author}", name=pack.name, author=pack.author) if pack.author else pack.name
        self._text = pack.ending_text or credit
        self._guests, self._sound = guests, sound
        self._turns = [_FIRST_ARRIVAL]  # When each guest arrives, and then when the last has spoken.
        for _, words in guests:
            self._turns.append(
                self._turns[-1] + (1.4 + len(shown(words)) / _READING_PACE if words else _SILENT_TURN)
            )
        self._effects, self._random = Effects(), Random()
        self._time = self._next_burst = 0.0
        self.seconds = self._turns[-1] + 3 + len(self._text) / _READING_PACE / 2

    def update(self, seconds: float) -> None:
        before, self._time = self._time, self._time + seconds
        for (boss, _), seat, turn in zip(self._guests, SEATS, self._turns, strict=False):
            if before < turn <= self._time:
                self._sound.play(boss.entrance_sound, volume=0.6)
                for spray in (RING, STARS, STARS, TWINKLES):
                    self._effects.emit(spray, *seat, boss.tint, 1.8)
        if self._time > self._next_burst:
            self._next_burst = self._time + _BURST_SECONDS
            at = self._random.uniform(60, WIDTH - 60), self._random.uniform(60, 300)
            color = bright(self._random.choice(COLORS))
            for spray in (FLASH, RING, STARS, STARS, TWINKLES):
                self._effects.emit(spray, *at, color, 1.3)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        time, is_still = self._time, canvas.settings.reduced_motion
        self._draw_marbles(canvas, 0 if is_still else time)
        self._effects.draw(canvas)
        self._draw_bunting(canvas)
        hop = 0 if is_still else 22 * hump(time % 1.5 / 0.45)
        figures.draw_frog(canvas, (STAGE[0], STAGE[1] - 36 - hop), 0.92, time, is_talking=hop > 0)
        for index, ((boss, _), (x, y)) in enumerate(zip(self._guests, SEATS, strict=False)):
            if (age := time - self._turns[index]) > 0:
                size = _GUEST_SIZE * (1 if is_still else overshoot(age / 0.4))
                figures.draw_boss(canvas, boss, (x, y), size, 1.6 * time + index, "party")
        self._draw_heading(canvas)
        for index, ((boss, words), (x, y)) in enumerate(zip(self._guests, SEATS, strict=False)):
            if words and self._turns[index] + 0.3 < time < self._turns[index + 1]:
                speech.draw_name(canvas, boss, x, min(y + 112, _LOWEST_NAME), style.SMALL)
                age, outward = time - self._turns[index] - 0.3, -1 if x < WIDTH / 2 else 1
                speech.draw_bubble(canvas, words, (x, y - 70), outward, age, 22, 380)

    def _draw_marbles(self, canvas: Canvas, time: float) -> None:
        x, y, radius = STAGE
        for index in range(int(_MARBLES * clamp(self._time))):
            turn = 0.35 * time + index * math.tau / _MARBLES
            at = x + (radius + 18) * math.cos(turn), y + (radius + 18) * math.sin(turn)
            canvas.ball(COLORS[index % len(COLORS)], *at, 36, heading=turn + math.pi / 2, rolled=0.5 * time)

    def _draw_bunting(self, canvas: Canvas) -> None:
        for index in range(_PENNANTS):
            along = (index + 0.5) % (_PENNANTS / 4) / (_PENNANTS / 4) * 2 - 1  # Across one of four swags.
            at = (index + 0.5) * WIDTH / _PENNANTS, 26 - 26 * along**2
            angle = -0.32 * along + 0.06 * canvas.flicker(2 * self._time + index)
            color = bright(COLORS[index % len(COLORS)])
            canvas.sprite(Layer.TOP, "story-pennant", *at, 1.2, angle=angle, color=color)

    def _draw_heading(self, canvas: Canvas) -> None:
        size = max(30, fonts.size_to_fit(self._title, 46, _ROOM))
        lines = fonts.balanced(self._text, style.SMALL, _ROOM, 5)
        widest = max(fonts.width(self._title, size), *(fonts.width(line, style.SMALL) for line in lines))
        height = 96 + 25 * len(lines)
        plates.frame(canvas, "map-board", Box(WIDTH / 2, 40 + height / 2, min(widest, _ROOM) + 90, height))
        canvas.text(self._title, WIDTH / 2, 82, size, style.GOLD, room=_ROOM)
        for row, line in enumerate(lines):
            canvas.text(line, WIDTH / 2, 125 + 25 * row, style.SMALL, style.MINT)
