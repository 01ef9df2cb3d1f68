"""What a bot decides on. Each takes one of its turns."""

from typing import NamedTuple, Protocol

from frog.core.game import Fire, Hop, Lick
from frog.marbles.bot.observation import Observation
from frog.marbles.bot.stands import Pose, Stand


class Move(NamedTuple):
    press: Fire | Lick | Hop
    stand: Stand
    pose: Pose
    swap: bool = False  # Whether it takes the spare ball first.


class Player(Protocol):
    def choose(self, observation: Observation, step: int) -> Move | None: ...
