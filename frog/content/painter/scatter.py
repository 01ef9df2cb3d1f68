"""Scenery in natural clusters: a leader where there is room, and smaller things gathered around it."""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from frog.content.painter.arrays import Values
from frog.content.painter.clearance import INLAND, XS, YS, Clearance, best_place, distances_from
from frog.content.painter.sheet import Stamp
from frog.content.themes import Cluster, Companion, Prop
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Circle, Point, on_board

_TRIES = 10
_NESTLING = 0.75  # Neighbors may come this near, as a share of their radius.
_ZONES = {"shore": (-24, 0), "margin": (30, 190), "open": (40, HEIGHT)}  # Distances from the edge.
_CALM_RADIUS = 190


class Scatter:
    def __init__(self, props: Mapping[str, Prop], room: Clearance, calm: Point, random: Random) -> None:
        """Nothing is placed near `calm`, where the player looks most."""
        self._props = props
        self.shallows: list[Circle] = []
        self._room = room  # The space around tracks and the like, which scenery never touches.
        self._gaps = Clearance()  # The space around the scenery placed so far.
        self._random = random
        self._away_from_calm = distances_from(*calm) > _CALM_RADIUS
        self._placed: list[tuple[int, Stamp]] = []

    def add(self, cluster: Cluster) -> None:
        same_kind = Clearance()
        for _ in range(cluster.count):
            place = self._find_place(cluster, same_kind)
            if place is None:
                return
            x, y, free = place
            smallest, largest = cluster.radius
            leader = x, y, min(free, self._random.triangular(smallest, largest, largest))
            self._put(cluster.leader, leader)
            same_kind.take(*leader)
            if cluster.shallow:
                self.shallows.append(leader)
            for companion in cluster.companions:
                for _ in range(companion.count):
                    self._gather(companion, leader)

    def stamps(self) -> list[Stamp]:
        """Bottom first."""
        return [stamp for _, stamp in sorted(self._placed, key=lambda placed: placed[0])]

    def _find_place(self, cluster: Cluster, same_kind: Clearance) -> Circle | None:
        smallest, largest = cluster.radius
        nearest, furthest = _ZONES[cluster.zone]
        allowed = (nearest <= INLAND) & (furthest >= INLAND) & self._away_from_calm
        noise = np.frombuffer(self._random.randbytes(INLAND.size), np.uint8).reshape(INLAND.shape)
        scores: Values = noise * np.float32(0.1)
        if cluster.zone == "shore":  # Banks run into each other, and grow out from the corners.
            free = self._room.free
            allowed &= same_kind.free > smallest * 0.3
            from_corner = np.minimum(XS, WIDTH - XS) + np.minimum(YS, HEIGHT - YS)
            scores += free.clip(max=largest) - 0.4 * from_corner
        else:  # Everything else spreads out.
            free = np.minimum(self._room.free, self._gaps.free)
            allowed &= same_kind.free > 3 * smallest
            scores -= 0.45 * (HUD_HEIGHT + largest - YS).clip(min=0)  # The HUD would hide it.
            scores += free.clip(max=2 * largest) + 0.15 * same_kind.free.clip(max=500)
        return best_place(np.where(allowed & (free >= smallest), scores, -np.inf), free)

    def _gather(self, companion: Companion, leader: Circle) -> None:
        random = self._random
        if random.random() > companion.chance:
            return
        for _ in range(_TRIES):
            radius = leader[2] * random.uniform(*companion.radius)
            distance, angle = leader[2] * random.uniform(*companion.distance), random.uniform(0, math.tau)
            x, y = leader[0] + distance * math.cos(angle), leader[1] + distance * math.sin(angle)
            has_gap = companion.overlaps or self._gaps.at(x, y) >= radius * _NESTLING - 4
            if has_gap and self._room.at(x, y) >= radius and on_board(x, y, radius * 0.2):
                self._put(companion.prop, (x, y, radius))
                return

    def _put(self, name: str, place: Circle) -> None:
        prop = self._props[name]
        angle = math.radians(self._random.uniform(-prop.turn, prop.turn))
        # The vignette is put on here, where it cannot reach the channel or anything else that is played on.
        off_center = math.hypot(place[0] / WIDTH - 0.46, place[1] / HEIGHT - 0.46)
        light = min(1, 1.12 - 0.38 * off_center) * self._random.uniform(0.9, 1)
        stamp = Stamp(self._random.choice(prop.pictures), *place, angle, prop.height, light)
        self._placed.append((prop.layer, stamp))
        self._gaps.take(*place)
