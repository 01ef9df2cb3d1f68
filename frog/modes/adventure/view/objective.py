"""What is announced as a level's objective moves on."""

from frog.core.events import Event
from frog.engine.attempt import Listener
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.modes.adventure.rules.events import GoalReached
from frog.modes.adventure.rules.game import AdventureGame


class ObjectiveView(Listener):
    def __init__(self, game: AdventureGame, effects: Effects) -> None:
        self._game, self._effects = game, effects

    def handle(self, event: Event) -> None:
        if isinstance(event, GoalReached):
            self._effects.announce("Goal! Clear the rest")

    def draw(self, canvas: Canvas) -> None:
        pass
