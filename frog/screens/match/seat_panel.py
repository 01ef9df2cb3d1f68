"""One seat in the lobby: its frog, its controls or how to take it, its devices, its bots and its handicap."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from frog.core.bots import BOT_NAMES, BOT_SKILLS
from frog.core.geometry import WIDTH, Rgb
from frog.core.level import MOST_HANDICAP
from frog.core.messages import joined, tr
from frog.engine.art import palettes
from frog.engine.effects.easing import hump
from frog.engine.input.bindings import Action
from frog.engine.input.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, InputDevice, OneGamepad
from frog.engine.input.prompts import name_of
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Arrow, Button
from frog.saves.players import Player
from frog.screens.match.reminders import DeviceSign, sign_of
from frog.screens.match.seats import Seat, Seating

_Y, _WIDTH, _HEIGHT = 214, 590, 420
_NAME_Y, _WELL_Y, _DEVICES_Y, _BOTS_Y, _HANDICAP_Y = 54, 155, 259, 311, 363
_WELL_WIDTH, _WELL_HEIGHT = 510, 154
_TEXT_ROOM = 250
_BOT_FROGS = dict(zip(BOT_SKILLS, ("skill-easy", "skill-normal", "skill-hard"), strict=True))
_WASD = Action.LICK, Action.TURN_LEFT, Action.SWAP, Action.TURN_RIGHT
_HOP_SECONDS = 0.35


@dataclass(eq=False, kw_only=True)
class DeviceButton(Button):
    sign: DeviceSign

    def draw(self, canvas: Canvas, art: str) -> None:
        plates.frame(canvas, art, box := self.box)
        y, color = box.y + (1 if art == "button-pressed" else -2), style.GOLD if self.lit else style.CREAM
        if self.lit:
            plates.frame(canvas, "bar", Box(box.x, y, box.width - 24, box.height - 24), opacity=0.8)
        width, height = canvas.atlas.size(self.sign.icon)
        scale, left = min(34 / width, 26 / height), box.x - box.width / 2
        canvas.sprite(Layer.TOP, self.sign.icon, left + 34, y, scale, stretch=(self.sign.facing, 1))
        room = box.width - 68
        canvas.fitted_text(self.label, left + 53 + room / 2, y, 17, color, room=room)


class SeatPanel:
    def __init__(self, seating: Seating, place: int, player: Player) -> None:
        self._seating, self._place, self._player = seating, place, player
        self._outward = 1 if place else -1
        self._x = WIDTH / 2 + 322 * self._outward
        self.well = Box(self._x, _WELL_Y, _WELL_WIDTH, _WELL_HEIGHT)  # A click on it seats the mouse.
        self.awaits_gamepad = False

    @property
    def seat(self) -> Seat:
        return self._seating.seats[self._place]

    def buttons(
        self,
        set_bot: Callable[["SeatPanel", str], None],
        set_device: Callable[["SeatPanel", InputDevice | None], None],
    ) -> list[Button]:
        """`set_device` gets None for a gamepad, since only a press can tell which."""
        seat = self.seat
        has_gamepad = self.awaits_gamepad or isinstance(seat.device, OneGamepad)
        letters = (LEFT_KEYS.keys_for(action)[0] for action in _WASD)
        kinds = (
            (MOUSE, tr("Mouse")),
            (LEFT_KEYS, joined(" ", map(name_of, letters))),
            (RIGHT_KEYS, tr("Arrows")),
            (None, tr("Gamepad")),
        )
        devices = [
            DeviceButton(
                label,
                partial(set_device, self, device),
                Box(self._x + 129 * (column - 1.5), _DEVICES_Y, 135, 58),
                lit=has_gamepad if device is None else seat.device == device and not has_gamepad,
                sign=sign_of(device) if device else DeviceSign(label, "gamepad"),
            )
            for column, (device, label) in enumerate(kinds)
        ]
        bots = [
            Button(
                BOT_NAMES[bot],
                partial(set_bot, self, bot),
                Box(self._x + 172 * column, _BOTS_Y, 178, 58),
                20,
                lit=not seat.device and not has_gamepad and seat.bot == bot,
            )
            for column, bot in enumerate(BOT_SKILLS, -1)
        ]
        notches = [
            Arrow(
                label, partial(self._turn, way), Box(self._x + 108 + 117 * way, _HANDICAP_Y, 72, 54), way=way
            )
            for label, way in ((tr("Less help"), -1), (tr("More help"), 1))
        ]
        return [*devices, *bots, *notches]

    def draw(
        self, canvas: Canvas, controls: Sequence[str], time: float, since_press: float, is_pointed_at: bool
    ) -> None:
        seat, x = self.seat, self._x
        color = self._seating.color_of(seat, self._player)
        plates.frame(canvas, "panel", Box(x, _Y, _WIDTH, _HEIGHT))
        name = self._seating.name_of(seat, self._player)
        canvas.fitted_text(name, x, _NAME_Y, 34, palettes.skin_color(color), room=480)
        plates.frame(canvas, "card-well", self.well, opacity=0.7)
        if is_pointed_at and seat.device != MOUSE:
            plates.frame(
                canvas, "card-rim", Box(x, _WELL_Y, _WELL_WIDTH + 20, _WELL_HEIGHT + 20), hollow=True
            )
        self._draw_frog(canvas, color, time, since_press)
        left = x - (232 if self._place else 10)
        if seat.device and not self.awaits_gamepad:
            _draw_sign(canvas, sign_of(seat.device), left, _WELL_Y - 56, 20, style.GOLD)
            for row, line in enumerate(controls):
                canvas.text(line, left, _WELL_Y - 27 + 21 * row, 17, align=LEFT, room=_TEXT_ROOM)
        else:
            self._draw_invitation(canvas, left, time)
        self._draw_handicap(canvas)

    def _turn(self, way: int) -> None:
        self.seat.handicap = max(0, min(MOST_HANDICAP, self.seat.handicap + way))

    def _draw_frog(self, canvas: Canvas, color: str, time: float, since_press: float) -> None:
        """It hops whenever its device is pressed, which shows whose it is."""
        x, seat = self._x + 140 * self._outward, self.seat
        hop = 0 if canvas.settings.reduced_motion else hump(since_press / _HOP_SECONDS)
        breath = 1 + 0.015 * math.sin(time * 2.4 + self._place)
        art = "story-frog-talking" if since_press < _HOP_SECONDS else "story-frog"
        canvas.sprite(
            Layer.TOP, "glow", x, _WELL_Y, 2.9, color=palettes.skin_color(color), opacity=0.35, glow=True
        )
        canvas.sprite(
            Layer.TOP,
            palettes.in_palette(art if seat.device else _BOT_FROGS[seat.bot], color),
            x,
            _WELL_Y - 14 * hop,
            0.72 if seat.device else 0.84,
            stretch=(-self._outward if seat.device else 1, breath),
        )

    def _draw_invitation(self, canvas: Canvas, left: float, time: float) -> None:
        ways = [
            sign_of(keys)._replace(name=name_of(keys.keys_for(Action.FIRE)[0]))
            for keys in (LEFT_KEYS, RIGHT_KEYS)
            if not self._seating.seat_of(keys) and not self.awaits_gamepad
        ]
        ways.append(DeviceSign(tr("Any button"), "gamepad"))
        words, pulse = tr("Press to join"), 0.85 + 0.15 * canvas.flicker(time * 4)
        canvas.text(words, left, _WELL_Y - 54, 22, style.GOLD, align=LEFT, room=_TEXT_ROOM, opacity=pulse)
        pitch = 106 / len(ways)
        for row, way in enumerate(ways):
            _draw_sign(canvas, way, left, _WELL_Y - 37 + pitch * (row + 0.5), 20, style.CREAM)

    def _draw_handicap(self, canvas: Canvas) -> None:
        left, y = self._x - 248, _HANDICAP_Y
        canvas.text(tr("Handicap"), left, y - 11, 21, align=LEFT, room=200)
        canvas.text(tr("Slows this frog's chain"), left, y + 12, 15, style.MINT, align=LEFT, room=200)
        plates.frame(canvas, "card-well", Box(self._x + 108, y - 1, 166, 44), opacity=0.7)
        for notch in range(MOST_HANDICAP):
            x = self._x + 108 + 38 * (notch - (MOST_HANDICAP - 1) / 2)
            size, is_on = 36 / max(canvas.atlas.size("handicap")), notch < self.seat.handicap
            canvas.sprite(Layer.TOP, "handicap", x, y - 1, size, opacity=1 if is_on else 0.16)


def _draw_sign(canvas: Canvas, sign: DeviceSign, left: float, y: float, size: float, color: Rgb) -> None:
    scale = min(1, 28 / canvas.atlas.size(sign.icon)[1])
    canvas.sprite(Layer.TOP, sign.icon, left + 26, y, scale, stretch=(sign.facing, 1))
    canvas.text(sign.name, left + 62, y, size, color, align=LEFT, room=_TEXT_ROOM - 62)
