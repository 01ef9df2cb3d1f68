"""Which layers the figures are drawn in."""

from typing import NamedTuple

from frog.engine.render.layers import Layer


class Depth(NamedTuple):
    ground: Layer
    creatures: Layer


ON_THE_LAWN = Depth(Layer.GROUND, Layer.CREATURES)
OVER_SIGNS = Depth(Layer.TOP, Layer.TOP)  # Text is only ever in the top layer.
