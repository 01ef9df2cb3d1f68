"""What a bot sees of a Classic game."""

from functools import partial
from random import Random

from frog.core.bots import BotSkill
from frog.core.game import STEP
from frog.marbles.bot.bot import MarbleBot
from frog.marbles.bot.observation import Observation, lead_time, sighting
from frog.marbles.rules.missiles import SHOT_SPEED
from frog.modes.classic.rules.game import ClassicGame, Phase
from frog.modes.classic.rules.snake import slot

_HALF_A_SLIDE = 0.12  # Seconds.


def classic_bot(game: ClassicGame, skill: BotSkill, random: Random) -> MarbleBot:
    return MarbleBot(game.shooter.mount, game.frog, partial(_observe, game), skill, random)


def _observe(game: ClassicGame, delay: float | None) -> Observation | None:
    if game.shot or game.phase is not Phase.RUNNING:
        return None
    level, speed = game.level, SHOT_SPEED * game.level.ball_size
    until_moved = game.ticker.steps_left * STEP + _HALF_A_SLIDE  # The HUD shows the time to the tick.
    balls = []
    for index, ball in enumerate(game.snake.balls):
        will_move = lead_time(level.course, level.frog, ball, speed, delay) > until_moved
        balls.append(
            sighting(level.course, ball, ball.distance if delay is None else slot(index) + will_move)
        )
    return Observation(level.course, level.frog, balls, (game.hand.colors[0],), speed)
