"""Players made of code. They see what is on the screen, and send the commands that a player could."""

from random import Random
from typing import Any

from frog.authoring.bots.dasher import Dasher
from frog.authoring.bots.profiles import Profile
from frog.authoring.bots.shooter import Shooter
from frog.rules.dash.game import DashGame
from frog.rules.game import Pilot


def pilot(game: Any, profile: Profile, seed: int | None) -> Pilot:
    bot = Dasher if isinstance(game, DashGame) else Shooter
    return bot(game, profile, Random(None if seed is None else f"bot {seed}")).commands
