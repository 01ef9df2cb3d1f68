"""What moves in a garden under the cats: lanes that close and open, and wildlife."""

from frog.core.geometry import clamp
from frog.engine.effects.wildlife import draw_butterflies, draw_falling_leaves, draw_fireflies, thinned
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.modes.dash.closures import PLACES, Piece, closure
from frog.modes.dash.lawn import Falling, Fireflies, Flutterers, load_lawn
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import LANES

_CLOSING_SECONDS, _OPENING_SECONDS = 0.45, 0.2  # For one place. Opening must keep ahead of the first cat.
_LAG_SECONDS = 0.07  # From each place to the next one in.


def art(theme: str) -> tuple[str, ...]:
    """The beginnings of the names of the sprites that a garden needs."""
    return (f"{theme}/",)


class _Lane:
    """Closing and opening both run from the gates to the middle, as a cat would."""

    def __init__(self, theme: str, number: int, closed: bool) -> None:
        self._theme, self.number, self._closed = theme, number, closed
        self._built = [float(closed)] * PLACES
        self._since_change = 0.0
        self.pieces: list[Piece] = list(closure(theme, number, self._built))

    def update(self, closed: bool, seconds: float) -> None:
        if closed != self._closed:
            self._closed, self._since_change = closed, 0
        if self._built.count(closed) == PLACES:
            return
        self._since_change += seconds
        change = seconds / _CLOSING_SECONDS if closed else -seconds / _OPENING_SECONDS
        for place, built in enumerate(self._built):
            if self._since_change > place * _LAG_SECONDS:
                self._built[place] = clamp(built + change)
        self.pieces = list(closure(self._theme, self.number, self._built))


class GardenView:
    def __init__(self, game: DashGame) -> None:
        self._game = game
        self._lanes = [_Lane(game.level.theme, lane, lane in game.stage.closed_lanes) for lane in LANES]
        self._time = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds
        closed = self._game.stage.closed_lanes
        for lane in self._lanes:
            lane.update(lane.number in closed, seconds)

    def draw(self, canvas: Canvas) -> None:
        for lane in self._lanes:
            for sprite, x, y, size, angle, opacity in lane.pieces:
                canvas.sprite(Layer.GROUND, sprite, x, y, size, angle=angle, opacity=opacity)
        if not canvas.backdrop.is_picture:
            self._draw_wildlife(canvas)

    def _draw_wildlife(self, canvas: Canvas) -> None:
        theme = self._game.level.theme
        for index, wildlife in enumerate(thinned(canvas, load_lawn(theme).wildlife)):
            time = self._time + 37 * index  # So that two of a kind don't move in step.
            match wildlife:
                case Flutterers(_, sprite, homes):
                    draw_butterflies(canvas, f"{theme}/{sprite}", homes, time)
                case Falling(_, sprite, count):
                    draw_falling_leaves(canvas, f"{theme}/{sprite}", count, time)
                case Fireflies():
                    draw_fireflies(canvas, time)
