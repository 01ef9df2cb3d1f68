"""The Controls dialog: a table of the actions in play, in which any cell can be given another control."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from frog.core.geometry import HEIGHT, WIDTH, Rgb
from frog.core.messages import capitalized, joined, tr
from frog.engine.input.bindings import Action, Click, Control, Gamepad, Key, Pad, Unbound
from frog.engine.input.defaults import ESCAPE
from frog.engine.input.keymap import DEFAULT_KEYMAP, DEVICES, Device, Keymap, NeededError, ReservedError
from frog.engine.input.prompts import listed, name_of
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.stack import Scene
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.screens.dialog import ButtonScene, Question
from frog.screens.services import Services

_ACTIONS = {
    Action.FIRE: tr("Spit, or leap"),
    Action.SWAP: tr("Swap"),
    Action.LICK: tr("Lick"),
    Action.TURN_LEFT: tr("Turn left"),
    Action.TURN_RIGHT: tr("Turn right"),
    Action.PREVIOUS_PAD: tr("Hop back"),
    Action.NEXT_PAD: tr("Hop forward"),
    Action.PAUSE: tr("Pause"),
    Action.HINT: tr("Hint"),
}
_HEADINGS: dict[Device, str] = {Click: tr("Mouse"), Key: tr("Keyboard"), Pad: tr("Gamepad")}
_REQUESTS: dict[Device, str] = {
    Click: tr("Press a mouse button."),
    Key: tr("Press a key."),
    Pad: tr("Press a button on the gamepad."),
}
_ADVICE = tr("Choose a box to change it. If a button is listed twice, what it does depends on the level.")
_X = WIDTH / 2
_LABELS_X, _FIRST_COLUMN, _COLUMN = 104, 466, 284
_FIRST_ROW, _ROW = 160, 47
_PATIENCE = 5  # Seconds. Any button might be the one that is wanted, so waiting is the way to cancel.


@dataclass(eq=False, kw_only=True)
class _Cell(widgets.Button):
    words: Callable[[], str]

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x, y)

    def draw(self, canvas: Canvas, art: str) -> None:
        shade = {"button": 215, "button-pressed": 170}.get(art, 255)
        plates.frame(
            canvas,
            "editor-key-lit" if art == "button-focus" else "editor-key",
            self.box,
            (shade, shade, shade),
        )
        words, room = self.words() or "-", self.box.width - 20
        canvas.fitted_text(
            words, self.box.x, self.box.y - 2, self.size, style.GOLD if self.lit else style.CREAM, room=room
        )


class ControlsScene(ButtonScene):
    is_still = True

    def __init__(self, services: Services) -> None:
        self._services = services
        self._note: tuple[str, Rgb] = _ADVICE, style.MINT
        self._cells = {
            (action, device): _Cell(
                f"{label}: {_HEADINGS[device]}",
                partial(self._listen, action, device),
                Box(_FIRST_COLUMN + _COLUMN * column, _FIRST_ROW + _ROW * row, _COLUMN - 8, _ROW - 5),
                19,
                words=partial(self._words, action, device),
            )
            for row, (action, label) in enumerate(_ACTIONS.items())
            for column, device in enumerate(DEVICES)
        }
        ends = widgets.row(
            [(tr("Reset"), self._ask_to_reset), (tr("Done"), services.stack.pop)], _X, 650, 260
        )
        super().__init__(services.sound, [*self._cells.values(), *ends], services.stack.pop)
        self.buttons.focused = self._cells[Action.FIRE, Pad if services.stack.on_gamepad else Key]

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(_X, HEIGHT / 2, 1190, 712))
        canvas.text(tr("Controls"), _X, 62, 48, style.GOLD)
        for column, heading in enumerate(_HEADINGS.values()):
            canvas.text(heading, _FIRST_COLUMN + _COLUMN * column, 117, 22, style.GOLD, room=_COLUMN)
        room = _FIRST_COLUMN - _COLUMN / 2 - _LABELS_X - 8
        for row, label in enumerate(_ACTIONS.values()):
            canvas.fitted_text(label, _LABELS_X, _FIRST_ROW + _ROW * row - 2, 22, align=LEFT, room=room)
        note, color = self._note
        for row, line in enumerate(lines := fonts.balanced(note, 19, 1070, 2)):
            canvas.text(line, _X, 590 + 23 * (row - (len(lines) - 1) / 2), 19, color)
        super().draw(canvas)

    def _words(self, action: Action, device: Device) -> str:
        return capitalized(listed(self._services.keymap.on(device, action)))

    def _listen(self, action: Action, device: Device) -> None:
        self._services.stack.push(
            ListeningScene(self._services, _ACTIONS[action], device, partial(self._bind, action))
        )

    def _bind(self, action: Action, control: Control) -> None:
        before, name = self._services.keymap, capitalized(name_of(control))
        try:
            after = before.rebound(action, control)
        except ReservedError:
            self._note = tr("{name} is kept for something else. Choose another.", name=name), style.ROSE
            return
        except NeededError as error:
            self._note = (
                tr(
                    '"{action}" needs {control}. Give it another control first.',
                    action=_ACTIONS[error.action],
                    control=name_of(control),
                ),
                style.ROSE,
            )
            return
        self._adopt(after)
        sentences = [tr('"{action}" is now {control}.', action=_ACTIONS[action], control=name_of(control))]
        for (other, device), cell in self._cells.items():
            cell.lit = after.on(device, other) != before.on(device, other)
            if cell.lit and other is not action:
                sentences.append(_side_effect(other, device, before, after))
        self._note = joined(" ", sentences), style.GOLD

    def _ask_to_reset(self) -> None:
        choices = (tr("Keep mine"), lambda: None), (tr("Reset all"), self._reset)
        self._services.stack.push(Question(self._services, tr("Go back to the usual controls?"), choices))

    def _reset(self) -> None:
        self._adopt(DEFAULT_KEYMAP)
        self._note = tr("These are the usual controls."), style.GOLD
        for cell in self._cells.values():
            cell.lit = False

    def _adopt(self, keymap: Keymap) -> None:
        self._services.settings.controls = keymap.saved()
        self._services.apply_settings()


def _side_effect(action: Action, device: Device, before: Keymap, after: Keymap) -> str:
    """What has become of an action whose control was taken for another."""
    label, now = _ACTIONS[action], after.on(device, action)
    if not now:
        return tr('"{label}" has nothing under {heading}.', label=label, heading=_HEADINGS[device])
    if set(now) <= set(before.on(device, action)):
        return tr('That leaves "{action}" with {control}.', action=label, control=listed(now))
    return tr('"{action}" is now {control}.', action=label, control=listed(now))


class ListeningScene(Scene):
    """It waits for one press. Esc, or a press on another device, cancels."""

    bindings = Unbound()

    def __init__(
        self, services: Services, title: str, device: Device, bind: Callable[[Control], None]
    ) -> None:
        self._services, self._title, self._device, self._bind = services, title, device, bind
        self._left = float(_PATIENCE)

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._services.stack.pop()

    def draw(self, canvas: Canvas) -> None:
        y, room = HEIGHT / 2, 600
        plates.frame(canvas, "panel", Box(_X, y, 700, 310))
        canvas.text(self._title, _X, y - 88, 44, style.GOLD, room=room)
        request = _REQUESTS[self._device]
        canvas.fitted_text(request, _X, y - 20, style.BODY, room=room)
        plates.bar(canvas, Box(_X, y + 38, 420, 26), self._left / _PATIENCE)
        canvas.text(tr("To leave it as it is, wait or press Esc."), _X, y + 86, 19, style.MINT, room=room)

    def tilt(self, x: float, y: float, gamepad: Gamepad) -> bool:
        """The sticks always aim, so they are not taken for the d-pad."""
        return True

    def action_down(self, action: Hashable) -> None:
        self._services.stack.pop()
        self._services.sound.play("press")
        if isinstance(action, Click | Key | Pad) and type(action) is self._device and action != ESCAPE:
            self._bind(action)
