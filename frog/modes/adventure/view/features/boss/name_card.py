"""The card that names a boss as it enters."""

from typing import Any

from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.effects.labels import Label
from frog.engine.effects.words import legible
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.signs import draw_face

_SECONDS, _PATIENCE = 2.6, 3


class _NameCard:
    """Its face, at the end of a plate with its name."""

    def __init__(self, figure: BossFigure[Any], text_size: float) -> None:
        self._figure, self._text_size = figure, text_size
        self._face = 2.4 * text_size
        self.size = fonts.width(figure.name, text_size) + self._face + 50, self._face

    def draw(self, canvas: Canvas, x: float, y: float, age: float, opacity: float) -> None:
        figure, face, (width, _) = self._figure, self._face, self.size
        plate = Box(x + face / 8, y, width - face / 4, 0.8 * face)
        plates.frame(canvas, "plate", plate, opacity=round(opacity * ease_out(age / 0.2), 1))
        scale = overshoot((age - 0.1) / 0.25)
        color = legible(figure.tint)
        canvas.text(
            figure.name, x + face / 2 - 10, y - 2, self._text_size, color, scale=scale, opacity=opacity
        )
        side = face * overshoot(age / 0.3) * opacity
        draw_face(canvas, figure.boss.kind, (x - width / 2 + face / 2, y), side, -0.12, style.WHITE)


def name_label(figure: BossFigure[Any]) -> Label:
    faces = [_NameCard(figure, size) for size in (style.LARGE, style.BODY)]
    return Label(faces, figure.place(1), _SECONDS, patience=_PATIENCE)
