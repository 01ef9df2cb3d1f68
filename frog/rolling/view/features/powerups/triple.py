"""The triple shot's cannonball, and its three guides."""

from collections.abc import Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.marbles.view import balls
from frog.rolling.features.powerups.triple import VOLLEY, Cannonball, Triple, VolleyFired
from frog.rolling.view.feature import Timer
from frog.rolling.view.features.powerups.power_up import PowerUpView
from frog.rolling.view.sight import flight


class TripleView(PowerUpView[Triple]):
    name = tr("Triple shot")
    help = tr("three cannonballs that smash what they cross.")
    tint = 130, 240, 235
    icon, sound = "power-triple", "triple"
    art = (Cannonball.sprite,)
    cues: ClassVar[CueTable] = {VolleyFired: "cannon"}

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, VolleyFired):
            self.effects.jolt(4)

    def draw_guide(self, canvas: Canvas) -> bool:
        for turn in VOLLEY if self.feature.volleys else ():
            legs = flight(self.game, turn, rebounds=1)
            length = legs[1].start + balls.PAST_A_REBOUND if len(legs) > 1 else balls.GUIDE_LENGTH
            balls.draw_guide(canvas, self.game.frog, style.CREAM, self.time, length, legs)
        return self.feature.volleys > 0

    def loaded_sprite(self) -> str | None:
        return Cannonball.sprite if self.feature.volleys else None

    def timers(self) -> Sequence[Timer]:
        return [Timer(self.icon, self.tint, 1, True, order=1)] if self.feature.volleys else ()


VIEW = TripleView
