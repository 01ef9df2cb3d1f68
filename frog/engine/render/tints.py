"""The four bytes of `colors` that each shader takes. There are few distinct values, so they are cached."""

from functools import lru_cache

from frog.core.geometry import Rgb


@lru_cache(maxsize=4096)
def premultiplied(color: Rgb, opacity: int, brightness: float, glow: bool = False) -> bytes:
    """With `glow` it adds light and hides nothing."""
    opacity = min(255, max(0, opacity))
    red, green, blue = (round(part * opacity / 255 * brightness) for part in color)
    return bytes((red, green, blue, 0 if glow else opacity))


@lru_cache(maxsize=256)
def ball_look(elevation: int, brightness: float, flash: int, opacity: int) -> bytes:
    return bytes(min(255, max(0, part)) for part in (elevation, round(255 * brightness), flash, opacity))
