"""A board's name, description and hint."""

from dataclasses import replace

from frog.content import translations
from frog.core.level import Level
from frog.core.messages import tr_in
from frog.tools.generator.dice import Dice
from frog.tools.generator.fittings import Fields, names_in
from frog.tools.generator.sketch import Family

_ANYWHERE = "Hidden", "Lost", "Quiet"
_BY_THEME = {
    "pond": ("Lily", "Willow", "Minnow", "Reedy", "Dragonfly", "Tadpole", "Lotus", "Sunlit"),
    "temple": ("Golden", "Sandstone", "Jaguar", "Ancient", "Jade", "Dusty", "Serpent", "Amber"),
    "swamp": ("Firefly", "Murky", "Mangrove", "Moonlit", "Lantern", "Misty", "Gator", "Cypress"),
    "frost": ("Frozen", "Icicle", "Snowy", "Glacier", "Winter", "Silver", "Polar", "Frosty"),
    "cave": ("Crystal", "Amethyst", "Echoing", "Geode", "Glinting", "Quartz", "Dripping", "Agate"),
    "ember": ("Cinder", "Molten", "Ashen", "Smoky", "Obsidian", "Scorched", "Basalt", "Blazing"),
}
# By the field that calls for it. The first that a board has is given.
_HINTS = {
    "miss": "A shot that hits nothing moves the snake one step.",
    "rail": "The frog slides along the rail, and spits straight across it.",
    "pads": "Hop to another pad for a better angle.",
    "waves": "There is no goal: clear every wave before they pile up.",
    "walls": "Bank a shot off a wall. It pays double.",
    "bumpers": "Glance a shot off a bumper. It pays double.",
    "stone": "Pop the balls that touch a stone, and it breaks.",
    "ice": "A match thaws ice. Match it again to pop it.",
    "wild": "A wild ball counts as any color.",
    "tongue": "Lick out the ball between two of a color, and they meet.",
    "tunnels": "Balls in a tunnel can't be hit.",
    "bridges": "At a crossing, only the balls on the bridge can be hit.",
    "coins": "Open a gap, and shoot through it for a coin.",
}
_PLAIN_HINT = "Three of a color pop. Start with the head of the chain."


PLACES = _ANYWHERE + sum(_BY_THEME.values(), ())
HINTS = *_HINTS.values(), _PLAIN_HINT
PLACE_CONTEXT, SHAPE_CONTEXT = "place in a board's name", "shape in a board's name"


def translatable(level: Level) -> Level:
    """A generated level, whose name each language puts together in its own way."""
    place, _, shape = level.name.partition(" ")
    place, shape = tr_in(PLACE_CONTEXT, place), tr_in(SHAPE_CONTEXT, shape)
    name = tr_in("a board's name", "{place} {shape}", place=place, shape=shape)
    return replace(translations.translatable(level), name=name)


def words(dice: Dice, family: Family, fields: Fields) -> Fields:
    used = names_in(fields)
    return {
        "name": f"{dice.pick(_BY_THEME.get(fields['theme'], ()) + _ANYWHERE)} {dice.pick(family.nouns)}",
        "description": f"{family.description}.",
        "hint": next((hint for name, hint in _HINTS.items() if name in used), _PLAIN_HINT),
    }
