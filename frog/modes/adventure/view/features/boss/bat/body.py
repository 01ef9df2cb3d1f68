"""The bat's parts, put together in a pose. It faces the player, on whichever side of the board it is."""

import math
from dataclasses import dataclass

from frog.core.geometry import Point, Rgb, clamp
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.style import WHITE
from frog.modes.adventure.view.features.boss.joint import Joint

_HINGE = 50  # The armor swings open about its outer edge, like a door.
_EDGE_ON = 0.35  # Of `spread`: where the armor's outside gives way to the wing's soft inside.
_PUPS, _PUP_SECONDS = 9, 2.4
_EYES_WITH_PUPILS = "bat-eyes", "bat-eyes-hot"


@dataclass
class BatPose:
    spread: float = 0  # From 0, wrapped in its armor, to 1.
    beat: float = 0  # How far through a wingbeat, in radians.
    flap: float = 0  # How hard it beats.
    lift: float = 0  # How far the wings are raised, in radians.
    duck: float = 0  # Pixels that its head has sunk.
    tilt: float = 0  # Of its head.
    swell: float = 0  # Of its head.
    ears: Point = (0, 0)  # How far the left and the right are turned outward.
    perk: float = 0  # How much taller they are.
    gaze: Point = (0, 0)
    eyes: str = "bat-eyes"
    gape: float = 0
    gleam: float = 0  # Of its armor.
    damage: int = 0  # From 0 to 2.
    color: Rgb = WHITE


def draw_bat(canvas: Canvas, root: Joint, pose: BatPose) -> None:
    if pose.spread > _EDGE_ON:
        reach = 0.25 + 0.75 * ease_out((pose.spread - _EDGE_ON) / (1 - _EDGE_ON))
        for side in (-1, 1):
            _draw_wing(canvas, root.at(24 * side, 6, wide=side * reach), pose)
    root.draw(canvas, "bat-body", (0, 27), pose.color)
    _draw_head(canvas, root.at(0, pose.duck - 18, pose.tilt, 1 + pose.swell, 1 + pose.swell), pose)
    if pose.spread < _EDGE_ON:
        shut, armor = math.cos(pose.spread / _EDGE_ON * 1.3), f"bat-shield-{pose.damage}"
        for side in (-1, 1):
            door = root.at(_HINGE * side, 0, wide=side * shut)
            door.draw(canvas, armor, (32 - _HINGE, 6), pose.color)
            if pose.gleam:
                door.draw(canvas, armor, (32 - _HINGE, 6), opacity=pose.gleam, glow=True)


def draw_pups(canvas: Canvas, at: Point, age: float, beat: float) -> None:
    """The small bats that it bursts into tumble out, hang for a moment, and then flee the board."""
    for index in range(_PUPS if age < _PUP_SECONDS else 0):
        angle, own_beat = math.tau * index / _PUPS + 0.7 * age, beat + index * 2
        away = (85 + 40 * (index % 2)) * ease_out(age * 2.5) + 1500 * (age / _PUP_SECONDS) ** 4
        x = at[0] + 1.3 * away * math.cos(angle)
        y = at[1] + 0.8 * away * math.sin(angle) - 4 * math.sin(own_beat)
        size = (0.55 + 0.07 * (index % 3)) * overshoot(age * 4)
        _draw_pup(canvas, Joint(Layer.CREATURES, x, y, 0.3 * math.cos(angle), size, size), own_beat)


def _draw_pup(canvas: Canvas, root: Joint, beat: float) -> None:
    for side in (-1, 1):
        root.at(12 * side, 10, wide=0.6 * side, tall=0.6).at(0, 0, 0.7 * math.sin(beat) - 0.6).draw(
            canvas, "bat-hand", (35, 20)
        )
    root.draw(canvas, "bat-face")


def _draw_wing(canvas: Canvas, shoulder: Joint, pose: BatPose) -> None:
    """The hand trails the arm, and the wing narrows on its way up."""
    stroke = pose.flap * math.sin(pose.beat)
    narrow = 1 - 0.22 * pose.flap * clamp(-math.cos(pose.beat))
    arm = shoulder.at(0, 0, 0.5 * stroke - pose.lift, wide=narrow)
    arm.draw(canvas, "bat-arm", (28, 3), pose.color)
    trail = 0.2 * pose.flap * (1 + math.sin(pose.beat - 1.2)) - 0.12
    arm.at(44, -30, trail).draw(canvas, "bat-hand", (35, 20), pose.color)


def _draw_head(canvas: Canvas, head: Joint, pose: BatPose) -> None:
    for side, turn in zip((-1, 1), pose.ears, strict=True):
        ear = head.at(20 * side, -18, wide=side).at(0, 0, 0.42 + turn, 1 + pose.perk / 2, 1 + pose.perk)
        is_torn = pose.damage > (side < 0)
        ear.draw(canvas, "bat-ear-torn" if is_torn else "bat-ear", (2, -30), pose.color)
    head.draw(canvas, "bat-head", (0, -3), pose.color)
    head.draw(canvas, pose.eyes, (0, -7))
    if pose.eyes in _EYES_WITH_PUPILS:
        head.draw(canvas, "bat-pupils", (3 * pose.gaze[0], 1.5 * pose.gaze[1] - 2.5))
    if pose.gape > 0.15:
        head.at(0, 14, tall=0.4 + 0.7 * pose.gape).draw(canvas, "bat-gape", (0, 12), pose.color)
    else:
        head.draw(canvas, "bat-grin", (0, 21), pose.color)
