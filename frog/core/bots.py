"""How well each bot plays. Levels are tuned against these figures, so they must not change."""

from dataclasses import dataclass
from typing import Protocol

from frog.core.game import Command
from frog.core.messages import tr


@dataclass(frozen=True)
class BotSkill:
    name: str
    pace: float  # Seconds between decisions.
    delay: float  # How old the board that it acts on is, in seconds.
    leads: bool  # Whether it allows for what moves in that time, and while the shot flies.
    aim_error: float  # Degrees, as a standard deviation.
    timing_error: float  # Seconds, as a standard deviation.


NOVICE = BotSkill("novice", pace=1.6, delay=0.35, leads=False, aim_error=3, timing_error=0.15)
CASUAL = BotSkill("casual", pace=1.0, delay=0.25, leads=True, aim_error=1.5, timing_error=0.08)
EXPERT = BotSkill("expert", pace=0.5, delay=0.15, leads=True, aim_error=0.5, timing_error=0.03)
BOT_SKILLS = {skill.name: skill for skill in (NOVICE, CASUAL, EXPERT)}


class Bot(Protocol):
    """A player made of code. It sees what is on the screen, and sends the commands that a player could."""

    def commands(self) -> list[Command]:
        """Asked once before each step."""


BOT_NAMES = {
    "novice": tr("Novice bot"),
    "casual": tr("Casual bot"),
    "expert": tr("Expert bot"),
    "solver": tr("Solver bot"),
}
