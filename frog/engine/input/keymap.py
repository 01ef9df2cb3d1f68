"""One player's controls for the actions in play, and the rules for changing them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pyglet.window import key, mouse

from frog.engine.input.bindings import Action, Click, Control, Key, Pad, Rows
from frog.engine.input.defaults import ESCAPE, IN_PLAY, PAD_NUMBERS

Device = type[Click] | type[Key] | type[Pad]
DEVICES: tuple[Device, ...] = Click, Key, Pad

_RESERVED = {ESCAPE, Key(key.F11), *(each for keys in PAD_NUMBERS for each in keys)}
# Without these, that device alone could not play a game, or get out of one.
_NEEDED: tuple[tuple[Action, Device], ...] = (
    *((Action.FIRE, device) for device in DEVICES),
    *((Action.PAUSE, device) for device in (Key, Pad)),
)
_CLICKS = mouse.LEFT, mouse.MIDDLE, mouse.RIGHT, mouse.MOUSE4, mouse.MOUSE5
_PAD_BUTTONS = (
    *("a", "b", "x", "y", "start", "back", "guide", "up", "down", "left", "right"),
    *(side + part for side in ("left", "right") for part in ("shoulder", "trigger", "stick")),
)


class ReservedError(ValueError):
    """The control can't be bound."""


class NeededError(ValueError):
    """An action would lose a control that it can't do without."""

    def __init__(self, action: Action) -> None:
        self.action = action


@dataclass(frozen=True)
class Keymap:
    controls: Mapping[Action, tuple[Control, ...]]

    @classmethod
    def restored(cls, saved: Mapping[str, object]) -> "Keymap":
        """The defaults, unless all of it makes sense: a part could leave an action out of reach."""
        try:
            changed = {Action[name.upper()]: _read(controls) for name, controls in saved.items()}
        except (KeyError, TypeError, ValueError):
            return DEFAULT_KEYMAP
        keymap = cls({**IN_PLAY, **changed})
        return keymap if not changed or keymap._is_sound() else DEFAULT_KEYMAP

    def saved(self) -> dict[str, object]:
        """Only the actions that differ from their defaults."""
        return {
            action.name.lower(): [_written(control) for control in controls]
            for action, controls in self.controls.items()
            if set(controls) != set(IN_PLAY[action])
        }

    def rows(self, *actions: Action) -> Rows:
        return {action: self.controls[action] for action in actions}

    def on(self, device: Device, action: Action) -> list[Control]:
        return [control for control in self.controls[action] if isinstance(control, device)]

    def holders(self, control: Control) -> list[Action]:
        """More than one only in the defaults, where a mechanic's action wins on the levels that have it."""
        return [action for action, controls in self.controls.items() if control in controls]

    def rebound(self, action: Action, control: Control) -> "Keymap":
        """The control becomes the action's only one on its device, and does nothing else.

        Another action that is left with none of its own there gets the one that this action had.
        """
        if not _is_bindable(control):
            raise ReservedError
        device = type(control)
        freed = [each for each in self.on(device, action) if each != control]
        keymap = self._giving(action, device, control)
        for other in self.holders(control):
            if all(len(keymap.holders(each)) > 1 for each in keymap.on(device, other)):
                keymap = keymap._giving(other, device, freed.pop(0) if freed else None)
        if lacking := keymap._lacking():
            raise NeededError(lacking)
        return keymap

    def _giving(self, action: Action, device: Device, control: Control | None) -> "Keymap":
        controls = {
            other: tuple(each for each in held if each != control) for other, held in self.controls.items()
        }
        others = [each for each in controls[action] if not isinstance(each, device)]
        return Keymap(controls | {action: (*others, control) if control else (*others,)})

    def _lacking(self) -> Action | None:
        """An action that is needed on some device, and has no control there all to itself."""
        for action, device in _NEEDED:
            if all(len(self.holders(control)) > 1 for control in self.on(device, action)):
                return action
        return None

    def _is_sound(self) -> bool:
        shared = (each for held in self.controls.values() for each in held if len(self.holders(each)) > 1)
        return (
            self.controls.keys() == IN_PLAY.keys()
            and all(self.holders(each) == DEFAULT_KEYMAP.holders(each) for each in shared)
            and not self._lacking()
        )


DEFAULT_KEYMAP = Keymap(IN_PLAY)
Table = Callable[[Keymap], Rows]  # Some actions' rows, for whatever the player's controls are.


def _is_bindable(control: Control) -> bool:
    if isinstance(control, Key):
        return 0 < control.symbol < 1 << 64 and control not in _RESERVED
    return control.button in _CLICKS if isinstance(control, Click) else control.name in _PAD_BUTTONS


def _written(control: Control) -> str:
    if isinstance(control, Key):
        return f"key {control.symbol}"
    return f"mouse {control.button}" if isinstance(control, Click) else f"pad {control.name}"


def _read(saved: object) -> tuple[Control, ...]:
    if not isinstance(saved, list):
        raise TypeError(saved)
    controls: list[Control] = []
    for device, name in (str(each).split() for each in saved):
        controls.append(Pad(name) if device == "pad" else {"key": Key, "mouse": Click}[device](int(name)))
    if not all(map(_is_bindable, controls)):
        raise ReservedError
    return tuple(dict.fromkeys(controls))
