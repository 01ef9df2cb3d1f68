"""A mechanic's controls, shown beside the frog on every board that has it until the player has used them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frog.core.events import Doomed, Ended, Event
from frog.core.geometry import Point
from frog.core.messages import shown
from frog.engine.effects.labels import Label, Labels
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import Card
from frog.marbles.rules.frog import Frog


class Lesson(NamedTuple):
    lines: Sequence[str]
    gamepad_lines: Sequence[str]
    learned_by: frozenset[type[Event]]  # All of them, in one attempt.
    icon: str = ""


@dataclass(frozen=True)
class _Glowing:
    card: Card

    @property
    def size(self) -> Point:
        return self.card.size

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        (width, height), side = self.size, max(canvas.atlas.size("glow"))
        glow = min(1, age) * opacity * (0.75 + 0.25 * canvas.flicker(age * 4))
        stretch = 2 * width / side, 2.8 * height / side
        canvas.sprite(Layer.GROUND, "glow", x, y, stretch=stretch, color=style.GOLD, opacity=glow, glow=True)
        self.card.draw(canvas, x, y, age, opacity)
        plates.frame(canvas, "card-rim", Box(x, y, width + 8, height + 8), opacity=glow, hollow=True)


class Lessons:
    """One at a time, in their order. It adds each that is learned to the HUD's state, by its feature's id."""

    def __init__(
        self, lessons: dict[str, Lesson], labels: Labels, frog: Frog, hud_state: HudState, after: float
    ) -> None:
        learned = hud_state.learned
        self._due = {
            name: each for name, each in lessons.items() if learned is not None and name not in learned
        }
        self._labels, self._frog, self._hud_state, self._wait = labels, frog, hud_state, after
        self._seen: set[type[Event]] = set()
        self._label: Label | None = None
        self._shown: list[str] = []

    def handle(self, event: Event) -> None:
        if not self._due or self._hud_state.learned is None:
            return
        self._seen.add(type(event))
        for name in [name for name, lesson in self._due.items() if lesson.learned_by <= self._seen]:
            self._hud_state.learned.add(name)
            del self._due[name]
        if isinstance(event, Ended | Doomed):
            self._due.clear()

    def update(self, seconds: float) -> None:
        """The card is replaced if the controls, the device in hand or the language change."""
        if not (self._due or self._shown):
            return
        self._wait -= seconds
        lesson = next(iter(self._due.values()), None) if self._wait <= 0 else None
        lines = self._lines(lesson) if lesson else ()
        if (words := [shown(line) for line in lines]) == self._shown:
            return
        self._shown = words
        if self._label:
            self._label.dismiss()
        if lesson:
            cards = Card(lines, 22, icon=lesson.icon), Card(lines, icon=lesson.icon), Card(lines, 16)
            near = self._frog.x, self._frog.y
            self._label = self._labels.add(Label([_Glowing(card) for card in cards], near, math.inf))

    def _lines(self, lesson: Lesson) -> tuple[str, ...]:
        state = self._hud_state
        return tuple(map(state.spell_out, lesson.gamepad_lines if state.on_gamepad() else lesson.lines))
