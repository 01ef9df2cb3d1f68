"""What is shown as a level's objective moves on: the goal reached, and each wave as it nears and enters."""

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.messages import tr
from frog.engine.attempt import Listener
from frog.engine.effects.easing import hump
from frog.engine.effects.effects import RING, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.balls import USUAL_BALL
from frog.modes.adventure.objectives.waves import Waves, WaveSent
from frog.modes.adventure.rules.events import GoalReached
from frog.modes.adventure.rules.game import AdventureGame

_WARNING_SECONDS = 3
_WAKE = Spray("droplet", 14, speed=300, life=0.6, scale=(1, 0.3), fall=260)


class ObjectiveView(Listener):
    def __init__(self, game: AdventureGame, effects: Effects) -> None:
        self._game, self._effects = game, effects
        self._waves = game.objective if isinstance(game.objective, Waves) else None
        # The highest wave so far. Tracks may reach it one after another.
        self._announced = max(1, *self._waves.sent) if self._waves else 1

    def handle(self, event: Event) -> None:
        match event:
            case GoalReached():
                self._effects.announce(tr("Goal! Clear the rest"))
            case WaveSent(index, number):
                track = self._game.chains[index].track
                for spray in (RING, _WAKE):
                    self._effects.emit(spray, *track.point(track.first_in_view + 1), style.FOAM, 1.6)
                if number > self._announced:
                    self._announced = number
                    is_last = number == max(map(len, self._game.level.waves))
                    self._effects.announce(
                        tr("Last wave!") if is_last else tr("Wave {number}", number=number)
                    )

    def draw(self, canvas: Canvas) -> None:
        """Arrows run in from an entrance whose next wave will not wait for the track to be cleared."""
        if not (waves := self._waves) or self._game.outcome or self._game.doomed:
            return
        for chain in self._game.chains:
            if waves.has_more(chain.index) and (left := waves.waits[chain.index] * STEP) < _WARNING_SECONDS:
                for arrow in range(3):
                    part = (arrow / 3 - left) % 1
                    distance = chain.track.first_in_view + 0.5 + 3.5 * part
                    canvas.sprite(
                        Layer.GROUND,
                        "arrow",
                        *chain.track.point(distance),
                        chain.track.ball_size / USUAL_BALL,
                        angle=chain.track.heading(distance),
                        color=style.FOAM,
                        opacity=hump(part),
                    )
