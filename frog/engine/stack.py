"""Scenes, and the stack that shows them and fades between them."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from frog.core.geometry import Point
from frog.engine.effects.easing import approach, smooth
from frog.engine.input.bindings import Bindings, Control, Gamepad, Pad
from frog.engine.render.canvas import Canvas

_FADE_SECONDS = 0.18
_DIMMED, _UNDIMMED = 0.55, 1.001  # It aims a little past full light, and so arrives there.


class Scene:
    """One screen, or a dialog over one. Only the top scene gets input; points are in board pixels."""

    freezes_what_is_below = True
    dims_what_is_below = True
    hides_cursor = False
    holds_work = False  # A game or an edit, which only the player may leave.
    is_still = False  # It moves only in answer to input, and freezes what is below it.
    bindings = Bindings()

    def show(self) -> None:
        """It has become the top scene."""

    def hide(self) -> None:
        """It is the top scene no longer."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def point(self, x: float, y: float) -> None: ...

    def press(self, control: Control) -> None:
        """A scene overrides this only if it matters whose device it was."""
        self.action_down(self.bindings.action(control))

    def release(self, control: Control) -> None:
        self.action_up(self.bindings.action(control))

    def action_down(self, action: Hashable) -> None: ...

    def action_up(self, action: Hashable) -> None: ...

    def scroll(self, down: float) -> None:
        """The mouse's wheel has turned by so many notches."""

    def type_text(self, text: str) -> None: ...

    def move_caret(self, motion: int, selecting: bool) -> None:
        """One of pyglet's text motions, which repeat while their key is held."""

    def tilt(self, x: float, y: float, gamepad: Gamepad) -> bool:
        """A stick has moved, from -1 to 1 each way with y down. If not used, it acts as a d-pad."""
        return False

    def lose_focus(self) -> None: ...

    def lose_gamepad(self) -> None:
        """One has been unplugged."""
        self.lose_focus()


class Overlay:
    """Something that stays above the scenes from screen to screen, such as the file reloader."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def takes(self, control: Control) -> bool:
        """Whether it has used a press, which then does not reach the scene."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether it needs no more frames."""
        return True

    def takes_file(self, path: Path) -> bool:
        """Whether it has used a file that was dropped on the window."""
        return False

    def allows_closing(self) -> bool:
        return True

    def close(self) -> None:
        """The program is ending."""


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.overlay = Overlay()
        self.focused = True
        self.last_press: Control | None = None
        self._pointer: Point | None = None
        self._next: Callable[[], Scene] | None = None
        self._next_dialogs: Sequence[Scene] = ()
        self._light = 0.0
        self._dimming = 1.0
        self._nobody = Scene()

    @property
    def top(self) -> Scene:
        """The scene that gets input. While a screen fades out, it is an empty one."""
        return self.scenes[-1] if self.scenes and not self._next else self._nobody

    @property
    def on_gamepad(self) -> bool:
        """Whether the last press came from one."""
        return isinstance(self.last_press, Pad)

    @property
    def is_still(self) -> bool:
        return self.top.is_still and self.overlay.is_still and self._light == 1

    def go(self, build: Callable[[], Scene], dialogs: Sequence[Scene] = ()) -> None:
        """Fade to a new screen. It is built while the screen is black, where a slow frame doesn't show."""
        self.top.hide()
        self._next, self._next_dialogs = build, dialogs

    def leave(self, build: Callable[[], Scene]) -> None:
        """Go to a new screen, and drop the overlay."""
        self.overlay = Overlay()
        self.go(build)

    def cut(self) -> None:
        """Show the next screen at once, with no fade."""
        self._arrive()
        self._light = 1

    def push(self, dialog: Scene) -> None:
        self.top.hide()
        self.scenes.append(dialog)
        self._show_top()

    def pop(self) -> None:
        self.scenes.pop().hide()
        self._show_top()

    def point(self, x: float, y: float) -> None:
        self._pointer = x, y
        self.top.point(x, y)

    def press(self, control: Control) -> None:
        self.last_press = control
        if not self.overlay.takes(control):
            self.top.press(control)

    def release(self, control: Control) -> None:
        self.top.release(control)

    def set_focus(self, focused: bool) -> None:
        self.focused = focused
        if not focused:
            self.top.lose_focus()

    def update(self, seconds: float) -> None:
        self.overlay.update(seconds)
        dimmed = len(self.scenes) > 1 and any(scene.dims_what_is_below for scene in self.scenes[1:])
        if dimmed or self._dimming < 1:
            self._dimming = min(1, approach(self._dimming, _DIMMED if dimmed else _UNDIMMED, 12, seconds))
        if self._next is None:
            self._light = min(1, self._light + seconds / _FADE_SECONDS)
            for scene in self.scenes[::-1]:
                scene.update(seconds)
                if scene.freezes_what_is_below:
                    break
        elif self._light > 0:
            self._light = max(0, self._light - seconds / _FADE_SECONDS)
        else:
            self._arrive()

    def draw(self, canvas: Canvas) -> None:
        """The screen, and the one dialog that is on top."""
        light = smooth(self._light) if self._light < 1 else 1
        canvas.brightness = light * self._dimming
        canvas.is_under_a_dialog = len(self.scenes) > 1
        self.scenes[0].draw(canvas)
        canvas.is_under_a_dialog = False
        canvas.brightness, canvas.shake = light, (0, 0)
        if len(self.scenes) > 1:
            self.scenes[-1].draw(canvas)
        self.overlay.draw(canvas)

    def _arrive(self) -> None:
        if build := self._next:
            self._next = None
            self.scenes, self._dimming = [build(), *self._next_dialogs], 1
            self._show_top()

    def _show_top(self) -> None:
        self.top.show()
        if self._pointer:
            self.top.point(*self._pointer)
        if not self.focused:
            self.top.lose_focus()
