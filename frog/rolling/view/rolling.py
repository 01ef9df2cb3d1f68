"""Every chain's balls, placed and rolled together by numpy."""

from collections.abc import Sequence
from operator import attrgetter
from random import random
from struct import Struct
from typing import NamedTuple

import numpy as np

from frog.core.geometry import Floats
from frog.engine.effects.easing import approach, smooth
from frog.engine.render.canvas import Canvas
from frog.engine.render.quads import BALL_VERTEX
from frog.engine.render.skin import PICTURE_ROLL, Finish
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.course import Course
from frog.marbles.view.balls import TURNS_A_DIAMETER, lift_between_steps
from frog.marbles.view.skins import skin_name
from frog.rolling.rules.chain import Chain
from frog.rolling.view.track_tables import HEADING, ROLL, TrackTables, X, Y

_SHIMMER_RATE = 0.45  # Times round the color wheel in a second.
_STONE_TILT, _COAT_TILT = 0.42, 0.1  # Radians each way.
_FADE_SECONDS = 0.2
_ROCKING_RATE, _ROCKING_SECONDS = 6, 1.2
_LOOK = attrgetter("color", "frozen", "muddy")
_DISTANCE, _LAST_DISTANCE = attrgetter("distance"), attrgetter("last_distance")


class _Shed(NamedTuple):
    """The skin that a ball had before it was painted, muddied, cleaned or thawed."""

    ball: Ball
    skin: str
    time: float


