"""How the command line has asked for a pack to be played."""

from typing import NamedTuple

from frog.core.skill import Skill


class Terms(NamedTuple):
    seed: int | None = None
    bot: str | None = None
    skill: Skill | None = None  # In place of the run's own, until the player chooses another.

    @property
    def counts(self) -> bool:
        """With a seed or a bot, every level is open and nothing is saved."""
        return self.seed is None and self.bot is None


AS_USUAL = Terms()
