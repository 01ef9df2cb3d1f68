"""Curves for animation. Each takes a time that is clamped to between 0 and 1."""

import math

from frog.core.geometry import clamp


def smooth(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def overshoot(t: float) -> float:
    """Goes a little past 1 and comes back."""
    t = clamp(t) - 1
    return 1 + t * t * (2.9 * t + 1.9)


def hump(t: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * t) if 0 < t < 1 else 0.0


def approach(value: float, target: float, rate: float, seconds: float) -> float:
    """Closes on a target at the same pace at any frame rate."""
    return target + (value - target) * math.exp(-rate * seconds)
