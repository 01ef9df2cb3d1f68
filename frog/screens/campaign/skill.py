"""The choice between Easy, Normal and Hard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.core.skill import SKILL_NAMES, Skill
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.campaign.flow import CampaignFlow
from frog.screens.dialog import ButtonScene

_LINES = {
    Skill.EASY: tr("A slower chain, fewer colors and endless lives."),
    Skill.NORMAL: tr("Every board just as it was made."),
    Skill.HARD: tr("A faster chain, and fewer power-ups."),
}
_PANEL = Box(WIDTH / 2, HEIGHT / 2, 980, 560)
_CARD_WIDTH, _CARD_HEIGHT, _ROOM = 290, 312, 232
_WOOD = {"button": (205, 200, 200), "button-pressed": (160, 150, 150)}


@dataclass(eq=False, kw_only=True)
class _SkillCard(Button):
    skill: Skill

    def draw(self, canvas: Canvas, art: str) -> None:
        x, y = self.box.x, self.box.y + (2 if art == "button-pressed" else 0)
        plates.frame(canvas, "card", self.box._replace(y=y), _WOOD.get(art, style.WHITE))
        if is_focused := art == "button-focus":
            plates.frame(canvas, "card-rim", self.box, hollow=True)
        plates.frame(canvas, "card-well", Box(x, y - 64, _ROOM + 20, 146))
        canvas.sprite(Layer.TOP, f"skill-{self.skill}", x, y - 64, 0.92 if art == "button" else 1)
        canvas.fitted_text(self.label, x, y + 38, 34, style.GOLD if is_focused else style.CREAM, room=_ROOM)
        for row, line in enumerate(fonts.balanced(_LINES[self.skill], 18, _ROOM, 3)):
            canvas.text(line, x, y + 76 + 23 * row, 18)


class SkillScene(ButtonScene):
    def __init__(self, flow: CampaignFlow, then: Callable[[], None]) -> None:
        """`then` follows a choice. Going back makes none."""
        self._flow, self._then, stack = flow, then, flow.services.stack
        cards = [
            _SkillCard(
                SKILL_NAMES[skill],
                partial(self._choose, skill),
                Box(WIDTH / 2 + (_CARD_WIDTH + 4) * (place - 1), 376, _CARD_WIDTH, _CARD_HEIGHT),
                skill=skill,
            )
            for place, skill in enumerate(SKILL_NAMES)
        ]
        back = Button(tr("Back"), stack.pop, Box(WIDTH / 2, 572, 200, 62), 24)
        super().__init__(flow.services.sound, [*cards, back], stack.pop)
        self.buttons.focused = next(card for card in cards if card.skill is flow.skill)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", _PANEL)
        canvas.text(tr("How big a splash?"), WIDTH / 2, 148, 44, style.GOLD, room=880)
        words = tr("Change it on the map whenever you like. Boards stay open on all three.")
        canvas.fitted_text(words, WIDTH / 2, 194, style.SMALL, style.MINT, room=880)
        super().draw(canvas)

    def _choose(self, skill: Skill) -> None:
        self._flow.choose_skill(skill)
        self._flow.services.stack.pop()
        self._then()
