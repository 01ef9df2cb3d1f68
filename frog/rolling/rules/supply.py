"""Which balls come, and how hard they are driven. Each mode has its own."""

from collections.abc import Sequence
from typing import Protocol

from frog.core.events import Event
from frog.core.state import FLAG, Kept
from frog.marbles.rules.balls import Marble
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.feature import FeatureT


class Status(Protocol):
    """What a supply is told of its game."""

    score: int
    steps: int
    fired: int
    chains: list[Chain]

    def feature(self, kind: type[FeatureT]) -> FeatureT: ...


class Supply:
    emitting = True  # Whether new balls are still coming.

    kept = Kept(emitting=FLAG)

    def first_balls(self, emitter: Emitter, track: int, room: int) -> Sequence[Marble]:
        """What rolls in on a track that has no opening. `room` is how many the roll-in would bring."""
        return emitter.deal(room)

    def feed(self, status: Status, emitter: Emitter) -> Sequence[Event]:
        """Once a step, while balls are coming."""
        for chain in status.chains:
            emitter.feed(chain)
        return ()

    def step(self, status: Status) -> Sequence[Event]:
        """Last in each step."""
        return ()

    def chain_pace(self, status: Status, pace: float) -> float:
        """As for a feature, and after them all."""
        return pace
