"""The pause menu, and the pauses that leave the board in view."""

from collections.abc import Callable, Hashable, Sequence

from frog.core.geometry import HEIGHT, WIDTH, Point, Rgb
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.input import tables
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import Card
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_WIDTH, _ROOM, _LINE, _GAP = 600, 520, 25, 8


class PauseScene(ButtonScene):
    is_still = True

    def __init__(
        self,
        services: Services,
        level: Level,
        choices: Sequence[Choice],
        escape: Callable[[], None],
        rule: str = "",
    ) -> None:
        """A variant's `rule` is shown in place of the level's hint."""
        self._resume = services.stack.pop
        self._services, self._level, self._rule = services, level, rule
        self._choices = [(tr("Continue"), self._resume), *choices]
        super().__init__(services.sound, self._lay_out(), escape)

    def show(self) -> None:
        """The controls may have been changed in Settings."""
        self.bindings = tables.paused(self._services.keymap)
        for button, moved in zip(self.buttons.buttons, self._lay_out(), strict=True):
            button.box = moved.box  # Another language or other controls may take more lines.

    def _lay_out(self) -> list[widgets.Button]:
        self._lines = _about(self._level, self._rule or self._services.spell_out(self._level.hint))
        about = _LINE * len(self._lines) + 2 * _GAP
        self._panel = Box(WIDTH / 2, HEIGHT / 2, _WIDTH, 170 + about + 66 * len(self._choices))
        self._top = self._panel.y - self._panel.height / 2
        return widgets.column(self._choices, WIDTH / 2, self._top + 155 + about)

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        canvas.text(tr("Paused"), WIDTH / 2, self._top + 78, style.TITLE, style.GOLD)
        for row, (line, size, color) in enumerate(self._lines):
            y = self._top + 128 + _LINE * row + _GAP * (1.5 if row else 1)
            canvas.text(line, WIDTH / 2, y, size, color, room=_ROOM)
        super().draw(canvas)

    def action_down(self, action: Hashable) -> None:
        if action is Action.PAUSE:
            self._resume()
        else:
            super().action_down(action)


def _about(level: Level, hint: str) -> list[tuple[str, float, Rgb]]:
    """Its name, its author, its twist and its hint."""
    lines: list[tuple[str, float, Rgb]] = [(level.name, 22, style.CREAM)]
    if level.author:
        lines.append((tr("by {author}", author=level.author), 18, style.GOLD))
    for text, most, color in ((level.description, 1 if hint else 3, style.MINT), (hint, 2, style.GOLD)):
        lines += [(line, 18, color) for line in fonts.balanced(text, 18, _ROOM, most) if line]
    return lines


class ReadyScene(Scene):
    """A continued game waits under a small card, so that the player can read the board before it moves."""

    dims_what_is_below = False
    is_still = True

    def __init__(
        self, services: Services, clear_place: Callable[[Point], Box | None], open_menu: Callable[[], None]
    ) -> None:
        self._stack, self._open_menu = services.stack, open_menu
        self.bindings = tables.paused(services.keymap)
        go_on, menu = ("A", "B") if services.stack.on_gamepad else (tr("click or Space"), tr("Esc"))
        lines = tr("Continue: {control}", control=go_on), tr("Pause menu: {control}", control=menu)
        self._card = Card(lines, 20, style.GOLD, "pause")
        width, height = self._card.size
        self._box = clear_place(self._card.size) or Box(WIDTH / 2, height / 2, width, height)
        self._on_pause_button = False

    def draw(self, canvas: Canvas) -> None:
        self._card.draw(canvas, self._box.x, self._box.y, 1, 1)

    def point(self, x: float, y: float) -> None:
        self._on_pause_button = hud.PAUSE_BUTTON.contains(x, y)

    def action_down(self, action: Hashable) -> None:
        if action is Action.BACK or (action is Action.CLICK and self._on_pause_button):
            self._stack.pop()
            self._open_menu()
        elif action in (Action.CLICK, Action.CONFIRM, Action.PAUSE):
            self._stack.pop()


class WaitingScene(Scene):
    """A pause that hides nothing, for an author who is in another window and wants to see the board."""

    dims_what_is_below = False
    is_still = True

    def __init__(self, services: Services) -> None:
        self._resume = services.stack.pop

    def draw(self, canvas: Canvas) -> None:
        canvas.text(tr("Reloaded. Click to play"), WIDTH / 2, HEIGHT - 24, color=style.GOLD)

    def action_down(self, action: Hashable) -> None:
        self._resume()
