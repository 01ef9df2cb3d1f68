"""The fields that make a layout a level of each mode: its colors, its mechanics and its pace."""

from collections.abc import Callable

from frog.modes import MODES
from frog.tools.generator import fittings
from frog.tools.generator.curves import rounded
from frog.tools.generator.dice import Dice
from frog.tools.generator.fittings import Fields
from frog.tools.generator.pace import paced
from frog.tools.generator.site import Site
from frog.tools.generator.sketch import Family, pair

# Each with the difficulty that it first comes at.
_TWISTS = {"tongue": 3, "stone": 3, "pads": 3, "wild": 3, "ice": 4, "waves": 4, "bumpers": 5, "walls": 5}
_POWER_UPS = {
    "bomb": 1,
    "slow": 1,
    "reverse": 1,
    "accuracy": 3,
    "lightning": 4,
    "triple": 5,
    "laser": 6,
    "paint": 6,
    "wild": 6,
}
_SPECIALS = {"stone": (0.04, 0.08), "wild": (0.04, 0.08), "ice": (0.06, 0.14)}
_BESIDE_THE_FROG = {"pads": fittings.pads, "bumpers": fittings.bumpers, "walls": fittings.walls}
_AT_HOME = {
    "temple": ("stone",),
    "swamp": ("wild",),
    "frost": ("ice",),
    "cave": ("walls", "bumpers"),
    "ember": ("stone", "waves"),
}
_PALETTES = "RYBGPW", "RYBGPW", "RYGPWC", "OBWGPY", "RYCPGW", "RWBYGP"


def _rolling_chain(site: Site, family: Family, theme: str, difficulty: int, dice: Dice) -> Fields:
    sketch, twins = site.sketch, len(site.lengths) > 1
    given = {
        "pads": [*map(pair, sketch.pads)],
        "rail": [*map(pair, sketch.rail)],
        "walls": [[*map(pair, wall)] for wall in sketch.walls],
    }
    fields: Fields = {name: value for name, value in given.items() if value}
    room_for = (difficulty + dice.pick([1, 2, 3])) // 4 - bool(fields) * dice.pick([0, 1])
    twists = dice.shuffled(name for name, first in _TWISTS.items() if first <= difficulty)
    at_home = _AT_HOME.get(theme, ())
    if any(name in twists for name in at_home) and dice.chance(0.5):
        twists.sort(key=lambda name: name not in at_home)
    for name in twists:
        if room_for > 0 and (twist := _twist(name, site, theme, fields, dice)):
            fields, room_for = fields | twist, room_for - 1

    colors = 4 if twins or difficulty < 4 else dice.pick([4, 5] if difficulty < 7 else [4, 5, 5, 5, 6])
    powers = dice.shuffled(name for name, first in _POWER_UPS.items() if first <= difficulty)[:5]
    fields |= fittings.coins(site, dice)
    fields |= {
        "difficulty": difficulty,
        "palette": dice.pick(_PALETTES)[:colors],
        "repeat": 0.6 if difficulty < 3 else 0.45,
        "powerups": [name for name in _POWER_UPS if name in powers],
        "tracks": fittings.covers(site, dice, difficulty),
    }
    return paced(fields, site, family.ease)


def _twist(name: str, site: Site, theme: str, fields: Fields, dice: Dice) -> Fields:
    """Nothing, if it doesn't suit this board."""
    if name in _SPECIALS:
        if "specials" in fields or (name == "ice" and name not in _AT_HOME.get(theme, ())):
            return {}
        return {"specials": {name: round(dice.between(*_SPECIALS[name]), 2)}}
    if name in _BESIDE_THE_FROG:
        return {} if fields.keys() & {"rail", *_BESIDE_THE_FROG} else _BESIDE_THE_FROG[name](site, dice)
    if name == "waves" and (len(site.lengths) > 1 or dice.chance(0.4)):
        return {}
    return {name: True}


def _stepping_snake(site: Site, family: Family, theme: str, difficulty: int, dice: Dice) -> Fields:
    """From the gentlest of the shipped levels to the hardest. A longer track gets a quicker snake."""
    tick = (2.1 - 0.11 * difficulty) * (50 / site.lengths[0]) ** 0.5
    return {
        "colors": 3 + difficulty // 2 - (difficulty > 3 and dice.chance(0.5)),
        "repeat": round(0.52 - 0.02 * difficulty, 2),
        "tick": rounded(tick, 2),
        "ramp": {"every": 95 - 5 * difficulty, "tick": 0.5},
        **({"miss": "step"} if difficulty > 4 and dice.chance(0.5) else {}),
        "tracks": fittings.covers(site, dice, difficulty),
    }


# By the field that sets a mode's pace.
_BY_PACE: dict[str, Callable[[Site, Family, str, int, Dice], Fields]] = {
    "speed": _rolling_chain,
    "tick": _stepping_snake,
}
# By the id of each mode whose levels have one of those fields, and a single frog.
RULES = {
    mode.id: rules
    for pace, rules in _BY_PACE.items()
    for mode in MODES.values()
    if {pace, "frog"} <= mode.file.model_fields.keys()
}
