"""Players made of code. They see what is on the screen, and send the commands that a player could."""

from random import Random
from typing import Any

from frog.core.bots import BotSkill
from frog.core.game import Pilot
from frog.marbles.bot.bot import MarbleBot
from frog.modes.dash.bot import DashBot
from frog.modes.dash.rules.game import DashGame


def pilot(game: Any, skill: BotSkill, seed: int | None) -> Pilot:
    bot = DashBot if isinstance(game, DashGame) else MarbleBot
    return bot(game, skill, Random(None if seed is None else f"bot {seed}")).commands
