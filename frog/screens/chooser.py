"""A screen on which one of many things is chosen, and then played."""

from collections.abc import Callable, Hashable, Sequence
from typing import ClassVar

from frog.engine.audio.sound import Sound
from frog.engine.input.bindings import Action
from frog.engine.ui.widgets import Button, Buttons
from frog.screens.dialog import ButtonScene


class ChooserScene(ButtonScene):
    """While the first button has the focus, the arrows move the choice. Items are only for the mouse."""

    steps: ClassVar[dict[Hashable, int]] = {Action.LEFT: -1, Action.RIGHT: 1}

    def __init__(
        self, sound: Sound, buttons: Sequence[Button], items: Sequence[Button], back: Callable[[], None]
    ) -> None:
        super().__init__(sound, buttons, back)
        self.items = Buttons(items, sound)
        self.items.shows_focus = False

    @property
    def is_gliding(self) -> bool:
        """Meanwhile the items are not where they are drawn, so clicks and the wheel do nothing to them."""
        return False

    def step(self, by: int) -> None:
        raise NotImplementedError

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.items.point(x, y)

    def action_down(self, action: Hashable) -> None:
        if action in self.steps and self.buttons.focused is self.buttons.buttons[0]:
            self.step(self.steps[action])
            return
        if action is Action.CLICK and not self.is_gliding:
            self.items.action_down(action)
        super().action_down(action)

    def action_up(self, action: Hashable) -> None:
        self.items.action_up(action)
        super().action_up(action)

    def scroll(self, down: float) -> None:
        if down and not self.is_gliding:
            self.turn_page(1 if down > 0 else -1)
