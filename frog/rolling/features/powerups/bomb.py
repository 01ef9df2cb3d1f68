"""Bomb: destroys the balls in view around it."""

from collections.abc import Sequence

from frog.marbles.rules.balls import Ball, SeenBall
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board

BOMB_RADIUS = 3.8  # Diameters.


class Bomb(PowerUp):
    id = "bomb"

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        return board.within((source.x, source.y), BOMB_RADIUS)
