"""The frog, the holes and the balls on a painted board, for thumbnails and previews."""

import math
from collections.abc import Sequence
from typing import Any

from PIL import Image

from frog.engine.art.cutouts import cutout, paste
from frog.engine.art.palettes import AS_DRAWN, in_palette
from frog.marbles.painter.ball_picture import ball_picture
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.game import MarbleGame

_FROG = "frog-shadow", "frog-body", "frog-head", "frog-eyes", "frog-pupils"
_ROLL_IN_STEPS = 180


def paste_marbles(
    image: Image.Image, game: MarbleGame[Any], scale: float, colors: Sequence[str] = (AS_DRAWN,)
) -> None:
    """There is a color for each frog."""
    level = game.level
    if not level.shape.ends_at_frog:
        for site in holes_of(level.course.tracks, level.frog):
            hole = cutout(f"{level.theme}/hole-under", f"{level.theme}/hole-1")
            paste(image, hole, site.at, scale, level.ball_size / USUAL_BALL, site.heading - math.pi / 2)
    for fixture in level.fixtures:
        paste(image, cutout(fixture.sprite), fixture.at, scale)

    for _ in range(_ROLL_IN_STEPS if None in level.openings else 0):
        game.step([])
    looks = {(ball.color, ball.frozen) for ball in game.balls}
    marbles = {look: ball_picture(*look, level.ball_size) for look in looks}
    for ball in game.balls:
        if not ball.hidden:
            paste(image, marbles[ball.color, ball.frozen], (ball.x, ball.y), scale)
    for frog, color in zip(level.frogs, colors, strict=True):
        paste(image, cutout(*(in_palette(part, color) for part in _FROG)), frog, scale)
