"""What stands on a board beside its tracks, each put where it adds to the play."""

from itertools import pairwise, product
from typing import Any

import numpy as np

from frog.core.geometry import HEIGHT, WIDTH
from frog.tools.generator.curves import Line, mirrored, rounded
from frog.tools.generator.dice import Dice
from frog.tools.generator.site import Points, Site, apart
from frog.tools.generator.sketch import pair

Fields = dict[str, Any]

_LAST_STRETCH = 14  # Balls before a hole, which are kept in reach.
_UNDERPASS = 2.1  # Balls on each side of a crossing.
_PAD_ROOM, _COIN_ROOM = 92, 44
_COINS_APART = 420


def names_in(fields: Fields) -> set[str]:
    """Of the fields, the tracks' fields and the special balls."""
    return {*fields, *fields.get("specials", ()), *(name for track in fields["tracks"] for name in track)}


def covers(site: Site, dice: Dice, difficulty: int) -> list[Fields]:
    """Each track's tunnels and bridges."""
    tracks: list[Fields] = [{} for _ in site.lengths]

    def cover(kind: str, track: int, middle: float, half: float) -> None:
        span = [rounded((middle + side) / site.lengths[track], 3) for side in (-half, half)]
        tracks[track].setdefault(kind, []).append(span)

    if site.crossings:
        kind = dice.pick(["tunnels", "bridges"]) if difficulty > 1 else "bridges"
        # Every other one, so that the track goes over and under in turn.
        for place in site.crossings[::2]:
            if kind == "bridges" or site.left[place] > _LAST_STRETCH:
                cover(kind, int(site.track[place]), float(site.along[place]), _UNDERPASS)
    elif difficulty > 1 and dice.chance(0.25 + 0.03 * difficulty):
        count = 1 if len(tracks) > 1 else dice.pick([1, 2, 2, 3])
        shift, half = dice.between(0.4, 0.9), dice.between(1.6, 2.8)
        for (track, length), number in product(enumerate(site.lengths), range(count)):
            middle = 6 + (length - _LAST_STRETCH - half - 6) * (number + shift) / count
            if site.is_gentle(track, middle, half):
                cover("tunnels", track, middle, half)
    return tracks


def pads(site: Site, dice: Dice) -> Fields:
    """One on each side of the frog."""
    frog = site.sketch.frog
    for offset in dice.shuffled(range(230, 390, 20)):
        if all(site.room_at(frog + side) > _PAD_ROOM for side in (-offset, offset)):
            return {"pads": [pair(frog - offset), pair(frog + offset)]}
    return {}


def bumpers(site: Site, dice: Dice) -> Fields:
    radius = dice.pick([28, 32, 36])
    shapes = [[complex(x, y)] for x in range(160, 320, 30) for y in range(-150, 151, 30)]
    places = _flanking(site, dice.shuffled(shapes), radius)
    return {"bumpers": [[*pair(place), radius] for (place,) in places]} if places else {}


def walls(site: Site, dice: Dice) -> Fields:
    middles = [complex(x, y) for x in range(170, 340, 40) for y in range(-120, 121, 40)]
    shapes = [[at - half, at + half] for at in middles for half in (65j, 45 + 45j, 45 - 45j)]
    lines = _flanking(site, dice.shuffled(shapes), 14)
    return {"walls": [[*map(pair, line)] for line in lines]} if lines else {}


def _flanking(site: Site, shapes: list[Line], radius: float) -> list[Line]:
    """The first shape that suits a place beside the frog, along with its mirror image."""
    for shape in shapes:
        lines = [[site.sketch.frog + point for point in line] for line in (shape, mirrored(shape))]
        spots = [spot for line in lines for spot in (*line, *((a + b) / 2 for a, b in pairwise(line)))]
        if all(_suits_a_barrier(site, spot, radius) for spot in spots):
            return lines
    return []


def _suits_a_barrier(site: Site, spot: complex, radius: float) -> bool:
    """It is in the frog's plain sight, and in the way of some track, but not of the last stretch."""
    frog = site.sketch.frog
    if site.room_at(spot) < radius + 30 or _is_screened(site.points, frog, spot):
        return False
    # With the frog at 0 and the spot at 1.
    seen = ((site.points - frog) / (spot - frog)).round(3)
    hidden = (seen.real > 1) & (abs(seen.imag) * abs(spot - frog) < seen.real * (radius + site.ball_size / 2))
    return bool(hidden.any() and site.left[hidden].min() > _LAST_STRETCH / len(site.lengths))


def coins(site: Site, dice: Dice) -> Fields:
    """Behind a track, so that it takes a gap to hit one."""
    grid = [complex(x, y) for x in range(50, WIDTH, 30) for y in range(115, HEIGHT, 30)]
    stands, chosen = np.array(site.stands), list[complex]()
    for spot in dice.shuffled(grid):
        if len(chosen) == 3:
            break
        if any(apart(spot, other) < _COINS_APART for other in chosen):
            continue
        stand = complex(stands[apart(stands, spot).argmin()])
        in_range = not site.sketch.rail or abs(stand.real - spot.real) < 25
        if in_range and _COIN_ROOM < site.room_at(spot) < 80 and _is_screened(site.points, stand, spot):
            chosen.append(spot)
    return {"coins": [*map(pair, chosen)]} if chosen else {}


def _is_screened(track: Points, stand: complex, spot: complex) -> bool:
    return bool(apart(np.linspace([stand], [spot], 40, dtype=np.complex128), track).min() < 15)
