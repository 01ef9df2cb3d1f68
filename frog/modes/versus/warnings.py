"""What probably gives one side of a Versus level the better of it."""

import math
from collections.abc import Iterator

from frog.content.levelfile.findings import Finding, warning
from frog.modes.versus.rules.level import OWNED, VersusLevel

_LEEWAY = 1.5  # Diameters, between the tracks' lengths.


def fairness_warnings(level: VersusLevel) -> Iterator[Finding]:
    tracks = level.course.tracks
    if abs(longer := tracks[1].length - tracks[0].length) > _LEEWAY:
        message = f"this track is {abs(longer):.0f} balls longer than the other; mirror one, to be fair"
        yield warning(("tracks", int(longer > 0)), message)
    as_given, crossed = (
        sum(
            math.dist(frog, track.point(track.nearest(frog)))
            for frog, track in zip(frogs, tracks, strict=True)
        )
        for frogs in (level.frogs, level.frogs[::-1])
    )
    if as_given > crossed + level.ball_size:
        yield warning(
            ("frogs",), "each frog is nearer to the other's track; list them in the order of the tracks"
        )
    for name in OWNED:
        first, second = (len(level.owned_by(player, name)) for player in (0, 1))
        if first != second:
            message = (
                f"{name} belong to the nearer frog, and these split {first} to {second}; give each as many"
            )
            yield warning((name,), message)
