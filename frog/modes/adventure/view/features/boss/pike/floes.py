"""The ice over the pike: floes that crack, holes, and the needles that close them."""

import math
from itertools import pairwise

from frog.core.game import STEP
from frog.core.geometry import Rgb, between, clamp, direction
from frog.engine.effects.easing import hump, overshoot
from frog.engine.effects.effects import TWINKLES
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.modes.adventure.features.boss.boss import Part
from frog.modes.adventure.features.boss.pike import Pike
from frog.modes.adventure.view.features.boss.figure import BossFigure
from frog.modes.adventure.view.features.boss.joint import Joint

ICE: Rgb = (205, 240, 255)
SHARDS = Spray("shard", 11, speed=400, life=0.65, scale=(1.7, 0.6), spin=8, fall=380)
_FREEZING_SECONDS = 3.0
_SHELF_SPAN = 104  # Between the floes that the art is drawn to join.


class Floes:
    def __init__(self, figure: BossFigure[Pike]) -> None:
        self._figure, self._pike = figure, figure.boss
        self._changed = dict.fromkeys(self._pike.parts, -1.0)  # When each was last struck, or froze.
        self._cracked: set[Part] = set()
        self._gone: set[Part] = set()

    def show(self, move: str, x: float, y: float) -> None:
        floe = min(self._pike.parts, key=lambda each: math.dist((each.x, each.y), (x, y)))
        if move == "freeze":
            self._cracked.discard(floe)
            self._figure.emit(TWINKLES, color=ICE, size=1.3, at=(x, y))
        elif move == "part_cracked":
            self._cracked.add(floe)
            self._figure.emit(SHARDS, color=ICE, size=0.55, at=(x, y))
        elif move in ("part_broken", "breach"):
            self._figure.emit(SHARDS, color=ICE, at=(floe.x, floe.y))
        else:
            return
        self._changed[floe] = self._figure.time

    def shatter(self, reach: float) -> None:
        """For good, all those within `reach` of the pike."""
        for floe in self._pike.parts:
            if floe not in self._gone and math.dist((floe.x, floe.y), (self._pike.x, self._pike.y)) < reach:
                self._gone.add(floe)
                self._figure.emit(SHARDS, color=ICE, at=(floe.x, floe.y))

    def draw(self, canvas: Canvas, formed: float) -> None:
        """`formed` is from 0 to 1 as the ice first comes."""
        pike = self._pike
        for one, other in pairwise(pike.parts):
            if one not in self._gone and other not in self._gone:
                start, end = (one.x, one.y), (other.x, other.y)
                length = math.dist(start, end) / _SHELF_SPAN
                Joint(Layer.GROUND, *between(start, end, 0.5), direction(start, end), length).draw(
                    canvas, "pike-shelf"
                )
        for index, floe in enumerate(pike.parts):
            if floe in self._gone:
                continue
            age = self._figure.time - self._changed[floe]
            if not floe.hits_left:
                freezing = clamp(1 - pike.holes[floe] * STEP / _FREEZING_SECONDS)
                is_held_open = pike.up_for and floe is pike.floe
                _draw_hole(canvas, floe, index, age, 0 if is_held_open else freezing)
            elif formed < 1:
                _draw_hole(canvas, floe, index, 1, formed)
            else:
                size = 1 + 0.08 * hump(age / 0.2)
                slab = Joint(Layer.GROUND, floe.x, floe.y, 0, size, size)
                slab.draw(canvas, f"pike-floe-{index % 2}")
                if floe.hits_left > 1:
                    slab.at(0, 0, index).draw(canvas, "pike-frost")
                elif floe in self._cracked:
                    slab.at(0, 0, index).draw(canvas, "pike-cracks")


def _draw_hole(canvas: Canvas, floe: Part, index: int, age: float, freezing: float) -> None:
    middle = Joint(Layer.GROUND, floe.x, floe.y)
    middle.at(0, 0, index).draw(canvas, "pike-hole")
    if freezing:
        # Each needle grows in from the rim, and a skin of ice follows them.
        for needle in range(9):
            length = clamp(freezing * (1.15 + 0.25 * (needle % 3)))
            middle.at(0, 0, index + needle * 0.698).at(0, -48, 0, 1, length).draw(canvas, "pike-needle")
        if freezing > 0.6:
            middle.draw(canvas, f"pike-floe-{index % 2}", opacity=(freezing - 0.6) * 2.5)
    size = 0.7 + 0.3 * overshoot(age / 0.25)
    middle.at(0, 0, index, size, size).draw(canvas, "pike-rim", opacity=clamp(5 - 5 * freezing))
    if age < 0.15:
        middle.draw(canvas, f"pike-floe-{index % 2}", opacity=1 - age / 0.15)
        middle.at(0, 0, index).draw(canvas, "pike-cracks")
