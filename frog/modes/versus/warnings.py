"""What probably gives one side of a Versus level the better of it."""

import math
from collections.abc import Iterator

from frog.content.levelfile.findings import Finding, warning
from frog.core.formatting import counted
from frog.core.geometry import each_on_board
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.levelfile.symmetry import layout_in, middle_of, symmetry_of_tracks
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes.versus.rules.level import OWNED, VersusLevel

_LEEWAY = 1.5  # Diameters, between two lengths that count as equal.
_SLIP = 2  # Diameters. A track that goes further past the middle is meant to.


def fairness_warnings(file: MarbleFile, level: VersusLevel) -> list[Iterator[Finding]]:
    """By kind. With the frogs in the wrong order, the sides can't be compared."""
    if _are_swapped(level):
        message = "each frog is nearer to the other's track; list them in the order of the tracks"
        return [iter([warning(("frogs",), message, level.frog)])]
    return [_uneven_tracks(level), _uneven_shares(level), _lone_barriers(file, level), _strays(level)]


def _are_swapped(level: VersusLevel) -> bool:
    as_given, crossed = (
        sum(
            math.dist(frog, track.point(track.nearest(frog)))
            for frog, track in zip(frogs, level.course.tracks, strict=True)
        )
        for frogs in (level.frogs, level.frogs[::-1])
    )
    return as_given > crossed + level.ball_size


def _uneven_tracks(level: VersusLevel) -> Iterator[Finding]:
    tracks = level.course.tracks
    if abs(longer := tracks[1].length - tracks[0].length) > _LEEWAY:
        message = (
            f"the track that ends at {{at}} is {abs(longer):.0f} balls longer than the other, "
            "which gives its frog more time; make one the image of the other"
        )
        track = tracks[longer > 0]
        yield warning(("tracks", int(longer > 0)), message, track.point(track.length))
    roofed = [sum(end - start for start, end in track.tunnels) for track in tracks]
    if abs(more := roofed[1] - roofed[0]) > _LEEWAY:
        message = f"tunnels hide {abs(more):.0f} more balls here than on the other track; give both the same"
        yield warning(("tracks", int(more > 0), "tunnels"), message)
    speeds = level.speed_of(0), level.speed_of(1)
    if speeds[0] != speeds[1]:
        own = int(level.track_speeds[1] is not None)
        message = f"this chain rolls at {speeds[own]:g}, and the other at {speeds[1 - own]:g}; "
        yield warning(
            ("tracks", own, "speed"), message + "give both the same, and leave help to the handicap"
        )
    if level.openings[0] != level.openings[1]:
        message = "the other track doesn't open with these balls; give both the same opening"
        yield warning(("tracks", int(level.openings[1] is not None), "opening"), message)


def _uneven_shares(level: VersusLevel) -> Iterator[Finding]:
    for name in OWNED:
        places, thing = level.features[name], name.removesuffix("s")
        fewer, more = sorted((level.owned_by(player, name) for player in (0, 1)), key=len)
        if len(more) > len(fewer):
            index = min(more, key=lambda index: abs(level.past_the_middle(places[index])))
            owner = int(level.past_the_middle(places[index]) > 0)
            message = (
                f"the {thing} at {{at}} belongs to the nearer frog, frogs[{owner}], which then has "
                f"{counted(len(more), thing)} to the other's {len(fewer)}; give each as many"
            )
            yield warning((name, index), message, places[index])
    for index, pad in enumerate(level.features["pads"]):
        if abs(level.past_the_middle(pad)) < FROG_RADIUS:
            message = f"the pad at {{at}} is midway between the frogs; keep it {FROG_RADIUS} px to one side"
            yield warning(("pads", index), message, pad)


def _lone_barriers(file: MarbleFile, level: VersusLevel) -> Iterator[Finding]:
    layout, leeway = layout_in(file), level.ball_size / 2
    if symmetry := symmetry_of_tracks(layout, leeway):
        for name, index in symmetry.strays(layout, leeway):
            if name not in OWNED:
                message = f"the sides are alike but for the {name.removesuffix('s')} at {{at}}; "
                at = middle_of(layout[name][index])
                yield warning((name, index), message + "give it a twin, or put it in the middle", at)


def _strays(level: VersusLevel) -> Iterator[Finding]:
    """Tracks that only just cross the middle take away the divide, which is seldom what was meant."""
    furthest = []
    for player, track in enumerate(level.course.tracks):
        if len(points := track.samples[each_on_board(track.samples)]):
            past = level.past_the_middle(points.T) * (-1 if player else 1)
            furthest.append((float(past.max()), player, tuple(points[past.argmax()].tolist())))
    if furthest and 0 <= max(furthest)[0] < _SLIP * level.ball_size:
        _, player, at = max(furthest)
        message = (
            "at {at} this track just crosses the line midway between the frogs, "
            "so shots won't stop at that line; keep it on its own side"
        )
        yield warning(("tracks", player), message, at)
