"""Where and when cats and peanut butter appear. Each kind has its own spawner and its own random numbers."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from frog.core.game import STEP, STEPS_PER_SECOND, steps
from frog.core.geometry import Span, merged
from frog.modes.dash.rules.hopper import BOTTOM_BANK, TOP_BANK, UNIT
from frog.modes.dash.rules.lanes import EDGES, LANES, Runner, lane_y
from frog.modes.dash.rules.level import Stage

_SAFE_WINDOW = 0.3  # Seconds. A shorter pause between cats is no use to anyone.
_LONGEST_WAIT = 3.3
_TRIES = 16
_ELBOW_ROOM = 45 * UNIT


class CatSpawner:
    """It never sends a cat that would keep the frog waiting too long on either bank."""

    def __init__(self, random: Random, keep_clear: Span = (0, 0)) -> None:
        """No cat meets a leap from the bottom bank that is made within the seconds of `keep_clear`."""
        self._random, self._keep_clear = random, keep_clear
        self._due = 1
        self._sent = random.randrange(1000)  # Numbers the cats, from a new start each round.
        self._blocked: dict[float, list[Span]] = {TOP_BANK: [], BOTTOM_BANK: []}

    def step(self, step: int, stage: Stage, traffic: Sequence[Runner]) -> Runner | None:
        if step < self._due:
            return None
        self._due = step + steps(self._random.uniform(*stage.cat_every))
        now = step * STEP
        for bank, spans in self._blocked.items():
            self._blocked[bank] = [span for span in spans if span[1] > now - 2 * _LONGEST_WAIT]
        for cat in _candidates(self._random, "cat", stage.cat_speed, stage, traffic, self._sent):
            blocked = {
                bank: [*spans, _from(now, cat.met_by_leaps(bank))] for bank, spans in self._blocked.items()
            }
            start, end = blocked[BOTTOM_BANK][-1]
            if start < self._keep_clear[1] and end > self._keep_clear[0]:
                continue
            if all(map(_is_fair, blocked.values())):
                self._sent += 1
                self._blocked = blocked
                return cat
        return None


class BonusSpawner:
    def __init__(self, random: Random) -> None:
        self._random = random

    def step(self, step: int, stage: Stage, traffic: Sequence[Runner]) -> Runner | None:
        if step % STEPS_PER_SECOND or self._random.random() >= stage.bonus_chance:
            return None
        speeds = stage.bonus_speed, stage.bonus_speed
        return next(iter(_candidates(self._random, "bonus", speeds, stage, traffic, step)), None)


def _candidates(
    random: Random,
    kind: Literal["cat", "bonus"],
    speeds: Span,
    stage: Stage,
    traffic: Sequence[Runner],
    number: int,
) -> list[Runner]:
    """Random new runners. Those that would run through another come last."""
    lanes = [lane for lane in LANES if lane not in stage.closed_lanes]
    runners = []
    for _ in range(_TRIES if lanes else 0):
        side, speed = random.randrange(2), random.uniform(*speeds) * UNIT
        runners.append(
            Runner(kind, EDGES[side], lane_y(random.choice(lanes)), -speed if side else speed, number)
        )
    return sorted(runners, key=lambda runner: any(_would_meet(runner, other) for other in traffic))


def _would_meet(new: Runner, other: Runner) -> bool:
    if new.y != other.y:
        return False
    until_it_leaves = max(0, (EDGES[other.speed > 0] - other.x) / other.speed)
    leads = other.x - new.x, other.after(until_it_leaves).x - new.after(until_it_leaves).x
    return leads[0] * leads[1] <= 0 or min(map(abs, leads)) < _ELBOW_ROOM


def _from(now: float, span: Span) -> Span:
    return now + span[0], now + span[1]


def _is_fair(blocked: Sequence[Span]) -> bool:
    return all(end - start <= _LONGEST_WAIT for start, end in merged(blocked, slack=_SAFE_WINDOW))
