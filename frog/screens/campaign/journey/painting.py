"""The picture of a place, from its theme's own ground and props. It needs no display.

Two neighbors paint the border between them from the same seed, so their pictures join without a seam.
"""

import math
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import numpy as np
from PIL import Image

from frog.content.painter.arrays import ramp
from frog.content.painter.art import Art
from frog.content.painter.clearance import Clearance, place_near
from frog.content.painter.ground import laid_over, load_background, shaded
from frog.content.painter.scatter import Scatter
from frog.content.painter.sheet import Sheet, Stamp
from frog.content.painter.water import paint_water
from frog.content.themes import Cluster, load_theme
from frog.core.geometry import HEIGHT, WIDTH, Circle
from frog.core.level import Asset
from frog.engine.art import sprites
from frog.engine.render.painted_board import PaintedBoard
from frog.screens.campaign.journey.chart import chart
from frog.screens.campaign.journey.trail import STOP_RADIUS, Trail
from frog.screens.scenery import menu_level

LANDMARK_RADIUS = 150
_BORDER = 130  # How far a border reaches into each place.
_PAVING_RADIUS = 11
_LAIR_RADIUS = 108
_POOL_ANCHORS = (640, 330), (330, 330), (930, 220), (640, 520)
_CLEARING = (340, 440, 200), (640, 400, 250), (940, 420, 200)
_CLEARING_POOLS = (480, 250, 80), (790, 260, 80)


@dataclass(frozen=True, kw_only=True)
class Sight:
    """All that a place's picture depends on."""

    theme: str
    background: Asset | None = None
    trail: Trail | None = None  # Without one it is a clearing, for a scene to be played in.
    index: int = 0
    before: str | None = None  # The themes of its neighbors.
    after: str | None = None
    has_landmark: bool = False
    stage: Circle | None = None  # In a clearing, the pad that the frog sits on.


class _MapArt(Art):
    """Any theme's scenery, named like `pond/bank`, and the sprites."""

    def __init__(self) -> None:
        super().__init__("")
        self._themes: dict[str, Art] = {}

    def of(self, theme: str) -> Art:
        return self._themes.setdefault(theme, Art(theme))

    def full_size(self, name: str) -> Image.Image:
        theme, _, picture = name.rpartition("/")
        if theme:
            return self.of(theme).full_size(picture)
        if (name, 0) not in self._pictures:
            self._pictures[name, 0] = sprites.load(name).convert("RGBa")
        return self._pictures[name, 0]


class _Hedge(Scatter):
    def plant(self, cluster: Cluster, place: Circle) -> None:
        self._grow(cluster, place, self._random)


def paint_place(sight: Sight, scale: float) -> PaintedBoard:
    picture, fault = load_background(replace(menu_level(), background=sight.background), scale)
    art, reach = _MapArt(), round(_BORDER * scale)
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    has_borders = bool(sight.trail) and not picture
    margin = reach if has_borders else 0
    surface = Sheet(art, scale, (-margin, 0, width + margin, height))
    stamps, shallows, pools = ([], [], ()) if picture else _scenery(sight)
    borders = [(0, sight.before or sight.theme, sight.theme), (1, sight.theme, sight.after or sight.theme)]
    for side, left, right in borders if has_borders else ():
        stamps += _hedge(left, right, side * WIDTH, Random(sight.index + side))
    for stamp in (*stamps, *_buildings(sight, with_landmark=not picture)):
        surface.stamp(stamp)

    surface.art = art.of(sight.theme)
    ground = partial(paint_water, surface, shallows, load_theme(sight.theme).water, Random(sight.index))
    image = shaded(laid_over(picture, ground), surface) if picture else ground()
    for side, left, right in borders if has_borders else ():
        strip = Sheet(art, scale, (0, 0, 2 * reach, height))
        strip.image = surface.image.crop((side * width, 0, side * width + 2 * reach, height))
        image.paste(*_border_ground(strip, art, left, right, sight.index + side, side * width))
    image.paste(surface.image, mask=surface.image)
    return PaintedBoard(image.crop((margin, 0, margin + width, height)), None, pools, bool(picture), fault)


def _scenery(sight: Sight) -> tuple[list[Stamp], list[Circle], tuple[Circle, ...]]:
    """The props, the shallows around them, and the pools that are left to the wildlife."""
    theme, room = load_theme(sight.theme), Clearance()
    if trail := sight.trail:
        edges = [np.linspace((x, -90), (x, HEIGHT + 90), 300) for x in (0, WIDTH)]
        room.take_path(np.vstack([trail.line, *edges]), 22)
        for x, y in trail.stops:
            room.take(x, y + 8, STOP_RADIUS + 16)
        room.take(*trail.route.lair, _LAIR_RADIUS)
        if sight.has_landmark:
            room.take(*trail.route.landmark, 0.8 * LANDMARK_RADIUS)
    else:
        for circle in _CLEARING:
            room.take(*circle)
    pools = _reserve_pools(room) if trail else _CLEARING_POOLS
    scatter = Scatter(theme.props, room, (-WIDTH, 0), Random(f"{sight.theme} {sight.index}"))
    for cluster in (*theme.clusters, *(cluster for cluster in theme.clusters if cluster.zone == "open")):
        scatter.add(cluster)
    return _named(scatter.stamps(), sight.theme), scatter.shallows, pools


