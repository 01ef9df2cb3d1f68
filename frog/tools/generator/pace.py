"""Estimates the speed, goal and par that give a board its difficulty, without playing it.

The figures here, and each family's `ease`, are fitted to bot games on generated boards.
`python run.py bench difficulties` shows how well they hold.
"""

from typing import NamedTuple

from frog.tools.difficulty import target_for
from frog.tools.generator.curves import rounded
from frog.tools.generator.fittings import Fields, names_in
from frog.tools.generator.site import Site


class _Effect(NamedTuple):
    """Factors, against a plain board of four colors."""

    pace: float  # On the pace that is just as hard.
    scoring: float  # On the casual bot's points a second.


# Balls a second on all the tracks together, by difficulty.
_PACES = 1.18, 1.35, 2.2, 2.52, 2.72, 2.85, 2.94, 3.02, 3.1, 3.16
_POINTS_A_SECOND = 58, 54, 48, 50, 52, 53, 54, 55, 55, 55  # By difficulty, at the usual pace.
_USUAL_LENGTH, _USUAL_PACE = 80, 2.5
_COLORS = {4: _Effect(1, 1), 5: _Effect(0.89, 0.86), 6: _Effect(0.8, 0.76)}
_MECHANICS = {
    "tongue": _Effect(1.24, 1.23),
    "stone": _Effect(0.96, 0.94),
    "wild": _Effect(1.03, 1.05),
    "ice": _Effect(0.81, 0.89),
    "bumpers": _Effect(0.95, 0.98),
    "walls": _Effect(0.96, 0.98),
    "rail": _Effect(0.95, 0.96),
}
_TUNNEL_COST = 0.7  # Of the pace, for each share of the track that is roofed.
_BALLS_A_POINT = 0.024
_LONGEST_WAVE = 32


def paced(fields: Fields, site: Site, ease: float) -> Fields:
    """The fields with `speed`, `par` and `goal` added, or with `waves` on the track in place of a goal."""
    difficulty, tracks, length = fields["difficulty"], fields["tracks"], sum(site.lengths)
    roofed = sum(end - start for track in tracks for start, end in track.get("tunnels", ())) / len(tracks)
    pace = _PACES[difficulty - 1] * ease * (length / _USUAL_LENGTH) ** 0.22 * (1 - _TUNNEL_COST * roofed)
    used, scoring = names_in(fields), float(_POINTS_A_SECOND[difficulty - 1])
    for effect in (
        _COLORS[len(fields["palette"])],
        *(_MECHANICS[name] for name in _MECHANICS if name in used),
    ):
        pace, scoring = pace * effect.pace, scoring * effect.scoring
    seconds = target_for(difficulty).seconds
    points = scoring * (pace / _USUAL_PACE) ** 0.47 * seconds

    # Every chain takes as long to reach its hole.
    speeds = [rounded(pace * each / length, 2) for each in site.lengths]
    tracks = [
        track | ({} if speed == speeds[0] else {"speed": speed})
        for track, speed in zip(tracks, speeds, strict=True)
    ]
    fields = fields | {"speed": speeds[0], "par": seconds, "tracks": tracks}
    if fields.pop("waves", False):
        tracks[0]["waves"] = _waves(points * _BALLS_A_POINT, length)
    else:
        fields["goal"] = int(rounded(points, -2))
    return fields


def _waves(balls: float, length: float) -> list[int]:
    """They grow, and the first is short enough to be cleared before it gets far."""
    longest = min(_LONGEST_WAVE, 0.45 * length)
    count = max(3, int(rounded(balls / (0.8 * longest))))
    return [int(rounded(longest * (0.6 + 0.4 * number / (count - 1)))) for number in range(count)]
