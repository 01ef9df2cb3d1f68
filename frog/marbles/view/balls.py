"""Balls on a track and in the air, drawn between the game's last two steps."""

import math
from collections.abc import Sequence

from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, Rgb, clamp
from frog.engine.render.canvas import Canvas, Copy
from frog.engine.render.layers import Layer
from frog.marbles.rules.balls import USUAL_BALL, Ball
from frog.marbles.rules.course import Course
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.missiles import Leg, Missile, Shot
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import MOUTH_BALL

TURNS_A_DIAMETER = 0.5  # From one symbol to the next.
_TRAIL_LENGTH = 2.6  # Diameters.
GUIDE_LENGTH = 210
_GUIDE_GAP = 24
PAST_A_REBOUND = 360


def between_steps(course: Course, ball: Ball, blend: float) -> tuple[float, Point]:
    """Its distance, and its place."""
    distance = ball.last_distance + (ball.distance - ball.last_distance) * blend
    (x, y), (across, down) = course.tracks[ball.track].point(distance), lift_between_steps(ball, blend)
    return distance, (x + across, y + down)


def lift_between_steps(ball: Ball, blend: float) -> Point:
    """How far a landing ball is from its place on the track."""
    lift = ball.last_lift + (ball.lift - ball.last_lift) * blend
    return ball.landing[0] * lift, ball.landing[1] * lift


def draw_on_track(
    canvas: Canvas,
    course: Course,
    ball: Ball,
    blend: float,
    face_up_at: float,
    turns: float = TURNS_A_DIAMETER,
) -> None:
    """Its symbol faces up at the distance `face_up_at`, and it makes `turns` in each diameter."""
    path = course.tracks[ball.track]
    distance, place = between_steps(course, ball, blend)
    canvas.ball(
        ball.color,
        *place,
        path.ball_size,
        layer=Layer.SPRITE_BALLS,
        heading=path.heading(distance),
        rolled=(distance - face_up_at) * turns,
        elevation=course.elevation(ball.track, distance),
    )


def draw_shot(canvas: Canvas, shot: Missile, ball_size: float, blend: float) -> None:
    flown = shot.flown_at(blend)
    size = MOUTH_BALL + (ball_size - MOUTH_BALL) * clamp(flown / 50)
    angle = shot.leg_at(flown).angle
    color = shot.color if isinstance(shot, Shot) else None
    trail, light = min(flown, _TRAIL_LENGTH * ball_size), bright(color)
    for part in (0.2, 0.45, 0.75):
        x, y = shot.point(flown - trail * part)
        scale = size / USUAL_BALL * (1.15 - part)
        canvas.sprite(
            Layer.GROUND,
            "glow",
            x,
            y,
            scale,
            angle=angle,
            stretch=(1.9, 1),
            color=light,
            opacity=1 - part * 0.6,
        )
    if color:
        canvas.ball(color, *shot.point(flown), size, heading=angle, rolled=flown / ball_size / 4)
    else:
        canvas.sprite(Layer.CREATURES, shot.sprite, *shot.point(flown), size / USUAL_BALL)


def draw_guide(
    canvas: Canvas,
    frog: Frog,
    color: Rgb,
    time: float,
    length: float = GUIDE_LENGTH,
    legs: Sequence[Leg] | None = None,
) -> None:
    """Dots that drift out from the mouth, along the way that a shot would go. Rims show them on any board.

    That is straight ahead, unless it is given the `legs` of a flight to follow.
    """
    legs = legs or frog.line_of_fire(rebounds=0)
    length = min(length, legs[-1].end)
    for leg in legs[1:]:
        if leg.start < length:
            canvas.sprite(Layer.TOP, "guide-corner", *leg.origin, color=color)
    dots = _guide_dots(legs, MOUTH_BALL / 2 + time * 30 % _GUIDE_GAP, length)
    canvas.copies("dot-rim", dots)
    canvas.copies("dot", dots, 0.85, color)


def _guide_dots(legs: Sequence[Leg], along: float, length: float) -> list[Copy]:
    """From `along`, until they would leave the board or lie on the HUD."""
    dots: list[Copy] = []
    for leg in legs:
        (left, top), angle, start, end = leg
        cos, sin = math.cos(angle), math.sin(angle)
        highest = HUD_HEIGHT if leg is legs[-1] and top > HUD_HEIGHT else -_GUIDE_GAP
        while along < length and along < end:
            x, y = left + cos * (along - start), top + sin * (along - start)
            if not (-_GUIDE_GAP <= x <= WIDTH + _GUIDE_GAP and highest <= y <= HEIGHT + _GUIDE_GAP):
                return dots
            size = min(0.95, (along - MOUTH_BALL / 2) / 14, 0.25 + (length - along) / 60)
            dots.append((x, y, size, (length - along) / 12))
            along += _GUIDE_GAP
    return dots
