"""Who sits where, and with what."""

from dataclasses import dataclass

from frog.core.bots import BOT_NAMES, CASUAL
from frog.core.messages import tr
from frog.engine.art import palettes
from frog.engine.input.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, InputDevice
from frog.saves.players import Player

# For each frog's color, one that is far from it in hue and in lightness. Any other gets gold.
_RIVAL_COLORS = {"green": "violet", "pink": "blue", "red": "blue", "gold": "blue"}


@dataclass(eq=False)
class Seat:
    device: InputDevice | None = None  # With none, its bot plays.
    bot: str = CASUAL.name
    handicap: int = 0


class Seating:
    def __init__(self) -> None:
        self.seats = [Seat(), Seat()]
        self._first = self.seats[0]
        self.is_guess = False  # The mouse has a seat only because nothing had been pressed.

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.device]

    @property
    def host(self) -> Seat:
        """That of the person who sat down first, who has the current player's name and frog."""
        return self._first if self._first.device else next(iter(self.people), self._first)

    @property
    def has_room(self) -> bool:
        return len(self.people) < len(self.seats)

    def seat_of(self, device: InputDevice | None) -> Seat | None:
        return next((seat for seat in self.people if seat.device == device), None)

    def name_of(self, seat: Seat, player: Player) -> str:
        return BOT_NAMES[seat.bot] if not seat.device else player.name if seat is self.host else tr("Guest")

    def color_of(self, seat: Seat, player: Player) -> str:
        color = palettes.known(player.color)
        return color if seat is self.host else _RIVAL_COLORS.get(color, "gold")

    def open_with(self, device: InputDevice | None) -> None:
        """The device that opened the lobby takes the host's seat, unless two people are still seated."""
        self.drop_unplugged()
        if self.has_room and (device or not self.people):
            self.host.device, self.is_guess = device or MOUSE, device is None

    def join(self, device: InputDevice) -> Seat:
        """It takes a bot's seat, or else the mouse's, which may have done no more than open the lobby."""
        free = next((seat for seat in self.seats if not seat.device), None)
        seat = self.host if self.is_guess else free or self.seat_of(MOUSE)
        assert seat
        self.take(seat, device)
        if [each.device for each in self.seats] == [RIGHT_KEYS, LEFT_KEYS]:
            self.seats.reverse()  # Or their arms would cross.
        return seat

    def take(self, seat: Seat, device: InputDevice) -> Seat:
        """Somebody who has the other seat changes sides. It gives the seat that they then have."""
        self._first, self.is_guess = self.host if self.people else seat, False
        if not (own := self.seat_of(device)):
            seat.device = device
        elif own is not seat:
            self.seats.reverse()
        return own or seat

    def hand(self, seat: Seat, device: InputDevice) -> None:
        """If the other seat has that device, the two trade. A lone player changes sides."""
        other = self.seat_of(device)
        if other and seat.device:
            other.device, seat.device = seat.device, device
        else:
            self.take(seat, device)
        self.is_guess = False

    def give_to_bot(self, seat: Seat, bot: str) -> None:
        seat.device, seat.bot = None, bot
        self.is_guess &= bool(self.people)

    def drop_unplugged(self) -> bool:
        gone = [seat for seat in self.seats if seat.device and not seat.device.is_plugged_in]
        for seat in gone:
            seat.device = None
        return bool(gone)
