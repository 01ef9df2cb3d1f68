"""How far round each ball has turned."""

from collections.abc import Iterable
from random import random

from frog.rules.adventure.chain import Chain
from frog.rules.balls import Ball
from frog.view.balls import TURNS_A_DIAMETER
from frog.view.easing import approach


class Rolling:
    """Balls roll as they travel, and one that stands still rocks until its symbol faces up."""

    def __init__(self) -> None:
        self.face_up_at: dict[Ball, float] = {}

    def update(self, chains: Iterable[Chain], seconds: float) -> None:
        before, rocking = self.face_up_at, approach(0, 1, 6, seconds)
        self.face_up_at = {}
        for chain in chains:
            for ball in chain:
                place = before.get(ball)
                if place is None:
                    place = ball.distance + (random() / TURNS_A_DIAMETER if ball.distance < 0.5 else 0)
                elif ball.distance == ball.last_distance:
                    turns = (ball.distance - place) * TURNS_A_DIAMETER
                    place += (turns - round(turns)) * rocking / TURNS_A_DIAMETER
                self.face_up_at[ball] = place
