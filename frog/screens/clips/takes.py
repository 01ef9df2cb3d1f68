"""The stretch of a bot's game that a clip shows. It is played ahead, so that its length is known."""

from dataclasses import dataclass

from frog.core.bots import BOT_SKILLS
from frog.core.events import Event
from frog.core.game import STEP, steps
from frog.core.level import Level
from frog.engine.attempt import CommandLog
from frog.modes import new_bot, start_game

AFTER_THE_END = 2.5  # Seconds for which a finished game's last effects are shown.


@dataclass(frozen=True)
class Rehearsal:
    level: Level
    seed: int
    log: CommandLog
    events: list[tuple[float, Event]]  # Each with its time.
    ends_at: float | None  # None if it was still going.


@dataclass(frozen=True)
class Take:
    game: Rehearsal
    title: str  # For the HUD.
    start: float
    seconds: float

    def frames(self, rate: float) -> int:
        left = self.seconds if self.game.ends_at is None else self.game.ends_at + AFTER_THE_END - self.start
        return max(1, round(min(self.seconds, left) * rate))


def rehearse(level: Level, bot: str, seed: int, seconds: float) -> Rehearsal:
    """It is the game that `frog play` shows with the same bot and seed."""
    game = start_game(level, seed)
    pilot = new_bot(game, BOT_SKILLS[bot], seed)
    log: CommandLog = []
    events: list[tuple[float, Event]] = []
    for step in range(steps(seconds)):
        commands = pilot()
        log += [(step, command) for command in commands]
        events += [(step * STEP, event) for event in game.step(commands)]
        if game.outcome:
            return Rehearsal(level, seed, log, events, step * STEP)
    return Rehearsal(level, seed, log, events, None)
