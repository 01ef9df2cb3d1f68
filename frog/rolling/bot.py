"""What a bot sees of a game with rolling chains."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from frog.core.bots import BotSkill
from frog.core.game import STEP
from frog.marbles.bot.bot import MarbleBot
from frog.marbles.bot.observation import BallSighting, Effect, Observation, Weapon, lead_time, sighting
from frog.marbles.rules.targets import Role
from frog.rolling.features.powerups.laser import Beam, Laser
from frog.rolling.features.powerups.paint import PAINT_RADIUS, Paint
from frog.rolling.features.powerups.triple import Triple
from frog.rolling.features.tongue import Tip
from frog.rolling.rules.game import RollingGame

# The tongue's speed depends on how far it goes. This is for a usual distance.
_TONGUE = Weapon(Effect.PLUCKS, speed=3000, girth=Tip.girth)
_LASER = Weapon(Effect.DESTROYS, speed=math.inf, girth=Beam.girth)


def rolling_bot(game: RollingGame, skill: BotSkill, random: Random) -> MarbleBot:
    return MarbleBot(game.shooter.mount, game.frog, partial(_observe, game), skill, random)


def _observe(game: RollingGame, delay: float | None) -> Observation | None:
    if game.shooter.stunned or game.shooter.mount.is_moving or game.board.is_busy:
        return None
    balls = list(_balls(game, delay))
    targets = [each.after(delay) if delay else each._replace(velocity=(0, 0)) for each in game.targets]
    frog, tongue = (game.frog.x, game.frog.y), _TONGUE if game.licks else None
    special = _special(game, balls)
    return Observation(
        game.level.course, frog, balls, game.hand.colors, game.shot_speed, targets, special, tongue
    )


def _balls(game: RollingGame, delay: float | None) -> Iterator[BallSighting]:
    course, frog, speed = game.level.course, (game.frog.x, game.frog.y), game.shot_speed
    prized = game.prized
    for chain in game.chains:
        for segment in chain.segments:
            pace = (segment.tail.distance - segment.tail.last_distance) / STEP
            pace = min(5, max(-3, pace))  # Faster moves end too soon to lead.
            pace = 0 if segment.tail.lift or delay is None else pace
            for ball in segment.balls:
                seconds = lead_time(course, frog, ball, speed, delay)
                seen = sighting(course, ball, ball.distance + pace * seconds, pace)
                yield seen._replace(marked=True) if ball in prized and seen.color else seen


def _special(game: RollingGame, balls: list[BallSighting]) -> Weapon | None:
    """In the order that they are fired."""
    if game.feature(Triple).volleys:
        # Cannonballs do well wherever a ball would be sent, unless there is something tough to break.
        has_a_foe = any(target.role is not Role.PRIZE for target in game.targets)
        is_tough = has_a_foe or any(ball.is_hard for ball in balls)
        return Weapon(Effect.PIERCES, game.shot_speed) if is_tough else None
    if game.feature(Laser).shots:
        return _LASER
    if game.feature(Paint).charges:
        return Weapon(Effect.PAINTS, game.shot_speed, splash=PAINT_RADIUS)
    return None
