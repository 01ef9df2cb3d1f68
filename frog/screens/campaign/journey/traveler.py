"""The frog on the map. Its place is measured from the left edge of the whole journey."""

import math
from collections.abc import Sequence
from pathlib import Path

from frog.core.geometry import WIDTH, Point, between, direction
from frog.engine.audio.sound import Sound
from frog.engine.effects.easing import approach, ease_out, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.screens.campaign.journey.places import Journey, Place

_SIZE = 1.08
_HOP_SECONDS, _HURRIED_SECONDS = 0.36, 0.16
_CROUCH = 0.18  # Of a hop, before it leaves the ground.
_RISE = 46
_SETTLE_SECONDS = 0.22
_RIPPLE_SECONDS = 0.5


class Traveler:
    def __init__(self, journey: Journey, path: Path, sound: Sound) -> None:
        self._journey, self._sound = journey, sound
        self._at = self._spot(path)
        self._ahead: list[Point] = []  # Where it has yet to land.
        self._hop = 0.0  # How much of the way to the first of those it has come.
        self._angle, self._time, self._landed = math.pi / 2, 0.0, -math.inf

    @property
    def is_hopping(self) -> bool:
        return bool(self._ahead)

    @property
    def position(self) -> Point:
        return between(self._at, self._ahead[0], self._flight) if self._ahead else self._at

    def go_to(self, path: Path, hops: bool) -> None:
        """From far away, it comes in at the edge of the place."""
        goal, place = self._spot(path), self._journey.place_of(path)
        start = self._ahead[0] if self._ahead else self._at
        near = filter(None, (self._journey.beside(place, way) for way in (-1, 0, 1)))
        footholds = [(each.index * WIDTH + x, y) for each in near for x, y in each.trail.footholds]
        if not hops:
            self._at, self._ahead, self._hop = goal, [], 0
            return
        inside = [spot for spot in footholds if 0 <= spot[0] - place.index * WIDTH <= WIDTH]
        if start not in footholds or _outside_by(start, place) > WIDTH / 4:
            self._at = start = inside[0 if start[0] < goal[0] else -1]
            self._ahead, self._hop = [], 0
        first, last = footholds.index(start), footholds.index(goal)
        way = footholds[first + 1 : last + 1] if first <= last else footholds[last:first][::-1]
        self._ahead = self._ahead[:1] + way

    def update(self, seconds: float) -> None:
        self._time += seconds
        if not self._ahead:
            return
        was_down = not self._flight
        self._hop += seconds / (_HURRIED_SECONDS if self._ahead[2:] else _HOP_SECONDS)
        turn = math.remainder(direction(self._at, self._ahead[0]) + math.pi / 2 - self._angle, math.tau)
        self._angle = approach(self._angle, self._angle + turn, 32, seconds)
        if was_down and self._flight:
            self._sound.play("pad-hop", volume=0.4 if self._ahead[1:] else 0.7)
        if self._hop >= 1:
            self._at, self._hop, self._landed = self._ahead.pop(0), 0, self._time
            if not self._ahead:
                self._sound.play("pad-land", volume=0.7)

    def draw(self, canvas: Canvas, view: Sequence[tuple[Place, float]]) -> None:
        place, left = min(view, key=lambda shown: _outside_by(self.position, shown[0]))
        if _outside_by(self.position, place) > 100:
            return
        shift = left - place.index * WIDTH
        x, y, height = self.position[0] + shift, self.position[1], hump(self._flight)
        if (age := (self._time - self._landed) / _RIPPLE_SECONDS) < 1:
            at, size = (self._at[0] + shift, self._at[1]), 0.6 + 0.55 * ease_out(age)
            canvas.sprite(Layer.TOP, "ring", *at, size, color=style.FOAM, opacity=0.6 * (1 - age), glow=True)
        pose, squash = self._pose()
        size = _SIZE * (1 + 0.3 * height + 0.015 * canvas.flicker(3 * self._time))
        shadow = x + 3 + 8 * height, y + 4 + 6 * height
        canvas.sprite(Layer.TOP, "hopper-shadow", *shadow, _SIZE, angle=self._angle, opacity=1 - 0.4 * height)
        stretch = 1 + squash, 1 - squash
        canvas.sprite(Layer.TOP, pose, x, y - _RISE * height, size, angle=self._angle, stretch=stretch)

    @property
    def _flight(self) -> float:
        return max(0, (self._hop - _CROUCH) / (1 - _CROUCH))

    def _pose(self) -> tuple[str, float]:
        """Its sprite, and how much wider and shorter it is."""
        if flight := self._flight:
            return "hopper-leap" if flight < 0.55 else "hopper-glide", -0.08 * hump(flight)
        if self._ahead:
            return "hopper-crouch", 0.14 * self._hop / _CROUCH
        if squash := hump((self._time - self._landed) / _SETTLE_SECONDS):
            return "hopper-crouch", 0.16 * squash
        return "hopper-blink" if self._time % 3.1 > 2.97 else "hopper-sit", 0

    def _spot(self, path: Path) -> Point:
        place = self._journey.place_of(path)
        x, y = place.trail.stops[place.levels.index(path)]
        return place.index * WIDTH + x, y


def _outside_by(spot: Point, place: Place) -> float:
    return max(0, abs(spot[0] - (place.index + 0.5) * WIDTH) - WIDTH / 2)
