import pytest

from frog import load_level
from frog.paths import LEVELS
from frog.rules.course import Course
from frog.rules.geometry import spline, thinned
from frog.rules.level import AdventureLevel
from frog.rules.track import Track


def track_of(ball_size, points, smooth=True, tunnels=()):
    line = thinned(points)
    return Track(spline(line) if smooth else line, ball_size, tunnels)


@pytest.fixture
def first_pond():
    return load_level(LEVELS / "classic" / "1-first-pond.json")


@pytest.fixture
def level_of():
    """Makes an Adventure level from its tracks, each a list of points or a track as a file gives it."""

    def make(*tracks, ball_size=44, coins=()):
        written = [track if isinstance(track, dict) else {"points": track} for track in tracks]
        return AdventureLevel(
            name="Test",
            author="",
            description="",
            hint="",
            theme="pond",
            frog=(640, 560),
            course=Course([track_of(ball_size, **track) for track in written]),
            openings=(None,) * len(tracks),
            shots=(),
            ball_size=ball_size,
            colors=4,
            repeat=0.4,
            difficulty=1,
            par=120,
            speed=1.5,
            goal=2000,
            shot_limit=None,
            powerups=(),
            coins=coins,
        )

    return make
