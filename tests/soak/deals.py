"""From a seed to a game: its board, its skill and variant, and who plays it."""

from dataclasses import dataclass, replace
from random import Random

from frog import new_game
from frog.content.levelfile.document import read_document
from frog.content.packs.listing import level_files
from frog.core.bots import BOT_SKILLS
from frog.core.game import Hold, for_player
from frog.core.level import MOST_HANDICAP, Level
from frog.core.skill import Skill
from frog.modes import new_bot
from frog.system import paths
from frog.tools.difficulty import DIFFICULTIES
from frog.tools.generator import MODES_OFFERED, generate
from tests import mixes
from tests.scenario import level

LEVELS = level_files(paths.LEVELS)
SOURCES = "shipped", "mixed", "generated", "mixed", "shipped"  # Seeds take them in turn.
_AS_WRITTEN = 0.08  # Of the shipped and the generated boards. The rest are hurried.
_MIXES = {
    mixes.mixed_fields: 12,
    lambda random: mixes.mixed_fields(random, one_hole=True): 3,
    mixes.versus_fields: 3,
    mixes.classic_fields: 1,
    mixes.dash_fields: 1,
}


@dataclass(frozen=True)
class Deal:
    seed: int
    source: str
    level: Level
    player: str  # A bot's skill, "random", or "busy", who is handed power-ups and licks.
    is_hurried: bool

    def __str__(self):
        level = self.level
        return f"{self.player} on {self.source} {level.name!r}, {level.record_kind}"

    def start(self):
        """Gives the game and its pilot."""
        game = new_game(self.level, self.seed, self.level.skill, self.level.variant)
        random = Random(f"play {self.seed}")
        if self.player == "random":
            pilot = mixes.random_input(random, self.level.players)
        elif self.player == "busy":
            pilot = _busy(game, random)
        else:
            pilot = new_bot(game, BOT_SKILLS[self.player], self.seed)
        first = [[Hold(random.uniform(0, 2))]] if random.random() < 0.2 else []
        return game, lambda: first.pop() if first else pilot()


def seed_of_shipped(index):
    """The first seed whose game is on `LEVELS[index]`."""
    return index // 2 * len(SOURCES) + index % 2 * (len(SOURCES) - 1)


def deal(seed):
    random, source = Random(seed), SOURCES[seed % len(SOURCES)]
    is_hurried = source == "mixed" or random.random() > _AS_WRITTEN
    if source == "mixed":
        (mix,) = random.choices(list(_MIXES), list(_MIXES.values()))
        board = mixes.first_sound(lambda: _brisk(mix(random), random))
    else:
        fields = _shipped(seed) if source == "shipped" else _generated(seed, random)
        board = level(**(_hurried(fields, random) if is_hurried else fields))
    board = board.played_as(random.choice(list(Skill)), random.choice(["", "", "", "", *board.variants]))
    if board.players > 1 and random.random() < 0.3:
        board = replace(board, handicaps=tuple(random.randint(0, MOST_HANDICAP) for _ in range(2)))
    players = ["random", *BOT_SKILLS, *["busy"] * (board.mode in ("adventure", "versus"))]
    return Deal(seed, source, board, random.choice(players), is_hurried)


def _shipped(seed):
    turn, place = divmod(seed, len(SOURCES))
    return read_document(LEVELS[(2 * turn + bool(place)) % len(LEVELS)]).value


def _generated(seed, random):
    return generate(random.choices(sorted(MODES_OFFERED), [6, 1])[0], seed, random.choice(DIFFICULTIES))


def _hurried(fields, random):
    """The same board, with an end that comes soon. It is changed as a file, which is what a save holds."""
    if fields["mode"] == "classic":
        return fields | {"tick": 0.25, "ramp": fields.get("ramp", {}) | {"every": 4, "tick": None}}
    if fields["mode"] == "dash":
        return fields | {"duration": 35}
    haste = random.choice([4, 6, 9]) * (2 if fields["mode"] == "versus" else 1)
    for part in (fields, *fields["tracks"]):
        if part.get("speed"):
            part["speed"] = min(12, part["speed"] * haste)
    if fields.get("goal"):
        fields["goal"] = max(1, fields["goal"] // random.choice([4, 10, 30]))
    if "boss" in fields:
        fields["boss"]["hearts"] = random.randint(1, 2)
    return fields


def _brisk(fields, random):
    """A mix's chains are slow enough for a test to look at, and would take minutes to end."""
    if "speed" in fields and random.random() > _AS_WRITTEN:
        for part in (fields, *fields["tracks"]):
            part["speed"] = part["speed"] and part["speed"] * 2.5
    return fields


def _busy(game, random):
    return lambda: [
        command
        for player, side in enumerate(game.players)
        for command in for_player(player, mixes.busy_commands(side, random))
    ]
