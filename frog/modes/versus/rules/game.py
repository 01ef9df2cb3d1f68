"""One round of Versus, seen as player 0: two sides that meet only through the stones that they send."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from frog.core.events import Ended, Event, Hardened, Outcome
from frog.core.game import STEPS_PER_SECOND, Aim, Command, Hold, Swap, check_command, for_player, steps
from frog.marbles.rules.balls import SeenBall
from frog.marbles.rules.game import MarbleGame
from frog.modes.versus.rules.events import Counted, Decided, StonesCancelled, StonesSent
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.rules.side import Side
from frog.modes.versus.rules.stones import attacks_in
from frog.rolling.rules.hand import TwoBallHand

GEAR_STEPS = steps(20)
_GAIN = 1.5  # In speed, with each gear.
_LONGEST_COUNTDOWN = 10  # Seconds.


class VersusGame(MarbleGame[TwoBallHand]):
    level: VersusLevel

    def __init__(self, level: VersusLevel, random: Random) -> None:
        seed = random.getrandbits(64)
        self.level = level
        self._sides = tuple(Side(side, player, seed) for player, side in enumerate(level.sides))
        self.shooter = self._sides[0].shooter
        # Steps for which the frogs may only aim and swap. A Hold at the first step sets it.
        self.countdown = 0
        self.decision: Decided | None = None

    @property
    def players(self) -> Sequence[Side]:
        return self._sides

    @property
    def winner(self) -> int | None:
        return self.decision.winner if self.decision and self.outcome else None

    @property
    def gear(self) -> int:
        """From 0."""
        return self.steps // GEAR_STEPS

    @property
    def balls(self) -> tuple[SeenBall, ...]:
        return tuple(ball for side in self._sides for ball in side.balls)

    @property
    def licks(self) -> int:
        return self._sides[0].licks

    @property
    def danger(self) -> float:
        return 0 if self.decision else max(side.danger for side in self._sides)

    @property
    def room_left(self) -> float:
        return self._sides[0].room_left

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Both sides move before either hears of the other, so neither goes first."""
        commands = list(commands)
        for command in commands:
            check_command(command, len(self._sides))
        happened = [] if self.decision else self._keep_time(commands)
        if self.countdown:
            commands = [command for command in commands if isinstance(command, Aim | Swap)]
        by_side = [
            side.step(for_player(0, [each for each in commands if each.player == player]))
            for player, side in enumerate(self._sides)
        ]
        if any(by_side):
            if not self.decision:
                self._trade_stones(by_side)
            for player, events in enumerate(by_side):
                happened += [replace(each, player=player) for each in events if not isinstance(each, Ended)]
            happened += self._judge()
        return happened

    def _keep_time(self, commands: Sequence[Command]) -> list[Event]:
        happened: list[Event] = []
        if not self._sides[0].steps:
            held = max((each.seconds for each in commands if isinstance(each, Hold)), default=0)
            self.countdown = steps(min(_LONGEST_COUNTDOWN, held)) + 1 if held > 0 else 0
        if self.countdown:
            self.countdown -= 1
            if not self.countdown % STEPS_PER_SECOND:
                happened.append(Counted(self.countdown // STEPS_PER_SECOND))
        if not self.countdown:
            self.steps += 1
            if not self.steps % GEAR_STEPS:
                happened.append(Hardened(("faster",)))
        for side in self._sides:
            side.supply.pace = 0 if self.countdown else _GAIN**self.gear
        return happened

    def _trade_stones(self, by_side: Sequence[list[Event]]) -> None:
        """A pop's stones first cancel those that were waiting, and the rest are sent."""
        sent: list[tuple[int, int]] = []
        for player, events in enumerate(by_side):
            for stones, origin in list(attacks_in(events)):
                if cancelled := self._sides[player].queue.cancel(stones):
                    events.append(StonesCancelled(cancelled, *origin))
                if stones > cancelled:
                    events.append(StonesSent(stones - cancelled, *origin))
                    sent.append((1 - player, stones - cancelled))
        for rival, stones in sent:
            self._sides[rival].queue.add(stones)

    def _judge(self) -> Iterator[Event]:
        if not self.decision and any(side.doomed for side in self._sides):
            winner = next((player for player, side in enumerate(self._sides) if not side.doomed), None)
            self.decision, self.doomed = Decided(winner), winner != 0
            for side in self._sides:
                side.queue.volleys.clear()
                side.outcome = None if side.doomed else Outcome.WON
            yield self.decision
        if not self.outcome and all(side.outcome for side in self._sides):
            self.outcome = Outcome.LOST if self.doomed else Outcome.WON
            yield Ended(self.outcome)
