"""Versus: two frogs, each with a chain of its own, and stones for the rival."""

from frog.core.messages import tr
from frog.modes.mode import Mode

_LEFT_TRACK = [
    *([-30, 120], [300, 120], [490, 175], [575, 380], [510, 590], [320, 665]),
    *([140, 605], [70, 450], [115, 305], [230, 245]),
]

MODE = Mode(
    id="versus",
    name=tr("Versus"),
    tagline=tr("outlast the other frog"),
    starter={
        "theme": "pond",
        "colors": 4,
        "speed": 0.4,
        "tongue": True,
        "frogs": [[325, 440], [955, 440]],
        "tracks": [{"points": _LEFT_TRACK}, {"points": [[1280 - x, y] for x, y in _LEFT_TRACK]}],
    },
    level_lists=["versus"],
)
