"""The Settings dialog."""

from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_LABELS = {
    "music": "Music",
    "effects": "Effects",
    "fullscreen": "Fullscreen",
    "frame_cap": "Frame cap",
    "shot_guide": "Shot guide",
    "reduced_motion": "Reduced motion",
    "high_contrast": "High-contrast symbols",
    "speed": "Game speed",
}
_TOP = 146


class SettingsScene(ButtonScene):
    is_still = True

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, services.settings
        options = [
            widgets.Option(
                label,
                partial(self._turn, name, 1),
                Box(WIDTH / 2, _TOP + 54 * row, 620, 60),
                22,
                value=partial(self._describe, name),
                turn=partial(self._turn, name),
                can_turn=partial(self._settings.can_turn, name),
            )
            for row, (name, label) in enumerate(_LABELS.items())
        ]
        done = widgets.row([("Done", services.stack.pop)], WIDTH / 2, 636)
        super().__init__(services.sound, [*options, *done], services.stack.pop)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 720, 690))
        canvas.text("Settings", WIDTH / 2, 78, 48, style.GOLD)
        super().draw(canvas)
        if self._settings.speed < 100:
            canvas.text("A slowed game opens levels, but sets no records.", WIDTH / 2, 578, 18, style.MINT)

    def _turn(self, name: str, way: int) -> None:
        self._settings.turn(name, way)
        self._services.apply_settings()

    def _describe(self, name: str) -> str:
        value = getattr(self._settings, name)
        if isinstance(value, bool):
            return "On" if value else "Off"
        return f"{value}%" if name != "frame_cap" else str(value or "Display")
