"""Players made of code. They see what is on the screen, and send the commands that a player could."""

from random import Random
from typing import Any

from frog.core.bots import Profile
from frog.core.game import Pilot
from frog.marbles.bot.bot import Shooter
from frog.modes.dash.bot import Dasher
from frog.modes.dash.rules.game import DashGame


def pilot(game: Any, profile: Profile, seed: int | None) -> Pilot:
    bot = Dasher if isinstance(game, DashGame) else Shooter
    return bot(game, profile, Random(None if seed is None else f"bot {seed}")).commands
