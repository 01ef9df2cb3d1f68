"""A level as the editor shows it: its board and its balls, and over them the handles and the guides."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

from frog.core.geometry import (
    HEIGHT,
    HUD_HEIGHT,
    WIDTH,
    Point,
    Rgb,
    ahead,
    between,
    clamped,
    direction,
    on_board,
)
from frog.core.messages import tr
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.levelfile.letters import read_balls
from frog.marbles.rules.balls import USUAL_BALL, Ball
from frog.marbles.rules.course.holes import holes_of
from frog.marbles.rules.frog import Frog
from frog.marbles.rules.track import Track
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import FrogFigure
from frog.marbles.view.hole import Hole
from frog.marbles.view.skins import skin_name
from frog.modes import mode_of
from frog.screens.editor import sides, widgets
from frog.screens.editor.layout import BOARD, INSET
from frog.screens.editor.panel.rows import finding_color
from frog.screens.editor.widgets import fill
from frog.tools.editing import handles, painting
from frog.tools.editing.draft import Draft
from frog.tools.editing.drags import BoxDrag, Sketch
from frog.tools.editing.handles import BOSS_PATH, Handle
from frog.tools.editing.selection import Bounds
from frog.tools.editing.solution import Move
from frog.tools.editing.toolbox import Tool, Toolbox

_DOT_GAP = 18
_MOST_DOTS = 400
_ROOFED = 0.55  # The opacity of a ball in a tunnel.
_PINK: Rgb = 255, 150, 220
_TINTS: dict[str, Rgb] = {
    "point": style.CREAM,
    "boss": _PINK,
    "pad": style.LEAF,
    "rail": style.LEAF,
    "bridge": style.ROSE,
}
_PLACING = (
    Tool.DRAW,
    Tool.EXTEND,
    Tool.TRACK,
    Tool.COIN,
    Tool.PAD,
    Tool.RAIL,
    Tool.WALL,
    Tool.BUMPER,
    Tool.BOSS,
)


class EditorBoard:
    def __init__(self, draft: Draft, toolbox: Toolbox) -> None:
        self._draft, self._toolbox = draft, toolbox
        self._effects = Effects()
        self._frog = Frog((0, 0))
        self._figures = [
            FrogFigure(self._frog, color) for color in (sides.COLORS if draft.has_two_sides else [""])
        ]

    def draw_below(self, canvas: Canvas, move: Move | None) -> None:
        """The dots follow a drag at once, and the painted channel a moment later.

        With a `move` of the solver's, the balls and the frog are as they are before that.
        """
        draft, level = self._draft, self._draft.level
        canvas.inset = INSET
        canvas.board(level, patient=True)
        for sprite, at, size, angle in mode_of(level).painter.stills(level):
            canvas.sprite(Layer.GROUND, sprite, *at, size, angle=angle)
        tracks = list(filter(None, draft.tracks))
        for site in () if level.shape.ends_at_frog else holes_of(tracks, draft.file.first_frog):
            Hole(site, level.theme, self._effects).draw(canvas)
        for index, track in enumerate(draft.tracks):
            if track and not move:
                self._draw_track(canvas, index, track)
        for where, points in handles.lines(draft).items():
            _draw_line(canvas, points, _PINK if where == BOSS_PATH else style.SKY)
        _draw_line(canvas, draft.value(("rail",)) or (), style.LEAF)
        for x, y, radius in draft.value(("bumpers",)) or ():
            _draw_line(canvas, [ahead((x, y), math.tau * turn / 24, radius) for turn in range(25)], style.SKY)
        for coin in draft.value(("coins",)) or ():
            canvas.sprite(Layer.CREATURES, "coin", *coin)
        for ball in move.balls if move else ():
            canvas.ball(
                skin_name(ball), ball.x, ball.y, level.ball_size, opacity=_ROOFED if ball.hidden else 1
            )
        self._frog.angle = direction(move.frog, move.flight[0]) if move and move.flight else -math.pi / 2
        for figure, place in zip(self._figures, draft.file.frog_places.values(), strict=False):
            self._frog.x, self._frog.y = move.frog if move else place
            figure.draw(canvas, move.ball if move else next(iter(level.shots), None), 0)
        canvas.inset = None

    def draw_above(self, canvas: Canvas, pointing: bool, move: Move | None) -> None:
        """`pointing` is whether the pointer is on the board."""
        toolbox, drag = self._toolbox, self._toolbox.drag
        self._draw_guides(canvas)
        if move:
            _draw_move(canvas, move, self._draft.file.ball_size)
        if toolbox.tool is not Tool.BALLS and (pointing or not move):
            self._draw_handles(canvas, pointing and not drag)
        elif pointing:
            self._draw_brush(canvas)
        if isinstance(drag, BoxDrag):
            _draw_box(canvas, Bounds.around([clamped(drag.start, 0), clamped(drag.at, 0)]), 0.18)
        elif isinstance(drag, Sketch):
            for at in _dots(drag.stroke, 5, 5000):
                canvas.sprite(Layer.TOP, "glow", *INSET.to_screen(at), 0.3, color=style.GOLD)
        elif box := toolbox.box:
            _draw_box(canvas, box, 0)
            for corner in box.corners:
                canvas.sprite(Layer.TOP, "editor-corner", *INSET.to_screen(corner))
        if pointing and toolbox.grid and toolbox.tool in _PLACING and not drag:
            canvas.sprite(Layer.TOP, "editor-plus", *INSET.to_screen(toolbox.snapped(toolbox.pointer)), 0.6)
        for finding in self._draft.inspection.findings:
            if finding.spot:
                x, y = INSET.to_screen(clamped(finding.spot, 44))
                canvas.sprite(Layer.TOP, "ring", x, y, 0.5, color=style.ALARM)
                canvas.text("!", x + 24, y - 20, style.BODY, finding_color(finding))

    def _draw_track(self, canvas: Canvas, index: int, track: Track) -> None:
        balls = read_balls(self._draft.file.tracks[index].opening or "")
        places = list(islice(painting.places(track), _MOST_DOTS))
        if self._toolbox.tool is Tool.BALLS:
            for at in places:
                canvas.sprite(
                    Layer.GROUND, "editor-slot", *at, track.ball_size / USUAL_BALL * 0.9, opacity=0.45
                )
        else:
            dots = min(_MOST_DOTS, int(track.length * track.ball_size / _DOT_GAP))
            _draw_dots(canvas, (track.point(track.length * dot / dots) for dot in range(dots)), style.GOLD)
        for place, (marble, at) in enumerate(zip(balls, places, strict=False)):
            if marble and on_board(*at, track.ball_size):
                roofed = any(start < place + 0.5 < end for start, end in track.tunnels)
                canvas.ball(
                    skin_name(Ball.of(marble, 0, 0)), *at, track.ball_size, opacity=_ROOFED if roofed else 1
                )

    def _draw_guides(self, canvas: Canvas) -> None:
        """The grid, and where the HUD will be."""
        left, top = INSET.to_screen((0, 0))
        hud, side = HUD_HEIGHT * INSET.zoom, self._draft.file.shape.side_panel * INSET.zoom
        fill(canvas, Box(BOARD.x, top + hud / 2, BOARD.width, hud), style.INK, 0.35)
        fill(
            canvas,
            Box(left + BOARD.width - side / 2, BOARD.y + hud / 2, side, BOARD.height - hud),
            style.INK,
            0.35,
        )
        canvas.text(tr("Under the HUD"), left + 12, top + 15, widgets.FINE, align=LEFT, opacity=0.6)
        if symmetry := self._draft.kept_symmetry:
            sides.draw_symmetry(canvas, symmetry)
        if step := self._toolbox.grid:
            for x in range(step, WIDTH, step):
                box = Box(round(left + x * INSET.zoom) + 0.5, BOARD.y, 1, BOARD.height)
                fill(canvas, box, style.WHITE, _grid_opacity(x - WIDTH // 2))
            for y in range(step, HEIGHT, step):
                box = Box(BOARD.x, round(top + y * INSET.zoom) + 0.5, BOARD.width, 1)
                fill(canvas, box, style.WHITE, _grid_opacity(y - HEIGHT // 2))

    def _draw_handles(self, canvas: Canvas, pointing: bool) -> None:
        draft, toolbox = self._draft, self._toolbox
        lit = {*toolbox.chosen, handles.handle_at(draft, toolbox.pointer) if pointing else None}
        for handle in handles.handles(draft):
            tint = _TINTS.get(handle.kind, style.SKY)
            if handle.kind == "point" and draft.has_two_sides:
                tint = list(sides.COLORS.values())[handle.track or 0]
            _draw_handle(canvas, handle, tint, handle in lit)

    def _draw_brush(self, canvas: Canvas) -> None:
        """The ball in hand shows in the place where it would go."""
        draft, toolbox = self._draft, self._toolbox
        index = handles.track_at(draft, toolbox.pointer)
        if index is not None and (track := draft.tracks[index]):
            x, y = INSET.to_screen(clamped(track.point(painting.place_at(track, toolbox.pointer) + 0.5), 0))
            size = track.ball_size * INSET.zoom
            canvas.sprite(Layer.TOP, "ring", x, y, size / 92, color=style.GOLD, glow=True)
            widgets.draw_ball(canvas, toolbox.brush or painting.GAP, x, y, size, 0.8)


def _grid_opacity(from_middle: int) -> float:
    return 0.5 if not from_middle else 0.11 if from_middle % 40 else 0.22


def _draw_handle(canvas: Canvas, handle: Handle, tint: Rgb, lit: bool) -> None:
    at, kind = INSET.to_screen(handles.shown_at(handle)), handle.kind
    if lit:
        canvas.sprite(
            Layer.TOP, "ring", *at, 0.95 if kind in ("frog", "pad") else 0.36, color=style.GOLD, glow=True
        )
    if kind not in ("coin", "frog"):
        numbered = kind in ("point", "boss")
        color = style.GOLD if lit else tint
        canvas.sprite(Layer.TOP, "handle", *at, 0.86 if numbered else 0.62, color=color)
        canvas.text(str(handle.where[-1]) if numbered else "", *at, 13)


def _draw_move(canvas: Canvas, move: Move, ball_size: float) -> None:
    """Its flight, and the ball where it strikes."""
    places = [INSET.to_screen(clamped(at, 0)) for at in move.flight]
    for at in places[::-3][1:-1]:
        canvas.sprite(Layer.TOP, "dot-rim", *at, 0.9)
        canvas.sprite(Layer.TOP, "dot", *at, 0.8, color=bright(move.ball))
    for at in places[-1:]:
        canvas.sprite(Layer.TOP, "ring", *at, ball_size * INSET.zoom / 84, color=style.GOLD, glow=True)
        widgets.draw_ball(
            canvas, move.ball.letter if move.ball else painting.GAP, *at, ball_size * INSET.zoom
        )


def _draw_box(canvas: Canvas, bounds: Bounds, opacity: float) -> None:
    (left, top), (right, bottom) = (map(round, INSET.to_screen(corner)) for corner in bounds.corners[::2])
    box = Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
    if opacity:
        fill(canvas, box, style.GOLD, opacity)
    for y in top, bottom:
        fill(canvas, box._replace(y=y, height=2), style.GOLD, 0.85)
    for x in left, right:
        fill(canvas, box._replace(x=x, width=2), style.GOLD, 0.85)


def _draw_line(canvas: Canvas, points: Sequence[Point], color: Rgb) -> None:
    _draw_dots(canvas, _dots(points, _DOT_GAP, _MOST_DOTS), color)


def _dots(points: Sequence[Point], gap: float, most: int) -> Iterable[Point]:
    """Evenly along a line, and further apart if there would be too many."""
    gap, due = max(gap, sum(math.dist(*piece) for piece in pairwise(points)) / most), 0.0
    for start, end in pairwise(points):
        length = math.dist(start, end)
        while due < length:
            yield between(start, end, due / length)
            due += gap
        due -= length


def _draw_dots(canvas: Canvas, places: Iterable[Point], color: Rgb) -> None:
    for at in places:
        if on_board(*at):
            canvas.sprite(Layer.GROUND, "dot", *at, 0.7, color=color)
