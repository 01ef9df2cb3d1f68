"""The sound effects, by file name. Pitched ones are in F major, like the music."""

from . import bonuses, chain, fanfares, garden, menu

CUES = bonuses.CUES | chain.CUES | fanfares.CUES | garden.CUES | menu.CUES
