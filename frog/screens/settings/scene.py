"""The Settings dialog."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from frog.content import translations
from frog.core.formatting import format_percent
from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr, tr_in
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.screens.dialog import ButtonScene
from frog.screens.menu.scene import MenuScene
from frog.screens.services import Services
from frog.screens.settings.afresh import ask_to_start_afresh
from frog.screens.settings.rebinding import ControlsScene

# Each tab's settings, with their labels.
_TABS = {
    tr("General"): {
        "music": tr("Music"),
        "effects": tr("Effects"),
        "fullscreen": tr("Fullscreen"),
        "frame_cap": tr("Frame cap"),
        "language": tr("Language"),
    },
    tr_in("settings tab", "Play"): {
        "shot_guide": tr("Shot guide"),
        "reduced_motion": tr("Reduced motion"),
        "high_contrast": tr("High-contrast symbols"),
        "speed": tr("Game speed"),
    },
    tr("Controls"): {"stick_speed": tr("Stick speed"), "aim_assist": tr("Aim assist")},
}
_NOTES = {
    "frame_cap": tr("Fewer frames a second spare the battery."),
    "shot_guide": tr("Dots show where a shot will go."),
    "reduced_motion": tr("Nothing shakes or flashes."),
    "high_contrast": tr("Symbols are stark, and balls slide instead of rolling."),
    "speed": tr("A slowed game opens levels, but sets no records."),
    "stick_speed": tr("How fast the frog follows a stick. At 100% it turns at once."),
    "aim_assist": tr("With a stick or keys, the aim leans toward the nearest ball."),
}
_X = WIDTH / 2
_PANEL = Box(_X, HEIGHT / 2, 800, 690)
_TABS_Y, _FIRST_ROW, _ROW, _ROW_WIDTH = 142, 220, 60, 690
_ROWS = 6  # That a tab has room for.
_NOTE_BELOW, _DONE_Y = 57, 640


@dataclass(eq=False, kw_only=True)
class _ActionRow(widgets.Button):
    """A button that lines up with the options."""

    heading: str

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, self.box)
        x, y, half = self.box.x, self.box.y - 2, self.box.width / 2
        canvas.text(self.heading, x - half + 36, y, self.size, align=LEFT, room=self.box.width - 280)
        canvas.fitted_text(self.label, x + half - 130, y, self.size, style.GOLD, room=200)


class SettingsScene(ButtonScene):
    is_still = True

    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, services.settings
        self._extras = {
            tr("Controls"): [
                _ActionRow(
                    tr("Change"),
                    self._rebind,
                    _row_box(len(_TABS[tr("Controls")])),
                    22,
                    heading=tr("Keys and buttons"),
                )
            ]
        }
        if isinstance(services.stack.top, MenuScene):  # A game under way would save its score and run again.
            erase = partial(ask_to_start_afresh, services)
            self._extras[tr("General")] = [
                _ActionRow(tr("Start afresh"), erase, _row_box(_ROWS - 1), 22, heading=tr("Progress"))
            ]
        tabs = [(title, partial(self._open, tab)) for tab, title in enumerate(_TABS)]
        self._tabs = widgets.row(tabs, _X, _TABS_Y, _ROW_WIDTH / len(tabs))
        self._done = widgets.row([(tr("Done"), services.stack.pop)], _X, _DONE_Y)
        self._tab = 0
        self._notes: dict[widgets.Button, str] = {}
        super().__init__(services.sound, self._lay_out(), services.stack.pop)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", _PANEL)
        canvas.text(tr("Settings"), _X, 76, 48, style.GOLD)
        super().draw(canvas)
        note = self._notes.get(self.buttons.focused) or (
            _NOTES["speed"] if self._settings.speed < 100 else ""
        )
        y = _NOTE_BELOW + max(button.box.y for button in self.buttons.buttons if button not in self._done)
        for row, line in enumerate(lines := fonts.balanced(note, 19, _ROW_WIDTH, 2)):
            canvas.text(line, _X, y + 24 * (row - (len(lines) - 1) / 2), 19, style.MINT)

    def action_down(self, action: Hashable) -> None:
        """The focus comes into the tabs at the open one, and opens each that it moves on to."""
        before = self.buttons.focused
        super().action_down(action)
        if (focused := self.buttons.focused) not in self._tabs or focused is before:
            return
        if before in self._tabs and action in (Action.LEFT, Action.RIGHT):
            self._open(self._tabs.index(focused))
        elif action in (Action.UP, Action.DOWN):
            self.buttons.focused = self._tabs[self._tab]
        elif action in (Action.LEFT, Action.RIGHT):
            self.buttons.focused = before

    def turn_page(self, way: int) -> None:
        self._open((self._tab + way) % len(self._tabs))
        self.buttons.focused = self.buttons.buttons[0]

    def _open(self, tab: int) -> None:
        self._tab = tab
        self.buttons.replace(self._lay_out())

    def _lay_out(self) -> list[widgets.Button]:
        title, labels = list(_TABS.items())[self._tab]
        for tab, button in enumerate(self._tabs):
            button.lit = tab == self._tab
        self._notes = {
            self._option(name, labels[name], row): _NOTES.get(name, "") for row, name in enumerate(labels)
        }
        return [*self._notes, *self._extras.get(title, ()), *self._done, *self._tabs]

    def _option(self, name: str, label: str, row: int) -> widgets.Button:
        return widgets.Option(
            label,
            partial(self._turn, name, 1),
            _row_box(row),
            22,
            value=partial(self._describe, name),
            turn=partial(self._turn, name),
            can_turn=partial(self._can_turn, name),
        )

    def _rebind(self) -> None:
        self._services.stack.push(ControlsScene(self._services))

    def _turn(self, name: str, way: int) -> None:
        if name == "language":
            choices = "", *translations.languages()
            self._settings.language = choices[(choices.index(self._language) + way) % len(choices)]
        else:
            self._settings.turn(name, way)
        self._services.apply_settings()

    def _can_turn(self, name: str, way: int) -> bool:
        return name == "language" or self._settings.can_turn(name, way)

    @property
    def _language(self) -> str:
        return translations.matching(self._settings.language) or ""

    def _describe(self, name: str) -> str:
        if name == "language":
            return translations.name_of(self._language) if self._language else tr_in("language", "System")
        value = getattr(self._settings, name)
        if isinstance(value, bool):
            return tr("On") if value else tr("Off")
        if name == "frame_cap":
            return str(value) if value else tr("Display")
        return format_percent(value)


def _row_box(row: int) -> Box:
    return Box(_X, _FIRST_ROW + _ROW * row, _ROW_WIDTH, _ROW + 6)
