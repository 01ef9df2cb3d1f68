"""One player's half of a round: a rolling game that can only be lost."""

from collections.abc import Iterable, Sequence
from random import Random

from frog.core.events import Event
from frog.core.game import STEP, Command
from frog.marbles.rules.balls import Color
from frog.modes.versus.rules.events import StonesArrived
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.rules.stones import StoneQueue
from frog.modes.versus.rules.stream import Stream
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.drive import caught_up, roll_in_length
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.feature import features_of
from frog.rolling.rules.game import RollingGame
from frog.rolling.rules.hand import TwoBallHand
from frog.rolling.rules.supply import Status, Supply

_SHOVE = 5 * STEP  # Diameters in a step, while stones go in. Each moves the chain on by one.
_BRISK = 3.0  # The least pace of a chain that has been shot back to its entrance.


class OwnTrack(Supply):
    def __init__(self, level: VersusLevel, track: int) -> None:
        self._track = track
        is_dealt = level.openings[track] is None
        self._brisk_within = roll_in_length(level, level.course.tracks[track]) if is_dealt else 0
        self.pace = 1.0  # The round sets it.

    def feed(self, status: Status, emitter: Emitter) -> Sequence[Event]:
        emitter.feed(status.chains[self._track])
        return ()

    def chain_pace(self, status: Status, pace: float) -> float:
        """The first gears are slow enough for a beginner, and would leave a quick player nothing to pop."""
        if not (0 < self.pace < _BRISK and self._brisk_within):
            return pace * self.pace
        return pace * caught_up(self.pace, _BRISK, status.chains[self._track], self._brisk_within)


class Side(RollingGame):
    """The chain and the hand each have a generator of their own, so both sides get the same balls."""

    level: VersusLevel
    emitter: Stream
    supply: OwnTrack

    def __init__(self, level: VersusLevel, player: int, seed: int) -> None:
        self._seed = seed
        super().__init__(level, Random(f"luck {seed}"), OwnTrack(level, player))
        self.chain = self.chains[player]
        self.queue = StoneQueue()
        self._to_shove = 0.0

    @property
    def incoming(self) -> int:
        """Stones that can still be cancelled."""
        return self.queue.stones

    @property
    def room_left(self) -> float:
        return max(0, self.chain.track.length - max(0, self.chain.front))

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        self._drives[self.chain.index].shove = shove = min(_SHOVE, self._to_shove)
        self._to_shove -= shove
        happened = super().step(commands)
        if not (self.outcome or self.doomed) and (stones := self.queue.step()):
            self.emitter.stones += stones
            self._to_shove += stones
            happened.append(StonesArrived(stones))
        return happened

    def _roll(self, chain: Chain, pace: float) -> list[Event]:
        """The rival's track is empty here, and driving it would only cost time."""
        return super()._roll(chain, pace) if chain is self.chain else []

    def _new_emitter(self) -> Stream:
        return Stream(self.level, Random(f"chain {self._seed}"), features_of(self.level))

    def _new_hand(self) -> TwoBallHand:
        return TwoBallHand(Random(f"hand {self._seed}"), self.level.shots, None, self._colors_in_play())

    def _colors_in_play(self) -> list[Color]:
        """Always all of them, or the two hands would part ways."""
        return list(self.level.palette[: self.level.colors])