class RollingChains:
    """Balls roll as they travel, and one that stands still rocks until its symbol faces up.

    Special balls don't roll: they are pushed along, and rock from side to side.
    """

    def __init__(self, chains: Sequence[Chain], course: Course) -> None:
        self._chains, self._tables = chains, TrackTables(course)
        self._ball_size = course.tracks[0].ball_size
        self._balls: list[Ball] = []
        self._looks: Sequence[object] = []
        self._skins: list[str] = []
        self._worn: dict[Ball, str] = {}
        self._shed: list[_Shed] = []
        self._time = 0.0
        self._face_up_at: Floats = np.zeros(0)
        self._rocking = 0.0  # Seconds of it that are yet to be applied.
        self._rolling = 0  # How many balls are moving.
        self._rocks_until = 0.0  # When the rest will be still.
        self._filled_for: object = None
        self._lifted: list[tuple[int, Ball]] = []
        self._set_balls([])

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._rocking += seconds

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.shimmer = 0 if canvas.settings.reduced_motion else self._time * _SHIMMER_RATE
        balls: list[Ball] = []
        for chain in self._chains:
            for segment in chain.segments:
                balls += segment.balls
        looks = list(map(_LOOK, balls))
        if (has_changed := balls != self._balls) or looks != self._looks:
            if has_changed:
                self._set_balls(balls)
            self._looks = looks
            self._set_skins([skin_name(ball) if ball.frozen or ball.muddy else ball.color for ball in balls])
        if not balls:
            return
        last = np.frombuffer(self._pack(*map(_LAST_DISTANCE, balls)))
        moved = np.frombuffer(self._pack(*map(_DISTANCE, balls))) - last
        distances = last + moved * blend
        turns = self._turns(distances, moved)
        if canvas.settings.high_contrast:
            turns[:] = 0  # They slide, so that no symbol is ever split at the rim.
        poses = self._tables.at(self._starts, distances)
        if self._lifted:
            for index, ball in self._lifted:
                across, down = lift_between_steps(ball, blend)
                poses[X, index] += across
                poses[Y, index] += down
            self._lifted = [(index, ball) for index, ball in self._lifted if ball.last_lift or ball.lift]
        poses[ROLL] = turns - np.floor(turns)
        self._fill_static(canvas)
        canvas.layers.chains.quads.append(self._quads)
        if self._shed:
            self._draw_shed(canvas, poses)
        if canvas.shake != (0, 0):
            poses[X] += canvas.shake[0]
            poses[Y] += canvas.shake[1]
        if len(pictures := self._pictures):
            poses[HEADING, pictures] = self._tilts * np.sin(2 * np.pi * poses[ROLL, pictures])
            poses[ROLL, pictures] = PICTURE_ROLL + self._shimmers * (canvas.shimmer % 1)
        self._moving[:] = poses * self._units

    def _draw_shed(self, canvas: Canvas, poses: Floats) -> None:
        """An old skin fades away over the new one."""
        self._shed = [s for s in self._shed if self._time - s.time < _FADE_SECONDS and s.ball in self._worn]
        for ball, skin, time in self._shed:
            x, y, roll, size, heading, elevation = poses[:, self._balls.index(ball)].tolist()
            canvas.ball(
                skin,
                x,
                y,
                size * self._ball_size,
                heading=heading,
                rolled=roll,
                elevation=int(elevation),
                opacity=1 - smooth((self._time - time) / _FADE_SECONDS),
            )

    def _fill_static(self, canvas: Canvas) -> None:
        """Fill in the parts of the vertices that don't change as the balls roll."""
        first, _ = canvas.skin(self._skins[0])  # If one skin has changed, they all have.
        if (first, canvas.brightness) == self._filled_for:
            return
        self._filled_for = first, canvas.brightness
        numbers = {name: number for number, name in enumerate(set(self._skins))}
        worn = np.array([numbers[name] for name in self._skins])
        regions, finishes = zip(*map(canvas.skin, numbers), strict=True)
        corners = np.array([region.corners for region in regions], np.float32)
        self._quads = np.empty((len(self._balls), 4, BALL_VERTEX.itemsize // 4), np.float32)
        self._quads[..., :4] = corners[worn]
        self._quads[..., -3:] = canvas.brightness, 0, 1  # And no flash, and full opacity.
        self._moving = self._quads[..., 4:-3].transpose(1, 2, 0)
        units = 1, 1, 1, self._ball_size / first.width, -180 / np.pi, 1 / 255  # From a pose to the shader's.
        self._units = np.array(units)[:, None]

        self._pictures = np.flatnonzero(np.array([finish is not Finish.WRAPPED for finish in finishes])[worn])
        worn = worn[self._pictures]
        self._shimmers = np.array([finish is Finish.SHIMMERING for finish in finishes])[worn]
        self._tilts = np.array([_STONE_TILT if name == Color.STONE else _COAT_TILT for name in numbers])[worn]

    def _turns(self, distances: Floats, moved: Floats) -> Floats:
        turns = (distances - self._face_up_at) * TURNS_A_DIAMETER
        if (rolling := len(moved.nonzero()[0])) != self._rolling:
            self._rolling, self._rocks_until = rolling, self._time + _ROCKING_SECONDS
        if rolling < len(moved) and self._time - self._rocking < self._rocks_until:
            righted = (turns - turns.round()) * (moved == 0) * approach(0, 1, _ROCKING_RATE, self._rocking)
            self._face_up_at += righted / TURNS_A_DIAMETER
            turns -= righted
        self._rocking = 0
        return turns

    def _set_balls(self, balls: list[Ball]) -> None:
        """Rebuild the per-ball arrays, when a ball has been added or removed."""
        known = dict(zip(self._balls, self._face_up_at.tolist(), strict=True))
        self._balls, self._rolling = balls, -1
        self._pack = Struct(f"{len(balls)}d").pack  # Twice as quick as numpy at reading a list.
        self._face_up_at = np.array(
            [known[ball] if ball in known else _first_face_up(ball) for ball in balls]
        )
        self._starts = np.array([self._tables.start_of(ball.track) for ball in balls])
        self._lifted = [(index, ball) for index, ball in enumerate(balls) if ball.lift or ball.last_lift]

    def _set_skins(self, skins: list[str]) -> None:
        was, self._worn = self._worn, dict(zip(self._balls, skins, strict=True))
        self._shed += [
            _Shed(ball, was[ball], self._time)
            for ball, skin in self._worn.items()
            if was.get(ball, skin) != skin
        ]
        self._skins, self._filled_for = skins, None


def _first_face_up(ball: Ball) -> float:
    """A shot lands face up, and a ball from the entrance comes in any way round."""
    return ball.distance + (random() / TURNS_A_DIAMETER if ball.distance < 0.5 else 0)
