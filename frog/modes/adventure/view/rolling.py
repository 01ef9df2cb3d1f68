"""Every chain's balls, placed and rolled together by numpy."""

from collections.abc import Sequence
from random import random
from struct import Struct

import numpy as np

from frog.core.geometry import Floats
from frog.engine.effects.easing import approach
from frog.engine.render.canvas import Canvas
from frog.engine.render.quads import BALL_VERTEX
from frog.marbles.rules.balls import COLORS, Ball
from frog.marbles.rules.course import Course
from frog.marbles.view.balls import TURNS_A_DIAMETER, lift_between_steps
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.view.track_tables import TrackTables

_COLOR_NUMBERS = {color: number for number, color in enumerate(COLORS)}


class RollingChains:
    """Balls roll as they travel, and one that stands still rocks until its symbol faces up."""

    def __init__(self, chains: Sequence[Chain], course: Course) -> None:
        self._chains, self._tables = chains, TrackTables(course)
        self._ball_size = course.tracks[0].ball_size
        self._balls: list[Ball] = []
        self._face_up_at: Floats = np.zeros(0)
        self._rocking = 0.0  # Seconds of it that are yet to be applied.
        self._filled_for: object = None
        self._lifted: list[tuple[int, Ball]] = []
        self._set_balls([])

    def update(self, seconds: float) -> None:
        self._rocking += seconds

    def draw(self, canvas: Canvas, blend: float) -> None:
        balls: list[Ball] = []
        for chain in self._chains:
            for segment in chain.segments:
                balls += segment.balls
        if balls != self._balls:
            self._set_balls(balls)
        if not balls:
            return
        last = np.frombuffer(self._pack(*[ball.last_distance for ball in balls]))
        moved = np.frombuffer(self._pack(*[ball.distance for ball in balls])) - last
        distances = last + moved * blend
        turns = self._turns(distances, moved)
        if canvas.settings.high_contrast:
            turns[:] = 0  # They slide, so that no symbol is ever split at the rim.
        places, headings, sizes, elevations = self._tables.at(self._starts, distances)
        if self._lifted:
            for index, ball in self._lifted:
                places[index] += complex(*lift_between_steps(ball, blend))
            self._lifted = [(index, ball) for index, ball in self._lifted if ball.last_lift or ball.lift]
        if any(canvas.shake):
            places += complex(*canvas.shake)

        self._fill_static(canvas)
        poses = places.real, places.imag, turns - np.floor(turns), sizes, headings, elevations
        self._moving[:] = (np.array(poses, np.float32) * self._units).T[:, None]
        canvas.layers.chains.quads.append(self._quads)

    def _fill_static(self, canvas: Canvas) -> None:
        """Fill in the parts of the vertices that don't change as the balls roll."""
        first = canvas.skin(COLORS[0])  # If one skin has changed, they all have.
        if (first, canvas.brightness) == self._filled_for:
            return
        self._filled_for = first, canvas.brightness
        corners = np.array([canvas.skin(color).corners for color in COLORS], np.float32)
        self._quads = np.empty((len(self._balls), 4, BALL_VERTEX.itemsize // 4), np.float32)
        self._quads[..., :4] = corners[[_COLOR_NUMBERS[ball.color] for ball in self._balls]]
        self._quads[..., -3:] = canvas.brightness, 0, 1  # And no flash, and full opacity.
        self._moving = self._quads[..., 4:-3]
        units = 1, 1, 1, self._ball_size / first.width, -180 / np.pi, 1 / 255  # From a pose to the shader's.
        self._units = np.array(units, np.float32)[:, None]

    def _turns(self, distances: Floats, moved: Floats) -> Floats:
        turns = (distances - self._face_up_at) * TURNS_A_DIAMETER
        if np.count_nonzero(moved) < len(moved):
            righted = (turns - turns.round()) * (moved == 0) * approach(0, 1, 6, self._rocking)
            self._face_up_at += righted / TURNS_A_DIAMETER
            turns -= righted
        self._rocking = 0
        return turns

    def _set_balls(self, balls: list[Ball]) -> None:
        """Rebuild the per-ball arrays, when a ball has been added or removed."""
        known = dict(zip(self._balls, self._face_up_at.tolist(), strict=True))
        self._balls = balls
        self._pack = Struct(f"{len(balls)}d").pack  # Twice as quick as numpy at reading a list.
        self._face_up_at = np.array(
            [known[ball] if ball in known else _first_face_up(ball) for ball in balls]
        )
        self._filled_for = None
        self._starts = np.array([self._tables.start_of(ball.track) for ball in balls])
        self._lifted = [(index, ball) for index, ball in enumerate(balls) if ball.lift or ball.last_lift]


def _first_face_up(ball: Ball) -> float:
    """A shot lands face up, and a ball from the entrance comes in any way round."""
    return ball.distance + (random() / TURNS_A_DIAMETER if ball.distance < 0.5 else 0)
