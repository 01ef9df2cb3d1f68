"""What a bot sees of an Adventure game."""

from functools import partial
from random import Random

from frog.core.bots import BotSkill
from frog.core.game import STEP
from frog.marbles.bot.bot import MarbleBot
from frog.marbles.bot.observation import Observation, lead_time, sighting
from frog.modes.adventure.rules.game import AdventureGame


def adventure_bot(game: AdventureGame, skill: BotSkill, random: Random) -> MarbleBot:
    return MarbleBot(game.frog, partial(_observe, game), skill, random)


def _observe(game: AdventureGame, delay: float | None) -> Observation:
    level, speed, balls = game.level, game.shot_speed, []
    for chain in game.chains:
        for segment in chain.segments:
            pace = (segment.tail.distance - segment.tail.last_distance) / STEP
            pace = 0 if segment.tail.lift else min(5, max(-3, pace))  # Faster moves end too soon to lead.
            balls += [
                sighting(level.course, ball, ball.distance + pace * lead_time(level, ball, speed, delay))
                for ball in segment.balls
            ]
    targets = [target for feature in game.features for target in feature.targets]
    return Observation(level.course, level.frog, balls, game.hand.colors, speed, targets)
