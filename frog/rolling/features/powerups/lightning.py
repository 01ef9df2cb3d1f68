"""Lightning: destroys every ball of its own ball's color."""

from collections.abc import Sequence

from frog.marbles.rules.balls import Ball, SeenBall
from frog.rolling.features.powerups.power_up import PowerUp
from frog.rolling.rules.board import Board


class Lightning(PowerUp):
    id = "lightning"

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        return [ball for ball in board if ball.color == source.color]
