"""Where a cat's back, paws, tail and head are in each pose."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from .cast import Cat
from .shapes import Warp

_GLANCE = -66  # Degrees. At -90 it would look straight along the lane; a little less shows its face.
_TAIL_JOINTS = 7


@dataclass(frozen=True)
class Pose:
    spine: Warp
    paws: list[complex]  # Fore and then hind, the upper one first.
    tail: list[complex]
    head: complex
    turn: float
    mood: Literal["calm", "fierce", "smug", "content"] = "calm"
    view: str = ""  # A transform of the whole cat.


def _tail(cat: Cat, spine: Warp, phase: float, wag: float, curl: float) -> list[complex]:
    """Each joint lags the one before, so a wave runs down the tail."""
    joints = [spine(-30 + 0j)]
    for joint in range(_TAIL_JOINTS):
        along = (joint + 1) / _TAIL_JOINTS
        angle = wag * math.sqrt(along) * math.sin(phase - 2.6 * along) + curl * along**2
        joints.append(joints[-1] - cmath.rect(cat.build.tail_length / _TAIL_JOINTS, angle))
    return joints


def _pairs(fore: complex, hind: complex) -> list[complex]:
    return [fore.conjugate(), fore, hind.conjugate(), hind]


def running(cat: Cat, share: float) -> Pose:
    """`share` of the way through a stride."""
    gait, phase = cat.gait, math.tau * share
    stretch = 1 + gait.stretch * math.cos(phase)

    def spine(place: complex) -> complex:
        x = place.real
        wave = gait.snake * math.sin(phase + x / 11) * min(1, abs(x - 20) / 20)
        return complex(
            10 + (x - 10) * stretch, place.imag / stretch + wave + gait.swing * math.sin(phase) * (4 - x) / 26
        )

    rests = _pairs(cat.build.shoulder, cat.build.hip)
    paws = [
        spine(rest) + gait.reach * math.cos(phase - math.tau * footfall)
        for rest, footfall in zip(rests, gait.footfalls, strict=True)
    ]
    tail = _tail(cat, spine, phase, gait.wag, gait.curl)
    return Pose(spine, paws, tail, spine(cat.face.at), _GLANCE + gait.nod * math.sin(phase - 0.8))


def pouncing(cat: Cat) -> Pose:
    def spine(place: complex) -> complex:
        return complex(place.real * 1.06, place.imag * 0.96)

    paws = _pairs(38 + 24j, complex(-42, cat.build.hip.imag + 2))
    return Pose(spine, paws, _tail(cat, spine, 2, 0.7, 0), cat.face.at, -90, "fierce")


def holding(cat: Cat, content: bool) -> Pose:
    """Crouched, facing down the screen, with its forepaws on the frog. It is seen larger."""

    def spine(place: complex) -> complex:
        return complex(6 + (place.real - 6) * 0.8, place.imag * 1.12)

    paws = _pairs(43 + 21j, complex(-15, cat.build.hip.imag + 4))
    tail = _tail(cat, spine, 0, 0, 2.4 if content else -2.4)
    mood: Literal["smug", "content"] = "content" if content else "smug"
    return Pose(spine, paws, tail, 12, -83 if content else -94, mood, "rotate(90) scale(1.3)")
