"""What a boss's attacks leave behind: a dizzy frog, a splat of mud, and a chain that surges."""

import math
from collections.abc import Sequence

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import Point, clamp
from frog.engine.effects.easing import ease_out, hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.marbles.view.frog import FrogPose
from frog.modes.adventure.features.boss.attacks import MUD_STEPS, STUN_STEPS, SURGE_STEPS
from frog.modes.adventure.features.boss.events import AttackLanded
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.features.boss.attacks import DANGER, LOOKS
from frog.modes.adventure.view.features.boss.signs import draw_countdown
from frog.rolling.view.feature import Timer

_SPLAT_SECONDS = 1.1
_RUSH_SPACING, _RUSH_SPEED = 2, 9  # Diameters, and diameters a second.


class AfflictionsView:
    def __init__(self, game: AdventureGame, fight: BossFeature) -> None:
        self._game, self._fight = game, fight
        self._splat_at: Point = (0, 0)
        self._since_splat = math.inf

    def handle(self, event: Event) -> None:
        if isinstance(event, AttackLanded) and event.attack == "mud":
            self._splat_at, self._since_splat = (event.x, event.y), 0

    def update(self, seconds: float) -> None:
        self._since_splat += seconds

    def draw(self, canvas: Canvas) -> None:
        """What lies on the chains."""
        if (age := self._since_splat / _SPLAT_SECONDS) < 1:
            size = self._game.level.ball_size / 30 * (0.3 + 0.7 * ease_out(age * 7) + 0.1 * age)
            canvas.sprite(Layer.CREATURES, "boss-splat", *self._splat_at, size, opacity=clamp(2 - 2 * age))
        if self._fight.afflictions.surge and not self._game.doomed:
            self._draw_surge(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if (stunned := self._game.shooter.stunned) and not (self._game.doomed or self._game.outcome):
            frog = self._game.frog
            draw_countdown(canvas, (frog.x, frog.y), 92, stunned / STUN_STEPS, LOOKS["stun"].tint)

    def pose_frog(self, pose: FrogPose) -> None:
        if left := self._game.shooter.stunned / STUN_STEPS:
            pose.is_dizzy = True
            pose.stretch -= 0.16 * left**3 * math.cos(26 * (1 - left))
            pose.lunge -= 14 * hump(ease_out(3 * (1 - left)))

    def timers(self) -> Sequence[Timer]:
        afflictions = self._fight.afflictions
        left = {
            "surge": afflictions.surge / SURGE_STEPS,
            "mud": max(afflictions.mud.values(), default=0) / MUD_STEPS,
        }
        return [
            Timer(f"boss-timer-{name}", DANGER, share, True, -math.inf)
            for name, share in left.items()
            if share
        ]

    def _draw_surge(self, canvas: Canvas) -> None:
        """Arrows race along both sides of each chain, where they hide no ball."""
        left, level = self._fight.afflictions.surge, self._game.level
        age, size = (SURGE_STEPS - left) * STEP, level.ball_size
        for chain in self._game.chains:
            end = min(chain.front + 2, chain.track.length, 8 * _RUSH_SPEED * age)
            along = age * _RUSH_SPEED % _RUSH_SPACING
            while along < end:
                if not level.course.hides(chain.index, along):
                    (x, y), heading = chain.track.point(along), chain.track.heading(along)
                    dx, dy = -0.8 * size * math.sin(heading), 0.8 * size * math.cos(heading)
                    opacity = min(left * STEP * 3, (end - along) / 2)
                    for at in ((x + dx, y + dy), (x - dx, y - dy)):
                        canvas.sprite(Layer.TOP, "boss-rush", *at, size / 52, angle=heading, opacity=opacity)
                along += _RUSH_SPACING
