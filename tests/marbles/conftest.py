import pytest

from frog import load_level
from frog.system.paths import LEVELS
from tests.scenario import level


@pytest.fixture
def first_pond():
    return load_level(LEVELS / "classic" / "1-first-pond.json")


@pytest.fixture
def level_of():
    """Makes an Adventure level from its tracks, each a list of points or a track as a file gives it."""

    def make(*tracks, **fields):
        written = [track if isinstance(track, dict) else {"points": track} for track in tracks]
        return level(mode="adventure", name="Test", frog=[640, 560], tracks=written, **fields)

    return make
