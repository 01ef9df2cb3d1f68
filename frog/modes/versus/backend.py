"""Versus without a window."""

from frog.modes.mode import Backend
from frog.modes.versus.file import FILE_WITH_FEATURES
from frog.modes.versus.rules.game import VersusGame
from frog.rolling.bot import rolling_bot

BACKEND = Backend(file=FILE_WITH_FEATURES, game=VersusGame, bot=rolling_bot)
