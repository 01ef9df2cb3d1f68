"""A level as the editor shows it: its board, the line of each track, and handles."""

import math

from frog.core.geometry import Point, on_board
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.frog import Frog
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.hole import Hole
from frog.modes import mode_of
from frog.tools.editing.draft import Draft

_DOT_GAP = 16
_MOST_DOTS = 400


class EditorBoard:
    def __init__(self) -> None:
        self._effects = Effects()
        self._frog = Frog((0, 0))
        self._frog.angle = -math.pi / 2
        self._figure = FrogFigure(self._frog)

    def draw_board(self, canvas: Canvas, draft: Draft) -> None:
        """The dots follow a drag at once, and the painted channel a moment later."""
        level = draft.level
        canvas.board(level, patient=True)
        for sprite, at, size, angle in mode_of(level).painter.stills(level):
            canvas.sprite(Layer.GROUND, sprite, *at, size, angle=angle)
        tracks = list(filter(None, draft.tracks))
        for site in () if level.shape.ends_at_frog else holes_of(tracks, draft.file.frog):
            Hole(site, level.theme, self._effects).draw(canvas)
        for track in tracks:
            dots = min(_MOST_DOTS, int(track.length * track.ball_size / _DOT_GAP))
            for at in (track.point(track.length * dot / dots) for dot in range(dots)):
                if on_board(*at):
                    canvas.sprite(Layer.CREATURES, "dot", *at, 0.6, color=style.GOLD)
        self._frog.x, self._frog.y = draft.file.frog
        self._figure.draw(canvas, None, 0)

    def draw_handle(self, canvas: Canvas, kind: str, at: Point, number: str, lit: bool) -> None:
        if lit:
            size = 1.3 if kind == "frog" else 0.42
            canvas.sprite(Layer.TOP, "ring", *at, size, color=style.GOLD, glow=True)
        if kind == "coin":
            canvas.sprite(Layer.TOP, "coin", *at)
        elif kind != "frog":
            color = style.GOLD if lit else style.CREAM if kind == "point" else style.SKY
            canvas.sprite(Layer.TOP, "handle", *at, 1 if kind == "point" else 0.8, color=color)
            canvas.text(number, *at, 15)
