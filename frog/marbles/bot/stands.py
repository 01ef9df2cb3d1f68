"""Every shot that the frog could make, were there no balls. These never change, so they are traced once."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from frog.core.geometry import Point, direction
from frog.marbles.rules.barriers import Barriers
from frog.marbles.rules.frog import Mount

RAYS = 720  # In a full turn.
CURSOR_REACH = 300  # How far from the frog a bot holds its cursor.


class Pose(NamedTuple):
    place: Point
    angle: float


class Stand:
    """A place where the frog turns. It has a ray for each angle, and a ray has a leg between rebounds."""

    is_a_ring = True  # The last ray is next to the first.

    def __init__(self, poses: Sequence[Pose], barriers: Barriers, pad: int = 0) -> None:
        self.poses, self.pad = poses, pad
        self.places = np.array([complex(*pose.place) for pose in poses])
        flights = [barriers.flight(place, angle, mouth=0) for place, angle in poses]
        legs = [leg for flight in flights for leg in flight]
        self.leg_ray = np.repeat(np.arange(len(poses)), [len(flight) for flight in flights])
        self.leg_rebounds = np.array([count for flight in flights for count in range(len(flight))])
        self.leg_origin = np.array([complex(*leg.origin) for leg in legs])
        self.leg_direction = np.exp(1j * np.array([leg.angle for leg in legs]))
        self.leg_start = np.array([leg.start for leg in legs], float)  # From the frog's center.
        self.leg_end = np.array([leg.end for leg in legs])

    def needs_a_hop(self, frog: Point) -> bool:
        return frog != self.poses[0].place

    def toward(self, point: Point) -> tuple[int, Pose]:
        """The pose that faces a point, and the ray nearest to it."""
        place = self.poses[0].place
        angle = direction(place, point)
        return round(angle * RAYS / math.tau) % RAYS, Pose(place, angle)

    def around(self, angle: float) -> tuple[int, Pose]:
        """The same, for the pose that is so far through all of them, as a part of a turn."""
        return round(angle * RAYS / math.tau) % RAYS, Pose(self.poses[0].place, angle)

    def off_by(self, pose: Pose, error: float) -> Pose:
        """Where an error of so many radians leaves the frog."""
        return Pose(pose.place, pose.angle + error)


class Slide(Stand):
    """One side of a line that the frog slides on. It has a ray for each place."""

    is_a_ring = False

    def needs_a_hop(self, frog: Point) -> bool:
        return False

    def toward(self, point: Point) -> tuple[int, Pose]:
        ray = int(np.abs(self.places - complex(*point)).argmin())
        return ray, self.poses[ray]

    def around(self, angle: float) -> tuple[int, Pose]:
        ray = int(angle / math.tau * len(self.poses)) % len(self.poses)
        return ray, self.poses[ray]

    def off_by(self, pose: Pose, error: float) -> Pose:
        """The cursor is as far out as it would be for a frog that turns."""
        place = complex(*pose.place) + cmath.rect(CURSOR_REACH * error, pose.angle + math.pi / 2)
        return Pose((place.real, place.imag), pose.angle)


def stands_of(mount: Mount, barriers: Barriers) -> list[Stand]:
    """Two rays are the same move of the cursor apart on any of them."""
    length = math.dist(*mount.stands[0])
    count = math.ceil(length / (CURSOR_REACH * math.tau / RAYS)) + 1 if length else RAYS
    poses = [Pose(*pose) for pose in mount.poses(count)]
    kind = Slide if length else Stand
    return [kind(poses[at : at + count], barriers, at // count) for at in range(0, len(poses), count)]
