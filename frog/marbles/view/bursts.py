"""What flies off each kind of ball."""

from frog.content.themes import Water
from frog.engine.effects.effects import FLASH, RING, SPLASH, STARS, TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.ui import style
from frog.marbles.rules.balls import Color, SeenBall
from frog.marbles.view.colors import RAINBOW, bright

_SHARDS = Spray("shard", 8, speed=360, life=0.6, scale=(1.1, 0.45), spin=12, fall=520)
_CHUNKS = Spray("rubble", 5, speed=210, life=0.75, scale=(1.25, 0.75), spin=7, fall=620)
_GRIT = Spray("rubble", 7, speed=380, life=0.55, scale=(0.5, 0.25), spin=14, fall=620)
_DUST = Spray("puff", 6, speed=150, life=0.8, scale=(0.7, 1.7), spin=1.5, fall=-50, opacity=0.55)
_SPLINTERS = Spray("ice-splinter", 9, speed=400, life=0.65, scale=(1.15, 0.55), spin=9, fall=520)
_FLAKES = Spray("ice-flake", 5, speed=230, life=1.0, scale=(0.9, 0.5), spin=3, fall=110)
_CONFETTI = Spray("star-bit", 2, speed=420, life=0.85, scale=(1, 0.35), spin=8, fall=220)
_GLITTER = Spray("sparkle", 1, speed=240, life=0.7, scale=(1.4, 0.3), spin=3)
_DROPS = Spray("droplet", 3, speed=150, life=0.45, scale=(0.7, 0.25), fall=160, opacity=0.85)
_SCUFF = Spray("puff", 2, speed=70, life=0.5, scale=(0.55, 1.2), spin=1.5, opacity=0.4)
_SAND, _FROST, _MUD = (208, 196, 174), (190, 232, 255), (140, 96, 52)


def pop(effects: Effects, ball: SeenBall, combo: int) -> None:
    at, light = (ball.x, ball.y), bright(ball.color)
    if ball.color is Color.STONE:
        crumble(effects, *at)
        return
    effects.emit(FLASH, *at, light)
    effects.emit(RING, *at, light, 1 + 0.2 * min(combo, 3))
    if ball.color is Color.WILD:
        _sparkle(effects, *at)
    else:
        effects.emit(_SHARDS, *at, light)
    effects.emit(STARS if combo else TWINKLES, *at, style.GOLD if combo else style.CREAM)
    if ball.frozen:
        shatter(effects, *at)
    if ball.muddy:
        effects.emit(SPLASH, *at, _MUD, 1.3)


def crumble(effects: Effects, x: float, y: float) -> None:
    effects.emit(_DUST, x, y, _SAND)
    effects.emit(_GRIT, x, y, style.WHITE)
    effects.emit(_CHUNKS, x, y, style.WHITE)


def thud(effects: Effects, x: float, y: float) -> None:
    effects.emit(_DUST, x, y, _SAND)
    effects.emit(_GRIT, x, y, style.WHITE, 0.7)
    effects.jolt(4)


def smash(effects: Effects, x: float, y: float, color: Color | None) -> None:
    """A shot breaks on a barrier. It has smoke and no stars, so as not to be taken for a pop."""
    effects.emit(_DUST, x, y, style.CREAM, 0.9)
    effects.emit(RING, x, y, bright(color), 1.2)
    for size in (0.75, 1.15):
        effects.emit(_SHARDS, x, y, bright(color), size)
    effects.jolt(2)


def splash(effects: Effects, x: float, y: float, water: Water) -> None:
    """On dry ground, which has no waterlines, it is dust or snow."""
    effects.emit(_DROPS if water.waterlines else _SCUFF, x, y, water.glint)


def shatter(effects: Effects, x: float, y: float) -> None:
    effects.emit(RING, x, y, _FROST, 1.2)
    effects.emit(_SPLINTERS, x, y, style.WHITE)
    effects.emit(_FLAKES, x, y, style.WHITE)


def _sparkle(effects: Effects, x: float, y: float) -> None:
    """In every color."""
    for color in RAINBOW:
        effects.emit(_CONFETTI, x, y, color)
        effects.emit(_GLITTER, x, y, color)
