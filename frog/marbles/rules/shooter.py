"""One player's side of a marble game: a frog, its mount, its hand and its score."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from frog.core.events import Event
from frog.core.game import Aim, Command, Fire, Hop, Lick, Swap, check_command, steps
from frog.core.geometry import Point
from frog.core.state import COUNT, PART, WHOLE, Capped, Converted, Kept, ListOf, Maybe, Number, OneOf, Row
from frog.marbles.rules.balls import Color
from frog.marbles.rules.barriers import NO_BARRIERS, Barriers
from frog.marbles.rules.events import Swapped
from frog.marbles.rules.frog import Frog, Mount

_EARLY_PRESS = steps(0.2)


_PRESS_NAMES: dict[type[Command], str] = {Fire: "fire", Lick: "lick", Hop: "hop"}
_Early = dict[type[Command], tuple[Command, int]]


def _as_rows(early: _Early) -> list[tuple[str, int, int]]:
    return [
        (_PRESS_NAMES[kind], int(getattr(press, "pad", 0)), left) for kind, (press, left) in early.items()
    ]


def _from_rows(rows: list[tuple[str, int, int]]) -> _Early:
    presses = (({"fire": Fire(), "lick": Lick(), "hop": Hop(pad)}[name], left) for name, pad, left in rows)
    return {type(press): (press, left) for press, left in presses}


_EARLY = Converted(
    ListOf(Row(OneOf(_PRESS_NAMES.values()), WHOLE, Capped(_EARLY_PRESS))), _as_rows, _from_rows
)


class Hand(Protocol):
    @property
    def colors(self) -> Sequence[Color]:
        """The loaded ball, then those after it that the player can see."""

    def swap(self) -> bool:
        """Whether there was a spare to swap with."""


HandT = TypeVar("HandT", bound=Hand)


Act = Callable[[], Event | None]  # It gives None if the frog can't do that yet.


class Shooter(Generic[HandT]):
    kept = Kept(
        frog=PART,
        mount=PART,
        hand=PART,
        score=COUNT,
        stunned=Capped(steps(5)),
        aim=Maybe(Row(Number(), Number())).at("_aim"),
        early_presses=_EARLY.at("_early"),
    )

    def __init__(self, mount: Mount, hand: HandT, barriers: Barriers = NO_BARRIERS) -> None:
        self.mount, self.hand = mount, hand
        self.frog = Frog(mount.position, barriers)
        mount.seat(self.frog)
        self.score = 0
        self.stunned = 0  # Steps for which it can do nothing but swap.
        self._aim: Point | None = None
        # A press that comes a little before the frog can act is kept: of each kind, with its steps left.
        self._early: _Early = {}

    def obey(self, commands: Iterable[Command], fire: Act, lick: Act = lambda: None) -> list[Event]:
        """Call it once a step."""
        happened = self._recover() if self.stunned or self.mount.is_moving else []
        if self._early:
            self._early = {kind: (press, left - 1) for kind, (press, left) in self._early.items() if left}
        for command in commands:
            check_command(command)
            match command:
                case Aim(x, y) if math.isfinite(x) and math.isfinite(y):
                    self._aim = x, y
                    self._follow_aim()
                case Fire() | Lick() | Hop():
                    self._early[type(command)] = command, _EARLY_PRESS
                    happened += self._try(command, fire, lick)
                case Swap() if self.hand.swap():
                    happened.append(Swapped())
        if self._early:
            for press, _ in list(self._early.values()):
                happened += self._try(press, fire, lick)
        return happened

    def _recover(self) -> list[Event]:
        self.stunned = max(0, self.stunned - 1)
        arrived = self.mount.move(self.frog) if self.mount.is_moving else None
        self._follow_aim()
        return [arrived] if arrived else []

    def _follow_aim(self) -> None:
        if self._aim and not self.stunned:
            self.mount.aim(self.frog, *self._aim)

    def _try(self, press: Command, fire: Act, lick: Act) -> list[Event]:
        if self.stunned or self.mount.is_moving:
            return []
        if isinstance(press, Hop):
            done = self.mount.hop(self.frog, press.pad)
        else:
            done = fire() if isinstance(press, Fire) else lick()
        if done:
            del self._early[type(press)]
        return [done] if done else []
