"""Balls on a track and in the air, drawn between the game's last two steps."""

import math

from frog.rules.balls import Ball
from frog.rules.course import Course
from frog.rules.geometry import FROG_RADIUS, Point
from frog.rules.shooter import Frog, Shot
from frog.view import theme
from frog.view.canvas import Canvas, Layer
from frog.view.easing import clamp
from frog.view.frog import MOUTH_BALL

_TRAIL_LENGTH = 2.6  # Diameters.
_GUIDE_GAP = 19


def draw_on_track(canvas: Canvas, course: Course, ball: Ball, blend: float, face_up_at: float) -> Point:
    """Its symbol faces up at the distance `face_up_at`, and at each whole diameter from there."""
    path = course.tracks[ball.track]
    distance = ball.last_distance + (ball.distance - ball.last_distance) * blend
    lift = ball.last_lift + (ball.lift - ball.last_lift) * blend
    x, y = path.point(distance)
    x, y = x + ball.landing[0] * lift, y + ball.landing[1] * lift
    canvas.ball(
        ball.color,
        x,
        y,
        path.ball_size,
        heading=path.heading(distance),
        rolled=distance - face_up_at,
        storey=course.storey(ball.track, distance),
    )
    return x, y


def draw_shot(canvas: Canvas, shot: Shot, ball_size: float, blend: float) -> None:
    flown = shot.last_flown + (shot.flown - shot.last_flown) * blend
    size = MOUTH_BALL + (ball_size - MOUTH_BALL) * clamp(flown / 50)
    trail, light = min(flown, _TRAIL_LENGTH * ball_size), theme.bright(shot.color)
    for part in (0.2, 0.45, 0.75):
        x, y = shot.point(flown - trail * part)
        scale = size / 44 * (1.15 - part)
        canvas.sprite(
            Layer.GROUND,
            "glow",
            x,
            y,
            scale,
            angle=shot.angle,
            stretch=(1.9, 1),
            color=light,
            opacity=1 - part * 0.6,
        )
    canvas.ball(shot.color, *shot.point(flown), size, heading=shot.angle, rolled=flown / ball_size / 4)


def draw_guide(canvas: Canvas, frog: Frog, color: theme.Rgb, time: float, length: float = 150) -> None:
    """Dots that drift out from the mouth, along the way that a shot would go."""
    cos, sin = math.cos(frog.angle), math.sin(frog.angle)
    along = MOUTH_BALL / 2 + time * 30 % _GUIDE_GAP
    while along < length:
        x, y = frog.x + cos * (FROG_RADIUS + along), frog.y + sin * (FROG_RADIUS + along)
        opacity = min(0.9, (along - MOUTH_BALL / 2) / 14, (length - along) / 50)
        canvas.sprite(Layer.GROUND, "dot", x, y, 0.95, color=color, opacity=opacity)
        along += _GUIDE_GAP
