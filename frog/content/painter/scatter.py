"""Scenery in natural clusters: a leader where there is room, and smaller things gathered around it.

Each cluster stands near an anchor of its own, or not at all, and has its own random numbers. So a change
to the level changes only the scenery close by.
"""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from frog.content.painter.anchors import shore_anchors, spread_anchors
from frog.content.painter.clearance import INLAND, Clearance, distances_from, place_near
from frog.content.painter.sheet import Stamp
from frog.content.themes import Cluster, Companion, Prop
from frog.core.geometry import HEIGHT, WIDTH, Circle, Point, on_board

_TRIES = 10
_NESTLING = 0.75  # Neighbors may come this near, as a share of their radius.
_ZONES = {"shore": (-24, 0), "margin": (30, 190), "open": (40, HEIGHT)}  # Distances from the edge.
_CALM_RADIUS = 190
_WIDEST_GAP = 130  # More than any prop's radius.
_REACHES = 110, 190  # How far from its anchor a cluster looks for room, at first and at most.
# Anchors for each cluster that is wanted. On a usual board some have no room, and more so for large things.
_SHORE_ANCHORS = 1.1
_ANCHORS = 1.0
_ANCHORS_A_PIXEL = 0.01  # Of the smallest radius.


class Scatter:
    def __init__(self, props: Mapping[str, Prop], room: Clearance, calm: Point, random: Random) -> None:
        """Nothing is placed near `calm`, where the player looks most."""
        self._props = props
        self.shallows: list[Circle] = []
        self._room = room  # The space around tracks and the like, which scenery never touches.
        self.gaps = Clearance()  # The space around the scenery placed so far.
        self._random = random
        self._away_from_calm = distances_from(*calm) > _CALM_RADIUS
        self._anchors: list[Point] = []
        self._placed: list[tuple[int, Stamp]] = []

    def add(self, cluster: Cluster) -> None:
        """On a usual board, about `count` of them find room."""
        smallest, largest = cluster.radius
        nearest, furthest = _ZONES[cluster.zone]
        allowed = (nearest <= INLAND) & (furthest >= INLAND) & self._away_from_calm
        on_shore = cluster.zone == "shore"  # Banks run into each other. Everything else spreads out.
        in_zone = np.where(allowed, self._room.free, np.float32(0))
        grids, apart = ([in_zone], 0.3 * smallest) if on_shore else ([in_zone, self.gaps.free], 3 * smallest)
        same_kind: list[Circle] = []
        for anchor in self._new_anchors(cluster):
            random = _branch(self._random)
            radius = smallest, random.triangular(smallest, largest, largest)
            places = (place_near(anchor, reach, radius, *grids) for reach in _REACHES)
            leader = next(filter(None, places), None)
            if leader and all(math.dist(leader[:2], kin[:2]) > kin[2] + apart for kin in same_kind):
                same_kind.append(leader)
                self._grow(cluster, leader, random)

    def stamps(self) -> list[Stamp]:
        """Bottom first."""
        return [stamp for _, stamp in sorted(self._placed, key=lambda placed: placed[0])]

    def _new_anchors(self, cluster: Cluster) -> list[Point]:
        smallest, largest = cluster.radius
        if cluster.zone == "shore":
            anchors = shore_anchors(round(cluster.count * _SHORE_ANCHORS), largest, self._random)
        else:
            count = round(cluster.count * (_ANCHORS + _ANCHORS_A_PIXEL * smallest))
            anchors = spread_anchors(count, _ZONES[cluster.zone], self._anchors, self._random)
        self._anchors += anchors
        return anchors

    def _grow(self, cluster: Cluster, leader: Circle, random: Random) -> None:
        self._put(cluster.leader, leader, random)
        if cluster.shallow:
            self.shallows.append(leader)
        for companion in cluster.companions:
            for _ in range(companion.count):
                self._gather(companion, leader, _branch(random))

    def _gather(self, companion: Companion, leader: Circle, random: Random) -> None:
        if random.random() > companion.chance:
            return
        for _ in range(_TRIES):
            radius = leader[2] * random.uniform(*companion.radius)
            distance, angle = leader[2] * random.uniform(*companion.distance), random.uniform(0, math.tau)
            x, y = leader[0] + distance * math.cos(angle), leader[1] + distance * math.sin(angle)
            has_gap = companion.overlaps or self.gaps.at(x, y) >= radius * _NESTLING - 4
            if has_gap and self._room.at(x, y) >= radius and on_board(x, y, radius * 0.2):
                self._put(companion.prop, (x, y, radius), random)
                return

    def _put(self, name: str, place: Circle, random: Random) -> None:
        prop = self._props[name]
        angle = math.radians(random.uniform(-prop.turn, prop.turn))
        # The vignette is put on here, where it cannot reach the channel or anything else that is played on.
        off_center = math.hypot(place[0] / WIDTH - 0.46, place[1] / HEIGHT - 0.46)
        light = min(1, 1.12 - 0.38 * off_center) * random.uniform(0.9, 1)
        stamp = Stamp(random.choice(prop.pictures), *place, angle, prop.height, light)
        self._placed.append((prop.layer, stamp))
        self.gaps.take(*place, felt=_WIDEST_GAP)


def _branch(random: Random) -> Random:
    """However many numbers are taken from it, those that follow in `random` are the same."""
    return Random(random.getrandbits(32))
