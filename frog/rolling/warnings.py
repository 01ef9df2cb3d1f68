"""What is probably a mistake in a rolling level's mechanics, and in what its frog can hit."""

from collections.abc import Iterable, Iterator

import numpy as np

from frog.content.levelfile.findings import Finding, warning
from frog.marbles.rules.frog import Mount
from frog.rolling.rules.feature import features_of, layout_of
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel

_SAMPLES = 200


def mechanic_warnings(level: RollingLevel, tracks: Iterable[int]) -> list[Iterator[Finding]]:
    """By kind. `tracks` are those that its frog must reach."""
    layout = layout_of(level)
    of_features = [feature.warnings(level, layout) for feature in features_of(level)]
    return [*of_features, _reach_warnings(level, layout, tracks)]


def _reach_warnings(level: RollingLevel, layout: Layout, tracks: Iterable[int]) -> Iterator[Finding]:
    """A frog that only turns, with nothing in its way, can aim anywhere."""
    if type(layout.mount) is Mount and not layout.barriers.all:
        return
    for index in tracks:
        track = level.course.tracks[index]
        distances = np.linspace(track.first_in_view, track.length, _SAMPLES).tolist()
        points = [track.point(each) for each in distances if not level.course.hides(index, each)]
        if points and not layout.reaches(points, level.ball_size).any():
            message = "no shot can reach the track that ends at {at}; move it, or what is in the way"
            yield warning(("tracks", index), message, track.point(track.length))
