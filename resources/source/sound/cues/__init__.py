"""The sound effects, by file name. Pitched ones are in F major, like the music."""

from . import chain, fanfares, menu

CUES = chain.CUES | fanfares.CUES | menu.CUES
