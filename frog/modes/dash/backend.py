"""Snack Dash without a window."""

from frog.modes.dash.bot import DashBot
from frog.modes.dash.file import DashFile
from frog.modes.dash.rules.game import DashGame
from frog.modes.mode import Backend

BACKEND = Backend(file=DashFile, game=DashGame, bot=DashBot)
