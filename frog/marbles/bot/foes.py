"""How a bot reads the targets in a fight."""

import math

import numpy as np

from frog.marbles.bot.observation import Observation
from frog.marbles.bot.rays import Flags, RayFan
from frog.marbles.bot.stands import Stand
from frog.marbles.rules.balls import Color
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.targets import Role, Target

_FORESIGHT = 1.5  # Seconds: a guard takes about this long to break, and the next shot to follow.
_ITS_WAY = 130  # Pixels.
_HARMS_WAY = 2 * FROG_RADIUS


def is_hurt_by(target: Target, color: Color | None) -> bool:
    """None is a missile that is not a ball."""
    return target.role in (Role.FOE, Role.GUARD) and (
        target.color is None or color in (target.color, Color.WILD, None)
    )


def hits(fan: RayFan, index: int, target: Target) -> Flags:
    """The rays that end on a target, in a way that counts."""
    rays: Flags = (fan.target == index) & (fan.rebounds >= target.needs_bank)
    return rays


def matters(observation: Observation, target: Target) -> bool:
    """Of the guards that a foe moves among, only those that it is coming to are worth breaking."""
    if target.role is not Role.GUARD:
        return target.role in (Role.FOE, Role.LURKER)
    foes = [each for each in observation.targets if each.role in (Role.FOE, Role.LURKER)]
    return not foes or any(math.dist(target[:2], foe.after(_FORESIGHT)[:2]) < _ITS_WAY for foe in foes)


def blocked_lines(observation: Observation, fan: RayFan) -> Flags:
    """The rays on which only a ball is in the way of a foe, or of a guard that matters."""
    lines = np.zeros(len(fan.ball), bool)
    for target in observation.targets:
        if matters(observation, target):
            lines |= fan.bound_for(target)
    return lines & (fan.ball >= 0)


def in_harms_way(observation: Observation, stand: Stand) -> Flags:
    """The rays that would be fired from where an attack is about to land."""
    rays = np.zeros(len(stand.poses), bool)
    for target in observation.targets:
        if target.heading_for:
            rays |= np.abs(stand.places - complex(*target.heading_for)) < _HARMS_WAY
    return rays
