"""The novice weighs nothing. It takes the first thing that catches its eye, from the pad that it is on."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from frog.core.game import Fire, Hop, Lick
from frog.core.geometry import Point, runs_of
from frog.marbles.bot import foes
from frog.marbles.bot.moves import Move
from frog.marbles.bot.observation import BallSighting, Observation
from frog.marbles.bot.rays import Flags, RayFan
from frog.marbles.bot.stands import Stand
from frog.marbles.rules.balls import COLORS, Color

# The chances that it thinks of each in a turn.
_PARRY, _FOE, _OPENING, _LICK = 0.35, 0.8, 0.5, 0.25
_PATIENCE = 2  # Turns with a reason to hop, before it does.
_ALARM = 0.4  # The danger at which it attends to the head of a chain.


class Novice:
    def __init__(self, stands: Sequence[Stand], random: Random) -> None:
        self._stands, self._random = stands, random
        self._restless = 0

    def choose(self, observation: Observation, step: int) -> Move | None:
        here = [stand for stand in self._stands if not stand.needs_a_hop(observation.frog)]
        fans = [RayFan(observation, stand, observation.weapon) for stand in here]
        if len(fans) > 1:
            self._random.shuffle(fans)
        move = self._at_a_target(observation, fans) or self._lick(observation, here)
        if not move and observation.ammunition:
            move = self._at_a_ball(observation, fans)
        if len(here) < len(self._stands) and (hop := self._hop(observation, fans[0], is_stuck=not move)):
            return hop
        return move or (self._anywhere(fans[0]) if observation.ammunition else None)

    def _at_a_target(self, observation: Observation, fans: Sequence[RayFan]) -> Move | None:
        for index, target in reversed(list(enumerate(observation.targets))):
            if target.heading_for:
                chance = _PARRY
            elif foes.matters(observation, target):
                chance = _FOE * (1 - observation.danger)
            else:
                continue
            # A foe's color is the one thing that it swaps for.
            fit = [bool(target.heading_for) or foes.is_hurt_by(target, c) for c in observation.ammunition]
            if any(fit) and self._random.random() < chance:
                for fan in fans:
                    rays = foes.hits(fan, index, target) & (fan.rebounds == target.needs_bank)
                    if rays.any():
                        return _down_the_middle(fan, rays)._replace(swap=not fit[0])
        return None

    def _lick(self, observation: Observation, stands: Sequence[Stand]) -> Move | None:
        """A lone ball between two of a color. With nothing left to fire, any ball."""
        if not observation.tongue or (observation.ammunition and self._random.random() >= _LICK):
            return None
        balls = observation.balls
        for stand in stands:
            fan = RayFan(observation, stand, observation.tongue)
            soft = [index for index in _within(fan, rebounds=0) if not balls[index].is_hard]
            lone = [index for index in soft if index and _is_sandwiched(balls[index - 1 : index + 2])]
            if choices := lone or ([] if observation.ammunition else soft):
                index = self._random.choice(choices)
                return _at(fan, balls[index].at, fan.ball == index)._replace(press=Lick())
        return None

    def _at_a_ball(self, observation: Observation, fans: Sequence[RayFan]) -> Move | None:
        """Any of its color, and off a wall only if there is none in a straight line."""
        color, balls = observation.ammunition[0], observation.balls
        if color is None:
            return self._at_the_head(observation, fans)
        for rebounds in (0, 1):
            for fan in fans:
                if matching := [index for index in _within(fan, rebounds) if _suits(balls[index], color)]:
                    in_the_way = np.intersect1d(matching, fan.ball[foes.blocked_lines(observation, fan)])
                    if len(in_the_way) and self._random.random() < _OPENING:
                        matching = in_the_way.tolist()
                    index = self._random.choice(matching)
                    return _at(fan, balls[index].at, (fan.ball == index) & (fan.rebounds == rebounds))
        return None

    def _at_the_head(self, observation: Observation, fans: Sequence[RayFan]) -> Move | None:
        """What destroys balls goes at the one nearest its hole."""
        shown = (observation.balls[index] for index in observation.shown)
        for ball in sorted(shown, key=observation.urgency, reverse=True):
            for fan in fans:
                ray, pose = fan.stand.toward(ball.at)
                if not fan.rebounds[ray] and fan.through([ball.at], observation.ball_size)[ray] | (
                    fan.ball[ray] >= 0
                ):
                    return Move(Fire(), fan.stand, pose)
        return None

    def _hop(self, observation: Observation, fan: RayFan, is_stuck: bool) -> Move | None:
        """When it has had no shot for a while, or a chain that is out of its reach is near the hole."""
        wanted = observation.shown.tolist()
        if observation.danger > _ALARM:
            wanted = [index for index in wanted if observation.peril(observation.balls[index]) > 0]
            is_stuck |= not np.isin(_within(fan, rebounds=0), wanted).any()
        self._restless = self._restless + 1 if is_stuck else 0
        if self._restless < _PATIENCE:
            return None
        fans = [
            RayFan(observation, stand, observation.weapon) for stand in self._stands if stand is not fan.stand
        ]
        views = [1 + 5 * int(np.isin(_within(each, rebounds=0), wanted).sum()) for each in fans]
        stand, self._restless = self._random.choices(fans, views)[0].stand, 0
        return Move(Hop(stand.pad), stand, stand.poses[0])

    def _anywhere(self, fan: RayFan) -> Move:
        """It gets rid of the ball in any direction but at a wall."""
        ray, pose = fan.stand.around(self._random.uniform(0, math.tau))
        if fan.rebounds[ray] and len(clear := np.flatnonzero(fan.rebounds == 0)):
            pose = fan.stand.poses[self._random.choice(clear.tolist())]
        return Move(Fire(), fan.stand, pose)


def _within(fan: RayFan, rebounds: int) -> list[int]:
    """The balls that can be hit after so many rebounds."""
    return [int(index) for index in np.unique(fan.ball[fan.rebounds == rebounds]) if index >= 0]


def _suits(ball: BallSighting, color: Color) -> bool:
    """It goes by colors and not by symbols, so mud fools it."""
    return not ball.muddy and (
        ball.color in (color, Color.WILD) or (color is Color.WILD and ball.color in COLORS)
    )


def _is_sandwiched(three: Sequence[BallSighting]) -> bool:
    if len(three) < 3:
        return False
    behind, ball, ahead = three
    is_close = behind.track == ahead.track and ahead.distance - behind.distance < 2.5
    return is_close and behind.color in COLORS and behind.color == ahead.color != ball.color


def _at(fan: RayFan, point: Point, rays: Flags) -> Move:
    """Straight at a point, unless it takes one of `rays` to get past a wall or a target."""
    ray, pose = fan.stand.toward(point)
    if fan.rebounds[ray] or fan.target[ray] >= 0 or fan.rebounds[rays].all():
        return _down_the_middle(fan, rays)
    return Move(Fire(), fan.stand, pose)


def _down_the_middle(fan: RayFan, rays: Flags) -> Move:
    """Of the widest opening."""
    shift = int(rays.argmin()) if fan.stand.is_a_ring else 0  # So that none is cut in two.
    first, last = max(runs_of(np.roll(rays, -shift)), key=lambda run: run[1] - run[0])
    return Move(Fire(), fan.stand, fan.stand.poses[((first + last) // 2 + shift) % len(rays)])
