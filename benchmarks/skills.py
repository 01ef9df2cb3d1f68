"""How often each bot wins the campaign's boards on the skill that is meant for it."""

import os
from itertools import pairwise
from statistics import fmean

from frog.content.packs import catalog
from frog.core.formatting import format_clock
from frog.core.skill import Skill
from frog.modes import CAMPAIGN
from frog.tools.playtest import playtest

_GAMES = 20
_SKILLS = {"novice": Skill.EASY, "casual": Skill.NORMAL, "expert": Skill.HARD}


def report() -> None:
    """It plays 3,600 games. Set SEED for other ones."""
    pack, seed = catalog.shipped_pack(CAMPAIGN), int(os.environ.get("SEED", "1"))
    for bot, skill in _SKILLS.items():
        reports = playtest(pack.levels, [bot], _GAMES, seed, lambda: None, skill)
        by_path = dict(zip(pack.levels, reports, strict=True))
        print(f"The {bot} bot on {skill.title()}")
        for world in pack.worlds:
            rates = [by_path[path].win_rate or 0 for path in world.levels]
            times = sorted(by_path[path].median_seconds for path in world.levels)
            each = " ".join(f"{rate:4.0%}" for rate in rates)
            span = f"{format_clock(times[0])} to {format_clock(times[-1])}"
            print(f"  {world.name:14} {fmean(rates):4.0%} in {span}; by board: {each}")
        drop = max((before.win_rate or 0) - (after.win_rate or 0) for before, after in pairwise(reports))
        print(f"  The largest drop from one board to the next is {100 * drop:.0f} points")
