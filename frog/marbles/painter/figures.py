"""The frog, the holes and the balls on a painted board, for thumbnails and previews."""

import math
from typing import Any

import numpy as np
from PIL import Image

from frog.engine.render.cutouts import cutout, paste
from frog.engine.render.sprites import ART_SCALE
from frog.marbles.rules.balls import RGB, USUAL_BALL, Color
from frog.marbles.rules.game import MarbleGame

_FROG = "frog-shadow", "frog-body", "frog-head", "frog-eyes", "frog-pupils"
_ROLL_IN_STEPS = 180


def paste_marbles(image: Image.Image, game: MarbleGame[Any], scale: float) -> None:
    level = game.level
    if not level.shape.ends_at_frog:
        for track in level.course.tracks:
            hole = cutout(f"{level.theme}/hole-under", f"{level.theme}/hole-1")
            turn = track.heading(track.length) - math.pi / 2
            paste(image, hole, track.point(track.length), scale, level.ball_size / USUAL_BALL, turn)
    for fixture in level.fixtures:
        paste(image, cutout(fixture.sprite), fixture.at, scale)

    for _ in range(_ROLL_IN_STEPS if None in level.openings else 0):
        game.step([])
    marbles = {color: _marble(color, level.ball_size) for color in {ball.color for ball in game.balls}}
    for ball in game.balls:
        if not ball.hidden:
            paste(image, marbles[ball.color], (ball.x, ball.y), scale)
    paste(image, cutout(*_FROG), level.frog, scale)


def _marble(color: Color, diameter: float) -> Image.Image:
    side = round(diameter * ART_SCALE)
    symbol = cutout(f"symbol-{color}").resize((side, side), Image.Resampling.LANCZOS)
    skin = Image.alpha_composite(Image.new("RGBA", (side, side), RGB[color]), symbol)
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    light = 0.5 + 0.62 * np.clip(0.7 * z - 0.45 * x - 0.56 * y, 0, 1)
    gleam = np.exp(-((x + 0.42) ** 2 + (y + 0.5) ** 2) * 32)
    pixels = np.asarray(skin, float) * light[..., None] + 220 * gleam[..., None]
    pixels[..., 3] = (1 - np.hypot(x, y)) * side * 128
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
