"""A boss in pictures: where it starts, and the way that it goes."""

from frog.content.painter.pen import PINK, UMBER, Pen
from frog.engine.art.cutouts import Still
from frog.marbles.painter.fittings import Fittings
from frog.marbles.painter.markup import label_place
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.file import BOSSES, BossFile
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.painter.feature import FeaturePainter
from frog.rolling.rules.level import RollingLevel

_SPACING, _MOST_PLACES = 16, 400  # Of the places along its path.
_OVERHANG = 20  # A boss is drawn larger than the circle that can be hit.


class BossPainter(FeaturePainter):
    def __init__(self, level: RollingLevel) -> None:
        super().__init__(level)
        self._file: BossFile = level.features[BossFeature.id]
        patrol = Patrol(self._file.path)
        self._kind = BOSSES[self._file.kind]
        self._haunts = [at for places in self._kind.must_reach(patrol, level) for at in places]
        self._start = patrol.point(patrol.length / 2)
        count = min(_MOST_PLACES, 2 + int(patrol.length / _SPACING))
        self._path = [patrol.point(place) for place in patrol.spread(count)]

    def fittings(self) -> Fittings:
        """An idol's totems may stand off its path."""
        return Fittings(keep_clear=[(*at, self._kind.radius + _OVERHANG) for at in self._path + self._haunts])

    def stills(self) -> list[Still]:
        return [Still(f"{self._file.kind}-still", self._start)]

    def mark_up(self, pen: Pen) -> None:
        pen.line(self._path, UMBER, 5)
        pen.line(self._path, PINK, 3)
        for index, at in enumerate(self._file.path):
            pen.circle(at, 8 + 3 * len(str(index)), UMBER, PINK, 2)
            pen.text(at, str(index), 14, PINK)
        label_place(pen, self._file.path[0], 28, "boss.path[0]")


PAINTER = BossPainter
