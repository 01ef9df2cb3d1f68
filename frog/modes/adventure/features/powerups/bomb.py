"""Bomb: destroys the balls in view around it."""

import math
from collections.abc import Sequence

from frog.marbles.rules.balls import Ball, SeenBall
from frog.modes.adventure.features.powerups.power_up import PowerUp
from frog.modes.adventure.rules.board import Board

BOMB_RADIUS = 3.8  # Diameters.


class Bomb(PowerUp):
    id = "bomb"

    def trigger(self, board: Board, source: SeenBall) -> Sequence[Ball]:
        reach = BOMB_RADIUS * self.level.ball_size
        return [
            ball
            for ball in board
            if not (seen := ball.seen(self.level.course)).hidden
            and math.dist((seen.x, seen.y), (source.x, source.y)) <= reach
        ]
