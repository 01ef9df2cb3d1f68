"""The cast of cats, and which of them a runner is. Their art comes from resources/source/cats."""

from typing import NamedTuple

FRAMES = 8


class Cat(NamedTuple):
    name: str
    stride: float  # Pixels that it travels in one cycle of its frames.
    girth: float = 1  # How wide its shadow is.
    spring: float = 0  # Pixels that it rises at each bound.
    bounds: int = 1  # To a stride.
    roll: float = 0  # Radians that it rocks from side to side.

    def sprite(self, pose: int | str) -> str:
        return f"cat-{self.name}-{pose}"


CAST = (
    Cat("ginger", 84, girth=1.35, spring=1, bounds=2, roll=0.09),  # Waddles.
    Cat("siamese", 134, girth=0.8, spring=4),  # Lopes.
    Cat("calico", 58, girth=0.95, spring=2.5, roll=0.06),  # Scampers.
    Cat("black", 140),  # Stalks.
    Cat("persian", 124, girth=1.15, spring=5, bounds=2),  # Prances.
    Cat("gray", 112, girth=1.2, spring=1, bounds=2, roll=-0.05),  # Swaggers.
)


def cat_for(number: int) -> Cat:
    """They take turns, and the order shifts each time round."""
    return CAST[(number + number // len(CAST)) % len(CAST)]


def cat_sprite(number: int) -> str:
    return cat_for(number).sprite(0)
