"""What stands on a place's trail: its stops' numbers, stars and locks, and the boss at its end."""

import math
from collections.abc import Container
from functools import cache
from pathlib import Path

from frog.core.geometry import Point
from frog.engine.art.palettes import in_palette
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.star_meter import draw_star
from frog.engine.ui.widgets import Button
from frog.screens.campaign.figures import Mood, draw_boss
from frog.screens.campaign.journey.places import Place
from frog.screens.campaign.journey.snapshot import ProgressSnapshot
from frog.screens.campaign.journey.trail import STOP_RADIUS, Trail

_BOSS_SIZE = 0.78
_BEAD_PITCH = 19
_LOCKED = 176, 184, 190


class Stop(Button):
    """Its pad is painted into the place, so as a button it shows only that it is pointed at."""

    def contains(self, x: float, y: float) -> bool:
        return math.dist((x, y), self.box[:2]) <= self.box.width / 2

    def draw(self, canvas: Canvas, art: str) -> None:
        if art != "button":
            canvas.sprite(Layer.TOP, "map-ring", *self.box[:2], opacity=0.55)


class Lair(Stop):
    """A boss can be clicked in place of its stop, and gives its name when it is pointed at."""

    def draw(self, canvas: Canvas, art: str) -> None:
        if art != "button":
            plates.caption(canvas, self.label, self.box.x, self.box.y - 122, color=style.GOLD)


def draw_stops(
    canvas: Canvas,
    place: Place,
    left: float,
    progress: ProgressSnapshot,
    broken: Container[Path],
    time: float,
) -> None:
    trail, first = place.trail, place.land.world.levels.index(place.levels[0]) + 1
    # The trail is lit into a place whose first stop is open, and on from each stop that has been won.
    lit = [place.index > 0 and progress.is_open(place.levels[0]), *map(bool, progress.stars_of(place.levels))]
    lit[-1] &= place.has_next
    for stretch, x, y in _beads(trail):
        if lit[stretch]:
            canvas.sprite(Layer.TOP, "map-bead", left + x, y, 1 + 0.18 * canvas.flicker(x / 40 - 4 * time))
    if place.ends_its_land and (boss := place.land.boss):
        x, y = trail.route.lair
        mood: Mood = "beaten" if progress.stars(place.levels[-1]) else "fierce"
        draw_boss(canvas, boss, (left + x, y), _BOSS_SIZE, time, mood)
    for number, (path, (x, y)) in enumerate(zip(place.levels, trail.stops, strict=True), first):
        is_open = progress.is_open(path)
        stars = progress.stars(path) if progress.has_stars(path) else None
        looks = str(number), (left + x, y), stars, is_open, path in broken
        if left:
            _draw_stop(canvas, *looks)
        else:
            canvas.draw_cached(_draw_stop, *looks)


def draw_choice(canvas: Canvas, place: Place, left: float, path: Path, time: float) -> None:
    x, y = place.trail.stops[place.levels.index(path)]
    canvas.sprite(
        Layer.TOP, "map-ring", left + x, y, 1.02 + 0.03 * canvas.flicker(4 * time), color=style.GOLD
    )


def _draw_stop(
    canvas: Canvas, number: str, at: Point, stars: int | None, is_open: bool, is_broken: bool
) -> None:
    """A level for two has no `stars`."""
    x, y = at
    if not is_open:
        canvas.sprite(Layer.TOP, "map-dusk", x, y)
    color = style.ROSE if is_broken else style.CREAM if is_open else _LOCKED
    canvas.text(number, x, y - 3, fonts.size_to_fit(number, 34, 58), color)
    if is_broken:
        canvas.sprite(Layer.TOP, "boss-alert", x, y + 34, 0.6)
        canvas.text("!", x, y + 34, 24)
    elif not is_open:
        canvas.sprite(Layer.TOP, "lock", x, y + 33, 0.46)
    elif stars is None:
        for side, palette in ((-1, "green"), (1, "violet")):
            canvas.sprite(Layer.TOP, in_palette("life", palette), x + 15 * side, y + 42, 0.75)
    else:
        for star in range(3):
            aside = star - 1
            draw_star(canvas, (x + 26 * aside, y + 47 - 7 * abs(aside)), 0.32, star < stars, -0.3 * aside)


@cache
def _beads(trail: Trail) -> list[tuple[int, float, float]]:
    """Each with the number of stops that are behind it."""
    beads = []
    edges = [-STOP_RADIUS, *trail.marks, trail.length + STOP_RADIUS]
    for behind in range(len(trail.marks) + 1):
        start, end = edges[behind] + STOP_RADIUS, edges[behind + 1] - STOP_RADIUS
        count = max(1, round((end - start) / _BEAD_PITCH))
        beads += [(behind, *trail.point(start + (end - start) * (n + 0.5) / count)) for n in range(count)]
    return beads