def _reserve_pools(room: Clearance) -> tuple[Circle, ...]:
    pools: list[Circle] = []
    for anchor in _POOL_ANCHORS:
        if len(pools) < 2 and (pool := place_near(anchor, 130, (52, 72), room.free)):
            pools.append(pool)
            room.take(*pool)
    return tuple(pools)


def _hedge(left: str, right: str, x: float, random: Random) -> list[Stamp]:
    """Each theme's shore, down its own side of a border, with a gap for the trail."""
    middle, crossing, room = WIDTH / 2, chart().crossing, Clearance()
    for aside, radius in ((-150, 85), (-60, 26), (-20, 22), (20, 22), (60, 26), (150, 85)):
        room.take(middle + aside, crossing, radius, felt=100)
    stamps = []
    for way, name in ((-1, left), (1, right)):
        theme = load_theme(name)
        hedge = _Hedge(theme.props, room, (-WIDTH, 0), random)
        shore = next((cluster for cluster in theme.clusters if cluster.zone == "shore"), theme.clusters[0])
        for step in (-4, -3, -2, -1, 1, 2, 3):
            y = crossing + 92 * step + (random.uniform(-14, 14) if abs(step) > 1 else 0)
            hedge.plant(shore, (middle + way * random.uniform(14, 38), y, random.uniform(46, 62)))
        stamps += _named(hedge.stamps(), name)
    return [replace(stamp, x=stamp.x - middle + x) for stamp in stamps]


def _border_ground(
    strip: Sheet, art: _MapArt, left: str, right: str, seed: int, x: int
) -> tuple[Image.Image, tuple[int, int], Image.Image]:
    """One ground giving way to the next, where it goes, and a mask that fades it into the place's own."""
    grounds = []
    for name in (left, right):
        water, strip.art = load_theme(name).water, art.of(name)
        dusk = tuple(round(0.35 * lit + 0.65 * deep) for lit, deep in zip(water.lit, water.deep, strict=True))
        grounds.append(paint_water(strip, (), replace(water, lit=(dusk[0], dusk[1], dusk[2])), Random(seed)))
    across = np.linspace(-1, 1, strip.image.width, dtype=np.float32)[None, :]
    down = np.linspace(0, 1, strip.image.height, dtype=np.float32)[:, None]
    wander = 0.1 * np.sin(17 * down + seed) + 0.05 * np.sin(43 * down)
    blend, fade = ramp(across + wander, -0.3, 0.3), ramp(np.abs(across) + 0 * down, 1, 0.3)
    blend_mask, fade_mask = (Image.fromarray((mask * 255).astype(np.uint8)) for mask in (blend, fade))
    return Image.composite(grounds[1], grounds[0], blend_mask), (x, 0), fade_mask


def _buildings(sight: Sight, with_landmark: bool) -> list[Stamp]:
    pad = f"{sight.theme}/frog-pad"
    if not (trail := sight.trail):
        return [Stamp(pad, *sight.stage, height=3)] if sight.stage else []
    style, random = chart().style(sight.theme), Random(sight.index)
    stamps = []
    if sight.has_landmark and with_landmark:
        stamps.append(Stamp(style.landmark, *trail.route.landmark, LANDMARK_RADIUS, height=5))
    start, end = 0 if sight.before else trail.start, trail.length if sight.after else trail.marks[-1]
    count = round((end - start) / style.pitch)
    for piece in range(count):
        distance = start + (end - start) * (piece + 0.5) / count
        angle = trail.heading(distance) + random.uniform(-0.07, 0.07)
        x, y = trail.point(distance)
        picture, light = random.choice(style.paving), random.uniform(0.86, 1)
        stamps.append(Stamp(picture, x, y + random.uniform(-1.2, 1.2), _PAVING_RADIUS, angle, 0, light))
    for at in trail.stops:
        stamps.append(Stamp(pad, *at, STOP_RADIUS + 3, random.uniform(-0.2, 0.2) * math.pi, height=3))
    return stamps


def _named(stamps: list[Stamp], theme: str) -> list[Stamp]:
    return [replace(stamp, picture=f"{theme}/{stamp.picture}") for stamp in stamps]
