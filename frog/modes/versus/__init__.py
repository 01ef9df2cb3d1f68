"""Versus: two frogs, each with a chain of its own, and stones for the rival."""

from frog.core.messages import tr
from frog.modes.mode import Mode
from frog.modes.versus.file import FILE_WITH_FEATURES
from frog.modes.versus.rules.game import VersusGame
from frog.rolling.bot import rolling_bot

_LEFT_TRACK = [
    *([-30, 120], [300, 120], [490, 175], [575, 380], [510, 590], [320, 665]),
    *([140, 605], [70, 450], [115, 305], [230, 245]),
]

MODE = Mode(
    id="versus",
    name=tr("Versus"),
    tagline=tr("outlast the other frog"),
    file=FILE_WITH_FEATURES,
    game=VersusGame,
    bot=rolling_bot,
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
