"""Ice shatters off the balls that a match thaws."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.ui.help import HelpRow
from frog.marbles.view import bursts
from frog.marbles.view.cues import SHATTER
from frog.rolling.features.ice import IceBalls, Thawed
from frog.rolling.view.feature import FeatureView


class IceBallsView(FeatureView[IceBalls]):
    art = ("ice-",)
    cues: ClassVar[CueTable] = {Thawed: lambda _: [SHATTER]}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Special balls"): [
            HelpRow(
                "G(R)(R)rB",
                tr("Ice matches as its color, but the first match only thaws it. Match it again to pop it."),
            )
        ]
    }

    def handle(self, event: Event) -> None:
        if isinstance(event, Thawed):
            for ball in event.balls:
                if not ball.hidden:
                    bursts.shatter(self.effects, ball.x, ball.y)


VIEW = IceBallsView
