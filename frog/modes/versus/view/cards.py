"""The card beside each frog as a round begins: whose it is, its controls and its handicap."""

import math

from frog.core.geometry import HEIGHT, HUD_HEIGHT, Point, ahead, direction
from frog.core.messages import tr
from frog.engine.art.palettes import in_palette
from frog.engine.effects.labels import Label
from frog.engine.mode_view import Contender
from frog.engine.text import fonts
from frog.engine.ui.tips import Card
from frog.modes.versus.rules.level import VersusLevel

_NAME_ROOM = 200
_REACH = 130  # Any further from its frog, and it could be taken for the other's.
_CLEAR_OF_THE_FROG = 70


def contender_card(level: VersusLevel, player: int, contender: Contender) -> Label:
    """It stays until it is dismissed. On a crowded board it lies over the track."""
    lines = [fonts.shortened(contender.name, 18, _NAME_ROOM), *contender.controls]
    if level.handicaps and (notches := level.handicaps[player]):
        lines.append(tr("Handicap: {notches}", notches=notches))
    face, frog = in_palette("life", contender.color), level.frogs[player]
    faces = [Card(tuple(lines), size, icon=face) for size in (18, 15)]
    # Away from the rival, and behind the frog, which starts out facing up: there it hides no guide.
    near = ahead(ahead(frog, direction(level.frogs[1 - player], frog), 30), math.pi / 2, 30)
    return Label(faces, near, math.inf, _REACH, refuge=(faces[-1], _beside(frog, faces[-1].size[1])))


def _beside(frog: Point, height: float) -> Point:
    """Below it if there is room, and otherwise above."""
    (x, y), away = frog, _CLEAR_OF_THE_FROG + height / 2
    return x, y + away if y + away + height / 2 < HEIGHT else max(HUD_HEIGHT + height / 2, y - away)
