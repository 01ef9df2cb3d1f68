"""What a bot thinks it is worth to add a ball to the chain, or to take one out, at each place."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from frog.core.geometry import Floats
from frog.marbles.bot.observation import BallSighting, Observation
from frog.marbles.rules.balls import Color
from frog.marbles.rules.runs import SHORTEST_RUN

_TOUCHING = 1.4
_STONE, _WILD = Color.STONE, Color.WILD  # Looking up an enum's member is slow.
_SAVE_A_WILD = 0.7  # It is kept until it does clearly more than the other ball.

Run = list[BallSighting]


class Plan:
    """Pairs first, and then nearest the end."""

    def __init__(self, observation: Observation) -> None:
        self._observation, self._balls = observation, observation.balls

    def joining(self, color: Color) -> Floats:
        """For each ball, a shot that lands behind it and one that lands ahead of it."""
        if color is _WILD:
            colors = {ball.color for ball in self._balls if ball.color} - {_STONE, _WILD} or {Color.RED}
            both_sides: Floats = np.sort([self.joining(each) for each in colors], axis=0)[-2:].sum(axis=0)
            return _SAVE_A_WILD * both_sides
        runs = _runs(self._balls, color)
        worth = [
            self._shot(runs, index) * self._haste(run[-1]) if _is_of(run[0], color) else 0
            for index, run in enumerate(runs)
        ]
        # A shot joins a run from either side of any of its balls, and from the near side of its neighbors.
        own = np.repeat(np.array(worth, float), [len(run) for run in runs])
        touches = [_touch(a, b) for a, b in pairwise(self._balls)]
        sides = np.column_stack([own, own])
        sides[1:, 0] = np.maximum(own[1:], own[:-1] * touches)
        sides[:-1, 1] = np.maximum(own[:-1], own[1:] * touches)
        return sides

    def removing(self) -> Floats:
        """For each ball, what taking it out would set off."""
        runs, worth = _runs(self._balls), []
        for index, run in enumerate(runs):
            for ball in run:
                if len(run) > SHORTEST_RUN and ball not in (run[0], run[-1]):
                    points = self._shot(runs, index)
                else:
                    points = self._seam(runs, index) if len(run) == 1 else 0
                worth.append((points + 120 * ball.marked) * self._haste(ball) if ball.color else 0)
        return np.array(worth, float)

    def destroying(self) -> Floats:
        """For each ball, being rid of it."""
        worth = [(20 + 50 * ball.is_hard + 120 * ball.marked) * self._haste(ball) for ball in self._balls]
        return np.array(worth, float)

    def painting(self, splash: float) -> Floats:
        """For each ball, a shot that gives its color to those around. The ones on its track will pop."""
        observation = self._observation
        tracks = np.array([ball.track for ball in self._balls])
        along = np.array([ball.distance for ball in self._balls])
        near = (tracks == tracks[:, None]) & (np.abs(along - along[:, None]) < splash)
        pops = np.array([bool(ball.color) and not ball.is_hard for ball in observation.balls])
        worth: Floats = (near * pops * self.destroying()).sum(axis=1)
        return 2 * worth

    def _haste(self, ball: BallSighting) -> float:
        return 1 + self._observation.urgency(ball)

    def _shot(self, runs: Sequence[Run], index: int) -> float:
        run = runs[index]
        points = 100 + 25 * len(_stones_beside(runs, index, index)) if len(run) > 1 else 10
        return points / 2 if any(ball.muddy for ball in run) else points

    def _seam(self, runs: Sequence[Run], index: int) -> float:
        return 150 * (len(_joined(runs, index - 1, index + 1)) >= SHORTEST_RUN)


class ExpertPlan(Plan):
    """Combos and power-ups too."""

    def _haste(self, ball: BallSighting) -> float:
        return 1 + 3 * self._observation.urgency(ball) ** 3

    def _shot(self, runs: Sequence[Run], index: int) -> float:
        if len(runs[index]) == 1:
            return 14
        return 60.0 + self._pop(runs, runs[index], index, index, depth=0)

    def _seam(self, runs: Sequence[Run], index: int) -> float:
        joined = _joined(runs, index - 1, index + 1)
        if len(joined) < SHORTEST_RUN:
            return 0
        return 60.0 + self._pop(runs, joined, index - 1, index + 1, depth=1)

    def _pop(self, runs: Sequence[Run], popped: Run, left: int, right: int, depth: int) -> float:
        """The runs from `left` to `right` go, and then whatever meets across the gap."""
        stones = _stones_beside(runs, left, right)
        points = 80 * depth + 50 * len(stones) + sum(10 + 120 * ball.marked for ball in popped)
        if any(ball.frozen for ball in popped):  # It stays, so nothing meets.
            return points
        left, right = min([left, *stones]) - 1, max([right, *stones]) + 1
        joined = _joined(runs, left, right)
        if len(joined) < SHORTEST_RUN:
            return points + 25 * bool(joined)
        return points + self._pop(runs, joined, left, right, depth + 1)


def _is_of(ball: BallSighting, color: Color | None) -> bool:
    return color is not None and color is not _STONE and (ball.color is color or ball.color is _WILD)


def _touch(behind: BallSighting, ahead: BallSighting) -> bool:
    return behind.track == ahead.track and ahead.distance - behind.distance < _TOUCHING


def _runs(balls: Sequence[BallSighting], wild: Color = _WILD) -> list[Run]:
    """Wild balls count as the color given, and each stone is by itself."""
    runs: list[Run] = []
    last = None
    for ball in balls:
        color = wild if ball.color is _WILD else ball.color
        if not runs or color is not last or color is _STONE or not _touch(runs[-1][-1], ball):
            runs.append([])
        runs[-1].append(ball)
        last = color
    return runs


def _joined(runs: Sequence[Run], left: int, right: int) -> Run:
    """The run that two would make if they met, which is empty if they don't match."""
    if left < 0 or right >= len(runs):
        return []
    behind, ahead = runs[left][-1], runs[right][0]
    match = behind.track == ahead.track and (_is_of(behind, ahead.color) or _is_of(ahead, behind.color))
    return runs[left] + runs[right] if match else []


def _stones_beside(runs: Sequence[Run], left: int, right: int) -> list[int]:
    stones = []
    if left > 0 and runs[left - 1][0].color is _STONE and _touch(runs[left - 1][0], runs[left][0]):
        stones.append(left - 1)
    if (
        right + 1 < len(runs)
        and runs[right + 1][0].color is _STONE
        and _touch(runs[right][-1], runs[right + 1][0])
    ):
        stones.append(right + 1)
    return stones
