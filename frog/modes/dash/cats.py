"""The cast of cats, and which of them a runner is."""

from typing import NamedTuple

FRAMES = 6


class Cat(NamedTuple):
    name: str
    stride: float  # Pixels that it travels in one cycle of its frames.

    def sprite(self, pose: int | str) -> str:
        return f"cat-{self.name}-{pose}"


CAST = Cat("ginger", 100), Cat("gray", 100), Cat("black", 100), Cat("calico", 100)


def cat_for(number: int) -> Cat:
    """They take turns, and the order shifts each time round."""
    return CAST[(number + number // len(CAST)) % len(CAST)]


def cat_sprite(number: int) -> str:
    return cat_for(number).sprite(0)
