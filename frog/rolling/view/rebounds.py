"""How a shot looks and sounds as it meets a wall or a bumper."""

import math

from frog.core.events import Event
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.effects.effects import TWINKLES, Effects
from frog.engine.effects.particles import Spray
from frog.engine.ui import style
from frog.marbles.rules.events import Burst, Rebounded
from frog.marbles.view import bursts

SEMITONES = 0, 4, 7  # Each rebound of a shot is higher than the last.
REBOUND_CUES: CueTable = {
    Rebounded: lambda rebounded: [Cue("rebound", SEMITONES[rebounded.count - 1], rest=0.04)],
    Burst: lambda _: [Cue("shot-burst", rest=0.04)],
}
_IMPACT = Spray("rebound-spark", life=0.22, scale=(0.85, 1.25))
_SPARKS = Spray("star-bit", 4, speed=300, life=0.35, scale=(0.55, 0.15), spin=9)


def show_rebound(effects: Effects, event: Event, ball_size: float) -> None:
    match event:
        case Rebounded(x, y, normal):
            touch = x - ball_size / 2 * math.cos(normal), y - ball_size / 2 * math.sin(normal)
            effects.emit(_IMPACT, *touch, style.WHITE)
            effects.emit(_SPARKS, *touch, style.GOLD)
            effects.emit(TWINKLES, *touch, style.CREAM)
        case Burst(x, y, color):
            bursts.smash(effects, x, y, color)
