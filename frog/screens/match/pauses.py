"""What stops a round. Somebody is often still firing, and their Fire is a menu's Confirm."""

from collections.abc import Callable, Sequence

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
from frog.screens.dialog import ButtonScene
from frog.screens.match.seats import Seat, Seating
from frog.screens.play.pause import PauseScene
from frog.screens.play.results import FiringGuard
from frog.screens.services import Services

_ROOM = 700


class SharedPauseScene(PauseScene):
    """The `others`, who didn't ask for the pause, can choose only once they have stopped firing."""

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

    def press(self, control: Control) -> None:
        chooses = self.bindings.action(control) in (Action.CONFIRM, Action.BACK, Action.CLICK)
        may_be_firing = chooses and any(device.has(control) for device in self._others)
        if not may_be_firing or self._guard.allows_press():
            super().press(control)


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
        canvas.text(title, x, 322, fonts.size_to_fit(title, style.LARGE, _ROOM), style.GOLD, room=_ROOM)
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
