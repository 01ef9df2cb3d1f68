"""The ten balls that wait for the frog."""

from collections import deque
from collections.abc import Iterable

from frog.marbles.rules.balls import Color, Generator

LENGTH = 10


class Line:
    def __init__(self, generator: Generator, first: Iterable[Color]) -> None:
        self._generator = generator
        self._scripted = deque(first)
        self.colors: list[Color] = []  # Bottom first.
        self._fill()

    def take(self) -> Color:
        color = self.colors.pop(0)
        self._fill()
        return color

    def _fill(self) -> None:
        while len(self.colors) < LENGTH:
            if self._scripted:
                self.colors.append(self._scripted.popleft())
            else:
                self.colors.append(self._generator.without_a_run(self.colors[::-1]))
