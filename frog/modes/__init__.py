"""The one list of modes. Each is a folder here, whose MODE says all that the rest of the game knows of it."""

from random import Random

from frog.core.bots import BotSkill
from frog.core.game import Game, Pilot, for_player
from frog.core.level import Level
from frog.modes import adventure, classic, dash, versus
from frog.modes.mode import Mode

# In the menu's order. Start plays the first.
_MODES = [classic.MODE, adventure.MODE, dash.MODE, versus.MODE]
MODES = {mode.id: mode for mode in _MODES}
DEFAULT_MODE = adventure.MODE  # Of a new level.
CAMPAIGN = adventure.MODE.id  # Its button in the menu opens the map of the pack of that id.


def mode_of(level: Level) -> Mode:
    return MODES[level.mode]


def start_game(level: Level, seed: int | None) -> Game:
    game: Game = mode_of(level).backend.game(level, Random(seed))
    return game


def new_bot(game: Game, skill: BotSkill, seed: int | None, player: int | None = None) -> Pilot:
    """It plays for one player, or else for them all."""
    if player is None and len(game.players) > 1:
        pilots = [new_bot(game, skill, seed, each) for each in range(len(game.players))]
        return lambda: [command for pilot in pilots for command in pilot()]
    random = Random(None if seed is None else f"bot {seed}" + (f" of player {player}" if player else ""))
    commands = mode_of(game.level).backend.bot(game.players[player or 0], skill, random).commands
    return (lambda: for_player(player, commands())) if player else commands
