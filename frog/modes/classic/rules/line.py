"""The ten balls that wait for the frog."""

from collections import deque
from collections.abc import Iterable

from frog.core.state import Kept, ListOf
from frog.marbles.rules.balls import COLOR, Color
from frog.marbles.rules.dealer import Dealer

LENGTH = 10


class Line:
    kept = Kept(colors=ListOf(COLOR, most=LENGTH), scripted=ListOf(COLOR, into=deque).at("_scripted"))

    def __init__(self, dealer: Dealer, first: Iterable[Color]) -> None:
        self._dealer = dealer
        self._scripted = deque(first)
        self.colors: list[Color] = []  # Bottom first.
        self._fill()

    def restored(self, _game: object) -> None:
        self._fill()

    def take(self) -> Color:
        color = self.colors.pop(0)
        self._fill()
        return color

    def swap(self) -> bool:
        """There is no spare."""
        return False

    def _fill(self) -> None:
        while len(self.colors) < LENGTH:
            if self._scripted:
                self.colors.append(self._scripted.popleft())
            else:
                self.colors.append(self._dealer.without_a_run(self.colors[::-1], chain="line"))
