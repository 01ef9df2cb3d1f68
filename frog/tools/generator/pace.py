"""Estimates the speed, goal and par that give a board its difficulty, without playing it."""

from frog.tools.difficulty import target_for
from frog.tools.generator.fittings import Fields
from frog.tools.generator.site import Site

_SPEEDS = 1.0, 1.2, 1.7, 1.9, 2.05, 2.15, 2.25, 2.35, 2.45, 2.55  # On the usual board, by difficulty.
_BY_COLORS = {4: 1.15, 5: 1.0, 6: 0.85}
_POINTS_A_SECOND = {4: 46, 5: 40, 6: 34}
_WAVES = 0.7, 0.9, 1.1, 1.3


def paced(fields: Fields, site: Site, ease: float) -> Fields:
    difficulty, colors = fields["difficulty"], len(fields["palette"])
    seconds = target_for(difficulty).seconds
    total = _SPEEDS[difficulty - 1] * _BY_COLORS[colors] * ease
    speeds = [round(total * length / sum(site.lengths), 2) for length in site.lengths]
    tracks, pace = [dict(track) for track in fields["tracks"]], {"speed": speeds[0], "par": seconds}
    if speeds[-1] != speeds[0]:
        tracks[-1]["speed"] = speeds[-1]
    if "waves" in fields:
        tracks[0]["waves"] = [round(share * total * seconds * 0.17) for share in _WAVES]
    else:
        pace["goal"] = round(_POINTS_A_SECOND[colors] * seconds / 100) * 100
    return {name: value for name, value in fields.items() if name != "waves"} | pace | {"tracks": tracks}
