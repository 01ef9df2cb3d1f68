"""Daily boards and their pictures, made on a thread so that no frame waits for one."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date

from PIL import Image

from frog.core.geometry import WIDTH
from frog.core.level import Level
from frog.modes.loading import level_from
from frog.modes.pictures import paint_level
from frog.screens.levels.thumbnails import with_round_corners
from frog.tools import daily

_MOST_KEPT = 12
_MAKER = ThreadPoolExecutor(1, "daily")


@dataclass(eq=False)
class DailyBoard:
    """The level comes first, so that it can be played before its picture is done."""

    level: Future[Level]
    picture: Future[Image.Image] | None = None

    def paint(self, width: float) -> None:
        """`width` is in the screen's pixels."""
        self.picture = self.picture or _MAKER.submit(
            lambda: with_round_corners(paint_level(self.level.result(), width / WIDTH))
        )


def _level_of(day: date) -> Level:
    from frog.tools.generator.words import translatable  # Late, so that the calendar opens at once.

    return translatable(level_from(daily.board_of(day)))


class DailyBoards:
    def __init__(self) -> None:
        self._boards: dict[date, DailyBoard] = {}  # The latest wanted is last.

    def of(self, day: date) -> DailyBoard:
        """Whatever still waits to be made for another day is called off."""
        board = self._boards.pop(day, None)
        for other, each in list(self._boards.items()):
            if each.picture and each.picture.cancel():
                each.picture = None
            if each.level.cancel() or len(self._boards) >= _MOST_KEPT:
                del self._boards[other]
        self._boards[day] = board or DailyBoard(_MAKER.submit(lambda: _level_of(day)))
        return self._boards[day]
