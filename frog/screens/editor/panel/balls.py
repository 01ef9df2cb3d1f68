"""A field of balls as rows that can be painted."""

from collections.abc import Iterator
from functools import partial

from frog.core.geometry import Point
from frog.core.messages import tr
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import COLORS
from frog.screens.editor.panel.rows import LEFT_END, ROW, Row, Workbench
from frog.screens.editor.widgets import BallCell, Follower, Widget, nothing
from frog.tools.editing import painting
from frog.tools.editing.draft import RefusedError
from frog.tools.editing.form import Field
from frog.tools.editing.toolbox import Tool

_CELL, _CELLS = 24, 12  # A place's width, and the places in a row.


def ball_rows(bench: Workbench, field: Field) -> Iterator[Row]:
    balls = painting.balls_at(bench.draft, field.where)
    if field.where == painting.PALETTE:
        yield Row(ROW, partial(_palette, bench, balls), field)
        return
    places = [*balls, ""]
    for first in range(0, len(places), _CELLS):
        yield Row(_CELL + 2, partial(_cells, bench, field, places[first : first + _CELLS], first), field)


def _palette(bench: Workbench, named: list[str], y: float) -> list[Widget]:
    """A click turns a color on or off. Those that are on come first, in their order."""
    every = [color.letter for color in COLORS]
    dealt = named or every[: bench.draft.file.color_count]
    cells: list[Widget] = []
    for place, ball in enumerate(dict.fromkeys(dealt + every)):
        turned = [each for each in dealt if each != ball] if ball in dealt else [*dealt, ball]
        action = bench.doing(painting.PALETTE, painting.set_palette, bench.draft, turned)
        box = Box(LEFT_END + 14 + 30 * place, y, 28, 28)
        cells.append(BallCell(f"Palette {ball}", action, box, ball=ball, enabled=ball in dealt))
    return cells


def _cells(bench: Workbench, field: Field, balls: list[str], first: int, y: float) -> list[Widget]:
    cells: list[Widget] = []
    for index, ball in enumerate(balls, first):
        box = Box(LEFT_END + 2 + _CELL * (index - first + 0.5), y, _CELL, _CELL + 2)
        grab = partial(_start_stroke, bench, field, index, box)
        erase = bench.doing(field.where, painting.remove, bench.draft, field.where, index)
        cells.append(BallCell(f"{field.label} {index + 1}", nothing, box, ball=ball, grab=grab, erase=erase))
    return cells


def _start_stroke(
    bench: Workbench, field: Field, start: int, cell: Box, _at: Point, inserts: bool
) -> Follower:
    """A stroke keeps to its row."""
    draft, where, ball, gesture = bench.draft, field.where, bench.toolbox.brush, object()
    bench.pick_tool(Tool.BALLS)

    def paint(last: int) -> None:
        if ball == painting.ERASER:
            painting.remove(draft, where, start)
        elif not ball.isalpha() and ball[0] not in field.signs:
            raise RefusedError(tr("{label} can't have that kind of ball.", label=field.label))
        elif inserts:
            painting.insert(draft, where, start, ball)
        else:
            painting.paint(draft, where, start, last, ball, gesture)

    def follow(at: Point) -> None:
        column = min(_CELLS - 1, max(0, start % _CELLS + round((at[0] - cell.x) / cell.width)))
        if ball != painting.ERASER and not inserts:
            bench.attempt(where, partial(paint, start - start % _CELLS + column))

    bench.attempt(where, partial(paint, start))
    return follow
