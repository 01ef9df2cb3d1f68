"""A board with its frog, holes and balls on it, for thumbnails and previews."""

import math
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from frog.core.geometry import WIDTH, Point
from frog.core.level import AdventureLevel, Level, MarbleLevel
from frog.engine.render import sprites
from frog.marbles.painter.board import paint_board
from frog.marbles.rules.balls import RGB, Color
from frog.modes import new_game
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import lane_y

_ART_SCALE = 2
_USUAL_BALL = 44
_FROG = "frog-shadow", "frog-body", "frog-head", "frog-eyes", "frog-pupils"
_ROLL_IN_STEPS, _TRAFFIC_STEPS = 180, 840
FENCE = 128
COATS = "ginger", "gray", "black", "calico"


def paint_level(level: Level, scale: float = 1) -> Image.Image:
    """The level as it stands once it has opened."""
    image = paint_board(level, scale).image
    game = new_game(level, seed=Random(level.name).getrandbits(16))
    if isinstance(level, MarbleLevel):
        _add_marbles(image, level, game, scale)
    else:
        _add_traffic(image, game, scale)
    return image


def _add_traffic(image: Image.Image, game: DashGame, scale: float) -> None:
    for _ in range(_TRAFFIC_STEPS):
        game.step([])
    for lane in game.stage.closed_lanes:
        for x in range(FENCE // 2, WIDTH, FENCE):
            put(image, sprite("fence"), (x, lane_y(lane)), scale)
    for runner in game.traffic:
        art = sprite(f"cat-{COATS[runner.number % len(COATS)]}-0" if runner.kind == "cat" else "jar")
        put(image, ImageOps.mirror(art) if runner.speed < 0 else art, (runner.x, runner.y), scale)
    put(image, sprite("hopper-sit"), (game.frog.x, game.frog.y), scale)
    put(image, sprite("food-0"), (game.frog.x, game.frog.far_bank), scale)


def _add_marbles(image: Image.Image, level: MarbleLevel, game: Any, scale: float) -> None:
    if isinstance(level, AdventureLevel):
        for track in level.course.tracks:
            hole = sprite(f"{level.theme}/hole-under", f"{level.theme}/hole-1")
            turn = track.heading(track.length) - math.pi / 2
            put(image, hole, track.point(track.length), scale, level.ball_size / _USUAL_BALL, turn)
        for coin in level.coins:
            put(image, sprite("coin"), coin, scale)

    for _ in range(_ROLL_IN_STEPS if None in level.openings else 0):
        game.step([])
    marbles = {color: _marble(color, level.ball_size) for color in {ball.color for ball in game.balls}}
    for ball in game.balls:
        if not ball.hidden:
            put(image, marbles[ball.color], (ball.x, ball.y), scale)
    put(image, sprite(*_FROG), level.frog, scale)


def sprite(*layers: str) -> Image.Image:
    first, *rest = map(sprites.load, layers)
    for layer in rest:
        first.alpha_composite(layer)
    return first


def put(
    image: Image.Image, art: Image.Image, at: Point, scale: float, size: float = 1, turn: float = 0
) -> None:
    width, height = (max(1, round(side * scale * size / _ART_SCALE)) for side in art.size)
    art = art.resize((width, height), Image.Resampling.LANCZOS)
    if turn:
        art = art.rotate(-math.degrees(turn), Image.Resampling.BICUBIC, expand=True)
    image.paste(art, (round(at[0] * scale - art.width / 2), round(at[1] * scale - art.height / 2)), art)


def _marble(color: Color, diameter: float) -> Image.Image:
    side = round(diameter * _ART_SCALE)
    symbol = sprite(f"symbol-{color}").resize((side, side), Image.Resampling.LANCZOS)
    skin = Image.alpha_composite(Image.new("RGBA", (side, side), RGB[color]), symbol)
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    light = 0.5 + 0.62 * np.clip(0.7 * z - 0.45 * x - 0.56 * y, 0, 1)
    gleam = np.exp(-((x + 0.42) ** 2 + (y + 0.5) ** 2) * 32)
    pixels = np.asarray(skin, float) * light[..., None] + 220 * gleam[..., None]
    pixels[..., 3] = (1 - np.hypot(x, y)) * side * 128
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
