"""A place on a figure from which its parts hang, so that they move, turn and squash with it."""

import math
from typing import NamedTuple

from frog.core.geometry import Point, Rgb
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.style import WHITE


class Joint(NamedTuple):
    layer: Layer
    x: float
    y: float
    angle: float = 0
    wide: float = 1  # Either is negative for a mirror image.
    tall: float = 1

    def point(self, x: float, y: float) -> Point:
        cos, sin, x, y = math.cos(self.angle), math.sin(self.angle), x * self.wide, y * self.tall
        return self.x + cos * x - sin * y, self.y + sin * x + cos * y

    def at(self, x: float, y: float, turn: float = 0, wide: float = 1, tall: float = 1) -> "Joint":
        angle = self.angle + (turn if self.wide * self.tall >= 0 else -turn)
        return Joint(self.layer, *self.point(x, y), angle, self.wide * wide, self.tall * tall)

    def draw(
        self,
        canvas: Canvas,
        sprite: str,
        middle: Point = (0, 0),
        color: Rgb = WHITE,
        opacity: float = 1,
        glow: bool = False,
    ) -> None:
        """`middle` is the middle of the sprite's viewBox, whose origin is put on the joint."""
        x, y = self.point(*middle)
        stretch = self.wide, self.tall
        canvas.sprite(
            self.layer,
            sprite,
            x,
            y,
            angle=self.angle,
            stretch=stretch,
            color=color,
            opacity=opacity,
            glow=glow,
        )


def mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    """In a few steps, since every distinct tint is cached."""
    share = round(share * 12) / 12
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
