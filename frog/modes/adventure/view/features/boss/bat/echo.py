"""The bat's sound, and the echo that shows a bank shot: a glint on the wall, and after a glance the way."""

import math

from frog.core.geometry import Point, ahead, clamp, distance_to_line
from frog.engine.effects.easing import hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui.plates import Box
from frog.marbles.rules.frog import FROG_RADIUS
from frog.marbles.rules.missiles import Leg
from frog.modes.adventure.features.boss.bat import Bat
from frog.rolling.rules.feature import layout_of

_AIMS, _AIMS_A_FRAME = 360, 12  # Tracing them all at once would drop a frame.
_FEWEST_AIMS = 3  # Any narrower a shot is luck.
_MOST_SHOWN = 2
_WAVE_SPACING, _WAVE_SPEED, _TRACE_SPEED = 34, 130, 1500
_TRACE_SECONDS = 2.6
_COLOR, _SOUND = (150, 245, 255), (255, 170, 235)


class Echo:
    def __init__(self, bat: Bat) -> None:
        self.banks: list[list[Leg]] = []  # Each has two legs, and ends at the bat.
        self._bat, self._layout = bat, layout_of(bat.level)
        self._frog_at, self._roost = bat.quarry, (math.nan, math.nan)
        self._flights: list[list[Leg]] = []

    def update(self) -> None:
        bat, barriers = self._bat, self._layout.barriers
        if not barriers.all:
            return
        if bat.quarry != self._frog_at:
            self._frog_at, self._roost, self._flights, self.banks = bat.quarry, (math.nan, math.nan), [], []
        if (traced := len(self._flights)) < _AIMS:
            angles = (math.tau * aim / _AIMS for aim in range(traced, traced + _AIMS_A_FRAME))
            self._flights += [barriers.flight(bat.quarry, angle, FROG_RADIUS, 1, 1) for angle in angles]
        elif not bat.is_flying and self._roost != (bat.x, bat.y):
            self._roost = bat.x, bat.y
            self.banks = self._easiest_banks()

    def draw(self, canvas: Canvas, time: float, shown: float, since_glance: float) -> None:
        for out, back in self.banks:
            size = shown * (1 + 0.12 * canvas.flicker(time * 5))
            canvas.sprite(Layer.CREATURES, "bat-glint", *back.origin, size, angle=time * 0.8)
            if since_glance > _TRACE_SECONDS:
                continue
            end = min(back.end, since_glance * _TRACE_SPEED)
            opacity = shown * clamp(2 * (_TRACE_SECONDS - since_glance))
            flown = _WAVE_SPACING + time * _WAVE_SPEED % _WAVE_SPACING
            while flown < end:
                leg = out if flown < out.end else back
                at = leg.point(flown)
                canvas.sprite(Layer.TOP, "bat-wave", *at, 0.7, angle=leg.angle, color=_COLOR, opacity=opacity)
                flown += _WAVE_SPACING

    def keep_clear(self) -> list[Box]:
        return [Box(*back.origin, 56, 56) for _, back in self.banks]

    def _easiest_banks(self) -> list[list[Leg]]:
        """The middle of each of the widest fans of aims that hit it."""
        fans: list[list[list[Leg]]] = [[]]
        for legs in self._flights:
            if len(legs) > 1 and not self._touches(legs[0]) and self._touches(legs[1]):
                fans[-1].append(legs)
            elif fans[-1]:
                fans.append([])
        widest = sorted((fan for fan in fans if len(fan) >= _FEWEST_AIMS), key=len)[-_MOST_SHOWN:]
        return [
            [out, back._replace(end=back.start + self._gap_from(back.origin))]
            for out, back in (fan[len(fan) // 2] for fan in widest)
        ]

    def _touches(self, leg: Leg) -> bool:
        return distance_to_line(self._roost, *leg.line) < self._bat.radius + self._bat.level.ball_size / 2

    def _gap_from(self, place: Point) -> float:
        return math.dist(place, self._roost) - self._bat.radius


def draw_waves(canvas: Canvas, start: Point, angle: float, out: float, reach: float) -> None:
    """Three arcs of sound, which have come the share `out` of their `reach`."""
    for index in range(3):
        share = out + 0.2 * (index - 1)
        at, size = ahead(start, angle, reach * share), 0.5 + share * reach / 90
        canvas.sprite(
            Layer.CREATURES, "bat-wave", *at, size, angle=angle, color=_SOUND, opacity=1.6 * hump(share)
        )
