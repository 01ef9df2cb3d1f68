"""Boards made from a seed. A family draws a layout, which is kept if it has room, and is then given rules."""

import json
from itertools import count

from frog.content.levelfile.document import Document
from frog.content.themes import theme_names
from frog.marbles.levelfile.model import MarbleFile
from frog.modes import MODES
from frog.modes.loading import inspect
from frog.tools.difficulty import DIFFICULTIES, USUAL_DIFFICULTY
from frog.tools.generator.dice import Dice
from frog.tools.generator.families import FAMILIES
from frog.tools.generator.fittings import Fields
from frog.tools.generator.rules import RULES
from frog.tools.generator.site import Site
from frog.tools.generator.sketch import Family, pair
from frog.tools.generator.words import words

MODES_OFFERED = tuple(RULES)

_DRAWS = 30  # Of one family, before another is tried.
_SNAKE_SIZES = 48, 50, 52
_ORDER = (
    *("name", "description", "hint", "theme", "difficulty", "speed", "goal", "par", "tick", "ramp", "miss"),
    *("ball_size", "colors", "palette", "repeat", "specials", "powerups", "tongue"),
    *("frog", "pads", "rail", "walls", "bumpers", "coins", "tracks"),
)


def generate(mode: str, seed: int, difficulty: int = USUAL_DIFFICULTY, theme: str = "") -> Fields:
    """The fields of a level that has no errors or warnings. They depend on nothing but the arguments."""
    file = MODES[mode].file
    if mode not in RULES or not issubclass(file, MarbleFile) or difficulty not in DIFFICULTIES:
        raise ValueError(f"no {mode} level of difficulty {difficulty} can be generated")
    dice, to_frog = Dice(f"{mode} {seed} {difficulty}"), file.shape.ends_at_frog
    families = [f for f in FAMILIES if f.from_difficulty <= difficulty and (f.can_end_at_frog or not to_frog)]
    # Dealt like a deck of cards, so that seeds in a row have different families.
    families = Dice(f"deck {seed // len(families)}").shuffled(families)
    theme = theme or dice.pick(sorted(theme_names("channel")))
    for draw in count():
        family = families[(seed + draw // _DRAWS) % len(families)]
        site = _site(family, dice, file)
        if site.fault():
            continue
        fields = RULES[mode](site, family, theme, difficulty, dice)
        fields |= {"theme": theme, "ball_size": site.ball_size, "frog": pair(site.sketch.frog)}
        fields["tracks"] = [
            rest | {"points": [*map(pair, line)]}
            for line, rest in zip(site.sketch.tracks, fields["tracks"], strict=True)
        ]
        fields |= words(dice, family, fields)
        fields = {"mode": mode} | {name: fields[name] for name in sorted(fields, key=_ORDER.index)}
        if not inspect(Document(json.dumps(fields), "generated.json")).problems:
            break
    return fields


def _site(family: Family, dice: Dice, file: type[MarbleFile]) -> Site:
    sketch, shape = family.draw(dice).skewed(dice), file.shape
    if shape.ends_at_frog:
        sketch = sketch.ending_at_the_frog(dice)
    # Beside a side panel the way in is never from the right.
    flip_x, flip_y = dice.chance(0.5) and not shape.side_panel, dice.chance(0.35)
    size = dice.pick(_SNAKE_SIZES if shape.ends_at_frog else family.ball_sizes)
    return Site(sketch.on_the_board(flip_x, flip_y, shape.side_panel), size, not shape.ends_at_frog)
