"""What the editor adds for a board with two sides: their colors, and the controls of their symmetry."""

from collections.abc import Callable, Hashable
from functools import partial

from frog.core.geometry import Rgb, clamped
from frog.core.messages import filled, tr
from frog.engine.render.canvas import CENTER, Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.marbles.levelfile.symmetry import FLIP, HALF_TURN, MIRROR, Symmetry
from frog.screens.editor import widgets
from frog.screens.editor.bindings import Edit
from frog.screens.editor.layout import BOARD, INSET, RIGHT_EDGE, TOOL_ROW
from frog.screens.editor.widgets import FINE, Key, Switch, Widget, fill, span
from frog.tools.editing.draft import Draft

# Each side's frog, and the tint of its track's points.
COLORS: dict[str, Rgb] = {"green": (190, 245, 130), "violet": (225, 195, 255)}


def symmetry_keys(draft: Draft, left: float, perform: Callable[[Hashable], None]) -> list[Widget]:
    right, name = RIGHT_EDGE + 5, tr("Symmetry")
    middle = round((left + right) / 2)
    return [
        widgets.label(name, span(left + 4, middle - 4, TOOL_ROW + 15), size=FINE, align=CENTER),
        Switch(
            name,
            partial(perform, Edit.SYMMETRY),
            Box(round((left + middle) / 2), TOOL_ROW - 9, 50, 24),
            lit=bool(draft.kept_symmetry),
            tip=tr("While this is on, whatever you do to one side is done to the other. Key: S"),
        ),
        Key(
            tr("Copy a side"),
            partial(perform, Edit.COPY_SIDE),
            span(middle, right, TOOL_ROW, 50),
            icon="mirror",
            tip=tr("Make one side the image of the other: mirrored, or turned half round."),
        ),
    ]


def copies(draft: Draft) -> dict[str, tuple[int, Symmetry]]:
    """The ways to copy a side, by name. Where the frogs sit says which sides there are."""
    (x0, y0), (x1, y1) = draft.file.frog_places.values()
    if abs(x1 - x0) >= abs(y1 - y0):
        first, mirror, names = int(x1 < x0), MIRROR, (tr("The left side"), tr("The right side"))
    else:
        first, mirror, names = int(y1 < y0), FLIP, (tr("The top side"), tr("The bottom side"))
    ways = (tr("{side}, mirrored"), mirror), (tr("{side}, turned half round"), HALF_TURN)
    return {
        filled(words, side=name): (player, symmetry)
        for words, symmetry in ways
        for name, player in zip(names, (first, 1 - first), strict=True)
    }


def draw_symmetry(canvas: Canvas, symmetry: Symmetry) -> None:
    """The mirror's line, or the point that the board turns about."""
    x, y = map(round, INSET.to_screen(clamped(symmetry.center, 0)))
    if symmetry.turns:
        canvas.sprite(Layer.TOP, "ring", x, y, 0.3, color=style.GOLD)
        canvas.sprite(Layer.TOP, "editor-plus", x, y, 0.6)
    elif symmetry.swaps_y:
        for left in range(round(INSET.left) + 4, round(INSET.left + BOARD.width) - 10, 18):
            fill(canvas, Box(left + 5, y, 10, 2), style.GOLD, 0.7)
    else:
        for top in range(round(INSET.top) + 4, round(INSET.top + BOARD.height) - 10, 18):
            fill(canvas, Box(x, top + 5, 2, 10), style.GOLD, 0.7)
