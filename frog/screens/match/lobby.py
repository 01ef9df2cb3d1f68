"""The lobby: who plays with what, and on which board.

The first press of a device that has no seat takes a bot's, and its spit button takes the mouse's too. The
arrows and the mouse are everybody's, so they never do. Every device works the buttons, but since a spit
button is also Confirm, it works only Start and what its own player has moved the focus to.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from frog.content import files
from frog.core.geometry import WIDTH
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.input.bindings import Action, Bindings, Control, Key, Pad
from frog.engine.input.defaults import MENUS
from frog.engine.input.devices import MOUSE, InputDevice, OneGamepad, device_of, shared_menus
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Arrow, Button, Choice
from frog.modes import start_game
from frog.screens.dialog import ButtonScene
from frog.screens.levels.thumbnails import FadeIn
from frog.screens.match import boards
from frog.screens.match.boards import BoardButton
from frog.screens.match.reminders import controls_on
from frog.screens.match.seat_panel import SeatPanel
from frog.screens.match.seats import Seat, Seating
from frog.screens.play.player_input import is_left_click
from frog.screens.scenery import menu_level
from frog.screens.services import Services

_PER_PAGE = 6
_BOARDS_Y, _TWIST_Y, _START_Y = 512, 611, 671
_FOR_EVERYBODY = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.PREVIOUS_PAGE, Action.NEXT_PAGE
_RESCAN_SECONDS = 1.0
_SETTLING_SECONDS = 0.5  # After joining, a second press must not start the match.


class LobbyScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        seating: Seating,
        paths: Sequence[Path],
        chosen: Path,
        start: Callable[[Path], None],
        way_back: Choice,
    ) -> None:
        self.seating, self.chosen = seating, chosen
        self._services, self._paths, self._start, self._way_back = services, paths, start, way_back
        self._panels = [SeatPanel(seating, place, services.storage.player) for place in range(2)]
        self._page = paths.index(chosen) // _PER_PAGE
        self._time = self._next_scan = 0.0
        self._pressed_at: dict[Seat, float] = {}
        self._joined_at: dict[InputDevice, float] = {}
        self._pointed_at: SeatPanel | None = None
        self._focused_by: Seat | None = None  # With none, the focus is anybody's.
        self._boards: list[BoardButton] = []
        self._level: Level | None = None
        self._reminders: dict[Seat, list[str]] = {}
        super().__init__(services.sound, self._lay_out(), way_back[1])
        self.bindings = shared_menus()

    def update(self, seconds: float) -> None:
        self._time += seconds
        for board in self._boards:
            board.fade.update(seconds)
        was_saved = False
        if self._time > self._next_scan:
            self._next_scan = self._time + _RESCAN_SECONDS
            was_saved = files.stamp(self.chosen) != self._thumbnail.stamp
        if self.seating.drop_unplugged() or was_saved or self._thumbnail.level is not self._level:
            self._refresh()

    def draw(self, canvas: Canvas) -> None:
        with canvas.dimmed(0.6):
            canvas.board(menu_level())
        for panel in self._panels:
            since_press = self._time - self._pressed_at.get(panel.seat, -math.inf)
            controls = self._reminders.get(panel.seat, ())
            panel.draw(canvas, controls, self._time, since_press, panel is self._pointed_at)
        canvas.sprite(Layer.TOP, "badge", WIDTH / 2, 180, 1.15)
        canvas.text(tr("VS"), WIDTH / 2, 179, style.LARGE, style.GOLD, room=64)
        super().draw(canvas)
        if error := self._thumbnail.error:
            canvas.text(error, WIDTH / 2, _TWIST_Y, style.SMALL, style.ROSE)
        elif self._level:
            canvas.text(self._level.description, WIDTH / 2, _TWIST_Y, style.SMALL, style.MINT)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._pointed_at = next((panel for panel in self._panels if panel.well.contains(x, y)), None)

    def press(self, control: Control) -> None:
        seating, device, action = self.seating, device_of(control), self.bindings.action(control)
        seat = seating.seat_of(device)
        if seat:
            self._pressed_at[seat] = self._time
        if device is MOUSE:
            seating.is_guess = False
            if is_left_click(control) and self._pointed_at:
                self._welcome(seating.take(self._pointed_at.seat, MOUSE))
        elif device and not seat and self._joins(device, control):
            self._joined_at[device] = self._time
            self._focus_start()
            return
        elif seat and isinstance(control, Pad) and self._awaiting and self._awaiting.seat is not seat:
            self._set_device(self._awaiting, device)
            return
        elif seat and device and action in (Action.CONFIRM, Action.BACK):
            if self._time - self._joined_at.get(device, -math.inf) < _SETTLING_SECONDS:
                return
            if action is Action.BACK and isinstance(control, Pad) and seat is not seating.host:
                self._set_bot(self._panels[seating.seats.index(seat)], seat.bot)
                return
            if action is Action.CONFIRM and self._focused_by not in (None, seat):
                return
        focused = self.buttons.focused.box
        self.action_down(action)
        if device is MOUSE:
            self._focus_start()
        elif self.buttons.focused.box != focused:
            self._focused_by = None if self.buttons.focused is self.buttons.buttons[0] else seat

    def turn_page(self, way: int) -> None:
        self._page = (self._page + way) % math.ceil(len(self._paths) / _PER_PAGE)
        self._refresh()

    def scroll(self, down: float) -> None:
        if down:
            self.turn_page(1 if down > 0 else -1)

    @property
    def _awaiting(self) -> SeatPanel | None:
        return next((panel for panel in self._panels if panel.awaits_gamepad), None)

    def _joins(self, device: InputDevice, control: Control) -> bool:
        """Gives a device that has no seat one, if this press asks for it."""
        seating, awaiting = self.seating, self._awaiting
        ousts_mouse = seating.seat_of(MOUSE) and self.bindings.action(control) is Action.CONFIRM
        if awaiting and isinstance(control, Pad):
            self._set_device(awaiting, device)
        elif (seating.has_room and not _is_arrow(control)) or ousts_mouse:
            self._welcome(seating.join(device))
        else:
            return False
        return True

    def _focus_start(self) -> None:
        self.buttons.focused, self._focused_by = self.buttons.buttons[0], None

    def _await_gamepad(self, panel: SeatPanel | None) -> None:
        for each in self._panels:
            each.awaits_gamepad = each is panel
        self._refresh()

    def _welcome(self, seat: Seat) -> None:
        self._pressed_at[seat] = self._time
        self._services.sound.play("croak")
        self._await_gamepad(None)

    def _set_device(self, panel: SeatPanel, device: InputDevice | None) -> None:
        if device:
            self.seating.hand(panel.seat, device)
            self._focused_by = None
            self._welcome(panel.seat)
        elif not isinstance(panel.seat.device, OneGamepad):
            self._await_gamepad(panel)

    def _set_bot(self, panel: SeatPanel, bot: str) -> None:
        self.seating.give_to_bot(panel.seat, bot)
        self._focused_by = None
        self._await_gamepad(None)

    def _choose(self, path: Path) -> None:
        self.chosen = path
        self._refresh()

    def _refresh(self) -> None:
        self.buttons.replace(self._lay_out())

    def _lay_out(self) -> list[Button]:
        page = list(self._paths[self._page * _PER_PAGE :][:_PER_PAGE])
        self._thumbnail, *shown = self._services.thumbnails.show([self.chosen, *page])
        self._thumbnail.read_if_quick()
        self._level = self._thumbnail.level
        self._reminders = self._remind(self._level)
        fades = {board.thumbnail: board.fade for board in self._boards}
        self._boards = [
            BoardButton(
                thumbnail.path.stem,
                partial(self._choose, path),
                Box(WIDTH / 2 + boards.WIDTH * (place - (len(page) - 1) / 2), _BOARDS_Y, *boards.SIZE),
                lit=path == self.chosen,
                thumbnail=thumbnail,
                frogs=[
                    self.seating.color_of(seat, self._services.storage.player) for seat in self.seating.seats
                ],
                fade=fades.get(thumbnail) or FadeIn(thumbnail),
            )
            for place, (path, thumbnail) in enumerate(zip(page, shown, strict=True))
        ]
        turners = [
            Arrow(label, partial(self.turn_page, way), Box(WIDTH / 2 + 606 * way, _BOARDS_Y, 64, 70), way=way)
            for label, way in ((tr("Previous"), -1), (tr("Next"), 1))
            if len(self._paths) > _PER_PAGE
        ]
        return [
            Button(
                tr("Start"), lambda: self._start(self.chosen), Box(WIDTH / 2, _START_Y, 380, 88), style.LARGE
            ),
            *(button for panel in self._panels for button in panel.buttons(self._set_bot, self._set_device)),
            *self._boards,
            *turners,
            Button(*self._way_back, Box(170, _START_Y, 220, 70)),
        ]

    def _remind(self, level: Level | None) -> dict[Seat, list[str]]:
        """Each person's controls on that board."""
        if not level or level.players != len(self.seating.seats):
            return {}
        players, keymap = start_game(level, 0).players, self._services.keymap
        return {
            seat: controls_on(player, seat.device, keymap)
            for seat, player in zip(self.seating.seats, players, strict=True)
            if seat.device
        }


def _is_arrow(control: Control) -> bool:
    """Or a key that turns the page."""
    return isinstance(control, Key) and Bindings(MENUS).action(control) in _FOR_EVERYBODY
