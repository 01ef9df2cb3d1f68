"""What each bot thinks a shot is worth, for every direction."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from frog.core.geometry import Floats, clamp
from frog.marbles.bot.observation import BallSighting, Observation
from frog.marbles.bot.rays import RAYS, RayFan
from frog.marbles.rules.balls import Color
from frog.marbles.rules.runs import SHORTEST_RUN

_TOUCHING = 1.4
_MISS = 1.0  # Better than a wasted ball in the chain.

_Run = list[BallSighting]


def casual_worth(observation: Observation, fan: RayFan, color: Color) -> Floats:
    """Pairs first, and then nearest the end."""
    worth = [
        (100 if len(run) > 1 else 10) * (1 + _urgency(observation, run)) if run[0].color == color else 0
        for run in _runs(observation.balls)
    ]
    return _by_ray(observation, fan, worth)


def expert_worth(observation: Observation, fan: RayFan, color: Color) -> Floats:
    """Combos, gaps, coins and power-ups too."""
    runs = _runs(observation.balls)
    worth = [
        _expert_points(runs, index) * (1 + 3 * _urgency(observation, run) ** 3)
        if run[0].color == color
        else 0
        for index, run in enumerate(runs)
    ]
    rays = _by_ray(observation, fan, worth)
    for rear, front in pairwise(observation.balls):
        if rear.track == front.track and rear.distance > 0 and front.distance - rear.distance > 2.2:
            track = observation.course.tracks[rear.track]
            through = np.zeros(RAYS, bool)
            for distance in np.linspace(rear.distance + 1, front.distance - 1, 5):
                through |= fan.through(track.point(distance), track.ball_size / 2)
            rays[through & (rays > 50)] *= 1.6
    for x, y, radius, *_ in observation.targets:
        rays[fan.through((x, y), radius + observation.course.tracks[0].ball_size / 2)] = 400
    return rays


def _expert_points(runs: Sequence[_Run], index: int) -> float:
    run = runs[index]
    if len(run) == 1:
        return 14
    points, depth, left, right = 60.0 + _worth_of(run), 0, index - 1, index + 1
    while left >= 0 and right < len(runs) and _same_kind(runs[left][0], runs[right][0]):
        joined = runs[left] + runs[right]
        if len(joined) < SHORTEST_RUN:
            return points + 25
        depth, left, right = depth + 1, left - 1, right + 1
        points += 80 * depth + _worth_of(joined)
    return points


def _worth_of(run: _Run) -> float:
    return 10 * len(run) + 120 * sum(ball.marked for ball in run)


def _same_kind(one: BallSighting, other: BallSighting) -> bool:
    return one.color is not None and (one.color, one.track) == (other.color, other.track)


def _touch(behind: BallSighting, ahead: BallSighting) -> bool:
    return behind.track == ahead.track and ahead.distance - behind.distance < _TOUCHING


def _runs(balls: Sequence[BallSighting]) -> list[_Run]:
    runs: list[_Run] = []
    for ball in balls:
        if not runs or runs[-1][-1].color != ball.color or not _touch(runs[-1][-1], ball):
            runs.append([])
        runs[-1].append(ball)
    return runs


def _urgency(observation: Observation, run: _Run) -> float:
    return clamp(run[-1].distance / observation.course.tracks[run[-1].track].length)


def _by_ray(observation: Observation, fan: RayFan, run_worth: Sequence[float]) -> Floats:
    """A shot joins a run from either side of any of its balls, and from the near side of its neighbors."""
    balls = observation.balls
    own = np.repeat(np.array(run_worth, float), [len(run) for run in _runs(balls)])
    touches = [_touch(a, b) for a, b in pairwise(balls)]
    sides = np.full((len(balls) + 1, 2), _MISS)
    sides[:-1] = own[:, None]
    sides[1:-1, 0] = np.maximum(own[1:], own[:-1] * touches)
    sides[:-2, 1] = np.maximum(own[:-1], own[1:] * touches)
    worth: Floats = sides[fan.ball, fan.ahead]
    return worth
