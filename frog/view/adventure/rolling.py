"""Every chain's balls, placed and rolled together by numpy: one Sprite each costs four times as much."""

from collections.abc import Sequence
from operator import attrgetter
from random import random

import numpy as np

from frog.rules.adventure.chain import Chain
from frog.rules.balls import COLORS, Ball
from frog.rules.course import Course
from frog.rules.geometry import Floats
from frog.view.adventure.rails import Rails
from frog.view.balls import TURNS_A_DIAMETER
from frog.view.canvas import Canvas
from frog.view.easing import approach
from frog.view.pools import CORNERS

_DISTANCE, _LAST_DISTANCE = attrgetter("distance"), attrgetter("last_distance")
_OUTLINE = np.column_stack([CORNERS * 2 - 1, np.zeros(4)])


class RollingChains:
    """Balls roll as they travel, and one that stands still rocks until its symbol faces up."""

    def __init__(self, chains: Sequence[Chain], course: Course) -> None:
        self._chains, self._rails = chains, Rails(course)
        self._ball_size = course.tracks[0].ball_size
        self._balls: list[Ball] = []
        self._face_up_at: Floats = np.zeros(0)
        self._rocking = 0.0  # Seconds of it that are yet to be applied.
        self._list([])

    def update(self, seconds: float) -> None:
        self._rocking += seconds

    def draw(self, canvas: Canvas, blend: float) -> None:
        balls: list[Ball] = []
        for chain in self._chains:
            for segment in chain.segments:
                balls += segment.balls
        if balls != self._balls:
            self._list(balls)
        if not balls:
            return
        last = np.fromiter(map(_LAST_DISTANCE, balls), float, len(balls))
        moved = np.fromiter(map(_DISTANCE, balls), float, len(balls)) - last
        distances = last + moved * blend
        turns = self._turns(distances, standing=moved == 0)
        places, headings, storeys, sizes = self._rails.at(self._tracks, distances)
        for index, ball in self._lifted:
            places[index] += complex(*ball.landing) * (ball.last_lift + (ball.lift - ball.last_lift) * blend)

        skins = [canvas.skin(color) for color in COLORS]
        half = skins[0].width / 2
        translate = np.empty((len(balls), 1, 3), np.float32)
        translate[:, 0, 0] = places.real + canvas.shake[0]
        translate[:, 0, 1] = places.imag + canvas.shake[1]
        translate[:, 0, 2] = turns % 1
        look = np.empty((len(balls), 1, 4), np.uint8)
        look[:] = 0, round(255 * canvas.brightness), 0, 255
        look[:, 0, 0] = storeys
        canvas.chains.add(
            len(balls),
            position=_OUTLINE * half,
            translate=translate,
            tex_coords=np.array([skin.tex_coords for skin in skins], np.float32).reshape(-1, 4, 3)[
                self._colors
            ],
            scale=sizes[:, None, None] * (self._ball_size / 2 / half),
            rotation=-np.degrees(headings)[:, None, None],
            colors=look,
        )

    def _turns(self, distances: Floats, standing: np.ndarray) -> Floats:
        turns = (distances - self._face_up_at) * TURNS_A_DIAMETER
        if standing.any():
            righted = (turns - turns.round()) * standing * approach(0, 1, 6, self._rocking)
            self._face_up_at += righted / TURNS_A_DIAMETER
            turns -= righted
        self._rocking = 0
        return turns

    def _list(self, balls: list[Ball]) -> None:
        """What stays the same for as long as no ball comes or goes."""
        known = dict(zip(self._balls, self._face_up_at.tolist(), strict=True))
        self._balls = balls
        self._face_up_at = np.array(
            [known[ball] if ball in known else _first_face_up(ball) for ball in balls]
        )
        self._colors = np.array([COLORS.index(ball.color) for ball in balls], np.intp)
        self._tracks = np.array([ball.track for ball in balls], np.intp)
        self._lifted = [(index, ball) for index, ball in enumerate(balls) if ball.lift or ball.last_lift]


def _first_face_up(ball: Ball) -> float:
    """A shot lands face up, and a ball from the entrance comes in any way round."""
    return ball.distance + (random() / TURNS_A_DIAMETER if ball.distance < 0.5 else 0)
