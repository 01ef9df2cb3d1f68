"""Every chain's balls, placed and rolled together by numpy."""

from collections.abc import Sequence
from operator import attrgetter
from random import random

import numpy as np

from frog.rules.adventure.chain import Chain
from frog.rules.balls import COLORS, Ball
from frog.rules.course import Course
from frog.rules.geometry import Floats
from frog.view.adventure.rails import Rails
from frog.view.atlas import Region
from frog.view.balls import TURNS_A_DIAMETER
from frog.view.canvas import Canvas
from frog.view.easing import approach
from frog.view.pools import Quads

_DISTANCE, _LAST_DISTANCE = attrgetter("distance"), attrgetter("last_distance")


class RollingChains:
    """Balls roll as they travel, and one that stands still rocks until its symbol faces up."""

    def __init__(self, chains: Sequence[Chain], course: Course) -> None:
        self._chains, self._rails = chains, Rails(course)
        self._ball_size = course.tracks[0].ball_size
        self._balls: list[Ball] = []
        self._face_up_at: Floats = np.zeros(0)
        self._rocking = 0.0  # Seconds of it that are yet to be applied.
        self._skins: list[Region] = []
        self._dressed: Quads = ()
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
        turns = self._turns(distances, moved)
        places, headings, sizes, storeys = self._rails.at(self._starts, distances)
        for index, ball in self._lifted:
            places[index] += complex(*ball.landing) * (ball.last_lift + (ball.lift - ball.last_lift) * blend)

        outlines, texels = self._dress([canvas.skin(color) for color in COLORS])
        places += complex(*canvas.shake)
        translate = np.array([places.real, places.imag, turns % 1], np.float32).T
        # The four bytes of `colors`, as the ball shader reads them: storey, brightness, flash, opacity.
        look = storeys + (round(255 * canvas.brightness) << 8 | 255 << 24)
        canvas.layers.chains.quads.append(
            (
                outlines,
                translate.repeat(4, axis=0),
                texels,
                (sizes * (self._ball_size / self._skins[0].width)).astype(np.float32).repeat(8),
                (headings * (-180 / np.pi)).astype(np.float32).repeat(4),
                look.astype("<u4").repeat(4),
            )
        )

    def _dress(self, skins: list[Region]) -> Quads:
        """The balls' outlines and texture coordinates."""
        if skins != self._skins:
            left, top, right, bottom = skins[0].outline
            outline = np.array([left, top, 0, right, top, 0, right, bottom, 0, left, bottom, 0], np.float32)
            texels = np.array([skin.tex_coords for skin in skins], np.float32)
            colors = [COLORS.index(ball.color) for ball in self._balls]
            self._skins, self._dressed = skins, (outline.tobytes() * len(colors), texels[colors])
        return self._dressed

    def _turns(self, distances: Floats, moved: Floats) -> Floats:
        turns = (distances - self._face_up_at) * TURNS_A_DIAMETER
        if np.count_nonzero(moved) < len(moved):
            righted = (turns - turns.round()) * (moved == 0) * approach(0, 1, 6, self._rocking)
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
        self._skins = []
        self._starts = np.array([self._rails.start_of(ball.track) for ball in balls])
        self._lifted = [(index, ball) for index, ball in enumerate(balls) if ball.lift or ball.last_lift]


def _first_face_up(ball: Ball) -> float:
    """A shot lands face up, and a ball from the entrance comes in any way round."""
    return ball.distance + (random() / TURNS_A_DIAMETER if ball.distance < 0.5 else 0)
