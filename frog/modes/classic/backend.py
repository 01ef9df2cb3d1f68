"""Classic without a window."""

from frog.modes.classic.bot import classic_bot
from frog.modes.classic.file import ClassicFile
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.mode import Backend

BACKEND = Backend(file=ClassicFile, game=ClassicGame, bot=classic_bot)
