"""The balls of one side. They come in an order that nothing in the game can change."""

from frog.marbles.rules.balls import Color, Marble
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.segment import Segment


class Stream(Emitter):
    stones = 0  # The rival's, which come in before the next ball.
    _last: Color | None = None

    def deal(self, count: int) -> list[Marble]:
        return [self._dealt() for _ in range(count)][::-1]

    def _next(self, chain: Chain, behind: Segment | None) -> Marble:
        if self.stones:
            self.stones -= 1
            return Color.STONE
        return self._dealt()

    def _dealt(self) -> Marble:
        self._last = self._dealer.after(self._last)
        return self._marble(self._last)
