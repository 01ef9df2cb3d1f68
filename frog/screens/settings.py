"""The Settings dialog."""

from dataclasses import dataclass
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.screens.afresh import StartAfreshScene
from frog.screens.dialog import ButtonScene
from frog.screens.menu import MenuScene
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
_X = WIDTH / 2
_HEAD, _FOOT = 96, 128  # Of the panel: the title is above the rows, and a note and Done are below.
_ROW = 54  # From one row to the next, if there is room.
_TALLEST = HEIGHT - 16


@dataclass(eq=False, kw_only=True)
class _ActionRow(widgets.Button):
    """A button that lines up with the options."""

    heading: str

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        x, y, half = self.box.x, self.box.y - 2, self.box.width / 2
        canvas.text(self.heading, x - half + 36, y, self.size, align=LEFT)
        canvas.text(self.label, x + half - 130, y, self.size, style.GOLD)


class SettingsScene(ButtonScene):
    is_still = True

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, services.settings
        # Only from the menu: a game under way would save its score and its run again.
        can_erase = isinstance(services.stack.top, MenuScene)
        count = len(_LABELS) + can_erase
        pitch = min(_ROW, (_TALLEST - _HEAD - _FOOT) // count)
        self._panel = Box(_X, HEIGHT / 2, 720, _HEAD + pitch * count + _FOOT)
        self._top = (HEIGHT - self._panel.height) / 2
        self._foot = self._top + _HEAD + pitch * count
        boxes = [Box(_X, self._top + _HEAD + pitch * (row + 0.5), 620, pitch + 6) for row in range(count)]
        rows: list[widgets.Button] = [
            widgets.Option(
                label,
                partial(self._turn, name, 1),
                box,
                22,
                value=partial(self._describe, name),
                turn=partial(self._turn, name),
                can_turn=partial(self._settings.can_turn, name),
            )
            for box, (name, label) in zip(boxes, _LABELS.items(), strict=False)
        ]
        if can_erase:
            rows.append(_ActionRow("Start afresh", self._ask_to_erase, boxes[-1], 22, heading="Progress"))
        done = widgets.row([("Done", services.stack.pop)], _X, self._foot + 62)
        super().__init__(services.sound, [*rows, *done], services.stack.pop)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        canvas.text("Settings", _X, self._top + 60, 48, style.GOLD)
        super().draw(canvas)
        if self._settings.speed < 100:
            canvas.text(
                "A slowed game opens levels, but sets no records.", _X, self._foot + 15, 18, style.MINT
            )

    def _ask_to_erase(self) -> None:
        services = self._services
        if services.storage.loaded:
            services.stack.push(StartAfreshScene(services))
        else:
            services.notify("Your saves could not be opened, so they can't be erased.")

    def _turn(self, name: str, way: int) -> None:
        self._settings.turn(name, way)
        self._services.apply_settings()

    def _describe(self, name: str) -> str:
        value = getattr(self._settings, name)
        if isinstance(value, bool):
            return "On" if value else "Off"
        return f"{value}%" if name != "frame_cap" else str(value or "Display")
