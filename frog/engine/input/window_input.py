"""Hands the window's mouse, keyboard and focus events to the scenes."""

from collections.abc import Callable

from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, key

from frog.engine.input.bindings import Action, Bindings, Click, Key
from frog.engine.input.defaults import EVERYWHERE
from frog.engine.render.viewport import Viewport
from frog.engine.stack import SceneStack
from frog.system import pyglet_patches

_BINDINGS = Bindings(EVERYWHERE)


class WindowInput:
    def __init__(
        self, window: BaseWindow, viewport: Viewport, stack: SceneStack, toggle_fullscreen: Callable[[], None]
    ) -> None:
        self._window, self._viewport, self._stack = window, viewport, stack
        self._toggle_fullscreen = toggle_fullscreen
        self._stray_motion_possible = window.fullscreen
        pyglet_patches.name_keys_on_any_layout()

    def expect_fullscreen_switch(self) -> None:
        self._stray_motion_possible = True
        pyglet_patches.forget_held_keys(self._window)

    def on_mouse_motion(self, x: float, y: float, *_: int) -> None:
        # Going fullscreen sends one motion to the corner, though the mouse has not moved.
        stray = self._stray_motion_possible and x == 0 and y in (0, self._window.height - 1)
        self._stray_motion_possible = stray
        if not stray:
            self._stack.point(*self._viewport.to_board(x, y))

    def on_mouse_drag(self, x: float, y: float, *_: int) -> None:
        self.on_mouse_motion(x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        self._stack.press(Click(button, bool(modifiers & key.MOD_SHIFT)))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        self._stack.release(Click(button))

    def on_mouse_scroll(self, _x: float, _y: float, _across: float, up: float) -> None:
        self._stack.top.scroll(-up)

    def on_text(self, text: str) -> None:
        self._stack.top.type_text(text)

    def on_text_motion(self, motion: int) -> None:
        self._stack.top.move_caret(motion, selecting=False)

    def on_text_motion_select(self, motion: int) -> None:
        self._stack.top.move_caret(motion, selecting=True)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        ctrl, shift = modifiers & (key.MOD_CTRL | key.MOD_COMMAND), modifiers & key.MOD_SHIFT
        # Windows reports AltGr, which types letters such as ś, as Ctrl with Alt.
        control = Key(symbol, bool(ctrl) and not modifiers & key.MOD_ALT, bool(shift))
        if _BINDINGS.action(control) is Action.FULLSCREEN:
            self._toggle_fullscreen()
        else:
            self._stack.press(control)
        return EVENT_HANDLED  # Or Esc would close the window.

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self._stack.release(Key(symbol))

    def on_activate(self) -> None:
        self._stack.set_focus(True)

    def on_deactivate(self) -> None:
        pyglet_patches.forget_held_keys(self._window)
        self._stack.set_focus(False)
