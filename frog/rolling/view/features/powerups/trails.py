"""Where a shot drops what it trails."""

import math
from collections.abc import Iterator

from frog.core.geometry import Point
from frog.marbles.rules.missiles import Missile

_CLEAR_OF_MOUTH = 40  # Pixels, so that nothing hides the next ball.


def trail(missile: Missile, seconds: float, gap: float) -> Iterator[tuple[int, Point]]:
    """The places that it passed in the last `seconds`, `gap` apart and numbered from the mouth."""
    since = max(_CLEAR_OF_MOUTH, missile.flown - missile.speed * seconds)
    for number in range(math.ceil(since / gap), math.ceil(missile.flown / gap)):
        yield number, missile.point(number * gap)
