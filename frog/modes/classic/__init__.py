"""Classic: a gapless snake that steps toward the frog."""

from frog.core.messages import tr
from frog.modes.mode import Mode

MODE = Mode(
    id="classic",
    name=tr("Classic"),
    tagline=tr("stop the snake"),
    starter={
        "theme": "pond",
        "colors": 4,
        "tick": 2,
        "ball_size": 60,
        "frog": [560, 480],
        "tracks": [{"points": [[-20, 180], [400, 160], [850, 180], [1040, 340], [900, 500], [650, 490]]}],
    },
    level_lists=["classic"],
    can_be_won=False,
)
