"""What stops a round. Somebody is often still firing, and their Fire is a menu's Confirm."""

import math
from collections.abc import Callable, Hashable, Sequence

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.art.palettes import in_palette
from frog.engine.input.bindings import Action, Control, Pad
from frog.engine.input.devices import InputDevice, OneGamepad, shared_menus
from frog.engine.mode_view import Contender
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import ButtonScene, Question
from frog.screens.match.seats import Seat, Seating
from frog.screens.play.firing_guard import FiringGuard
from frog.screens.play.pause import PauseScene
from frog.screens.services import Services

_ROOM = 700


class SharedPauseScene(PauseScene):
    """The `others`, who didn't ask for the pause, must stop firing to choose. A click always counts."""

    is_still = False

    def __init__(
        self,
        services: Services,
        level: Level,
        choices: Sequence[Choice],
        escape: Callable[[], None],
        others: Sequence[InputDevice],
    ) -> None:
        super().__init__(services, level, choices, escape)
        self._others, self._guard = others, FiringGuard(0)

    def update(self, seconds: float) -> None:
        self._guard.age += seconds

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _advise(canvas, self._guard)

    def press(self, control: Control) -> None:
        chooses = self.bindings.action(control) in (Action.CONFIRM, Action.BACK)
        may_be_firing = chooses and any(device.has(control) for device in self._others)
        if not may_be_firing or self._guard.allows_press():
            super().press(control)


class GiveUpQuestion(Question):
    """The playing keys also work a menu, so a burst of them must not be able to say yes."""

    def __init__(self, services: Services, way_out: Choice) -> None:
        super().__init__(services, tr("Give up this match?"), [(tr("Cancel"), lambda: None), way_out])
        self._guard = FiringGuard(math.inf)
        self.bindings = shared_menus()

    def update(self, seconds: float) -> None:
        self._guard.age += seconds

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _advise(canvas, self._guard)

    def action_down(self, action: Hashable) -> None:
        is_yes = action is Action.CONFIRM and self.buttons.focused is not self.buttons.buttons[0]
        if not is_yes or self._guard.allows_press():
            super().action_down(action)


def _advise(canvas: Canvas, guard: FiringGuard) -> None:
    if guard.advice:
        plates.caption(canvas, guard.advice, WIDTH / 2, HEIGHT - 32, color=style.MINT)


class UnpluggedScene(ButtonScene):
    """The only ways on are a gamepad for the seat, or leaving."""

    def __init__(
        self, services: Services, seating: Seating, seat: Seat, whose: Contender, ways_out: Sequence[Choice]
    ) -> None:
        super().__init__(services.sound, widgets.row(ways_out, WIDTH / 2, 490, 300), back=lambda: None)
        self._services, self._seating, self._seat, self._whose = services, seating, seat, whose
        self._guard = FiringGuard(0)
        self.bindings = shared_menus()

    def update(self, seconds: float) -> None:
        self._guard.age += seconds

    def draw(self, canvas: Canvas) -> None:
        x = WIDTH / 2
        plates.frame(canvas, "panel", Box(x, HEIGHT / 2, 800, 420))
        canvas.sprite(Layer.TOP, in_palette("frog-portrait", self._whose.color), x - 58, 240, 1.15)
        canvas.sprite(Layer.TOP, "gamepad", x + 52, 244, 1, angle=0.15 * canvas.flicker(self._guard.age * 4))
        title = tr("{name}'s gamepad was unplugged", name=self._whose.name)
        canvas.fitted_text(title, x, 322, style.LARGE, style.GOLD, room=_ROOM)
        advice = tr("Plug it in again, or take another, and press any of its buttons.")
        for row, line in enumerate(fonts.balanced(advice, 24, _ROOM - 100, 2)):
            canvas.text(line, x, 378 + 32 * row, 24)
        if self._guard.is_ready:
            super().draw(canvas)

    def press(self, control: Control) -> None:
        if isinstance(control, Pad) and not self._seating.seat_of(device := OneGamepad(control.gamepad)):
            self._seat.device = device
            self._services.sound.play("croak")
            self._services.stack.pop()
        elif self._guard.allows_press():
            super().press(control)
