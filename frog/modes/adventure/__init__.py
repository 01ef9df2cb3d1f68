"""Adventure: chains that roll toward a hole."""

from frog.core.messages import tr
from frog.modes.mode import Mode

_STARTER_TRACK = [
    *([-30, 140], [400, 130], [900, 140], [1160, 290], [1130, 540]),
    *([800, 640], [400, 630], [170, 500], [200, 340], [360, 300]),
]

MODE = Mode(
    id="adventure",
    name=tr("Adventure"),
    tagline=tr("keep the chain from the hole"),
    starter={
        "theme": "pond",
        "colors": 4,
        "speed": 1.2,
        "goal": 1500,
        "frog": [700, 390],
        "tracks": [{"points": _STARTER_TRACK}],
    },
    level_lists=["puzzle"],
    has_stars=True,
    has_puzzles=True,
)
