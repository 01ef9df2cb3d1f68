"""The layouts that a board may have. To add one, write a function that draws it, and list it."""

from frog.tools.generator.families import crossings, serpentines, spirals, twins

FAMILIES = [*spirals.FAMILIES, *serpentines.FAMILIES, *crossings.FAMILIES, *twins.FAMILIES]
