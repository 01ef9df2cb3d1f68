"""Adventure without a window."""

from frog.modes.adventure.file import FILE_WITH_FEATURES
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.mode import Backend
from frog.rolling.bot import rolling_bot

BACKEND = Backend(file=FILE_WITH_FEATURES, game=AdventureGame, bot=rolling_bot)
