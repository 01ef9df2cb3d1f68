"""A boss fight: the balls never stop, and the boss's last heart wins."""

from collections.abc import Sequence

from frog.core.events import Event
from frog.core.messages import tr, tr_n
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.objective import Objective
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.supply import Status


class BossFight(Objective):
    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return BossFeature.applies_to(level)

    def progress(self, status: Status) -> float:
        return 1 - status.feature(BossFeature).boss.health

    def caption(self, status: Status) -> str:
        return tr_n(
            "{count} heart to go", "{count} hearts to go", status.feature(BossFeature).boss.hearts_left
        )

    def briefing(self) -> Sequence[str]:
        return self._brief(tr("Beat the boss"))

    def feed(self, status: Status, emitter: Emitter) -> Sequence[Event]:
        self.emitting = status.feature(BossFeature).boss.hits_left > 0
        return super().feed(status, emitter) if self.emitting else ()
