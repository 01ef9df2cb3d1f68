"""The sounds of a rolling board."""

from collections.abc import Iterable

from frog.engine.audio.cues import Cue, CueTable
from frog.marbles.view.cues import MARBLE_CUES
from frog.rolling.rules.events import GapPassed, Swallowed
from frog.rolling.rules.feature import Feature
from frog.rolling.view.feature import view_class
from frog.rolling.view.rebounds import REBOUND_CUES


def rolling_cues(mechanics: Iterable[type[Feature]]) -> CueTable:
    return {
        **MARBLE_CUES,
        **REBOUND_CUES,
        GapPassed: "gap",
        Swallowed: lambda _: [Cue("gulp", rest=0.11)],
        **{event: cue for feature in mechanics for event, cue in view_class(feature).cues.items()},
    }
