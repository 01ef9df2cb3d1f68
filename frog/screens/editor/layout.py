"""Where the parts of the editor's screen are, and the desk that they lie on."""

from frog.core.geometry import HEIGHT, WIDTH, Inset
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates
from frog.engine.ui.plates import Box

INSET = Inset(0.725, 12, 112)
BOARD = Box(*INSET.to_screen((WIDTH / 2, HEIGHT / 2)), WIDTH * INSET.zoom, HEIGHT * INSET.zoom)
LEFT_EDGE, RIGHT_EDGE = INSET.left, INSET.left + BOARD.width
PANEL = Box(1113, 384, 326, 664)
MENU_ROW, TOOL_ROW, ACTION_ROW, PROBLEM_ROW, ADVICE_ROW = 26, 78, 658, 687, 707

_PLANK = 320, 52
_RIM = 7


def draw_desk(canvas: Canvas) -> None:
    """It also hides whatever hangs over the board's edge."""
    top, bottom = INSET.top, INSET.top + BOARD.height
    _draw_planks(canvas, 0, LEFT_EDGE, top, bottom, 10)
    _draw_planks(canvas, RIGHT_EDGE, PANEL.x - PANEL.width / 2 + 1, top, bottom, 10)
    _draw_planks(canvas, PANEL.x + PANEL.width / 2 - 1, WIDTH, top, bottom, 10)
    _draw_planks(canvas, 0, WIDTH, 0, _PLANK[1], 1)
    _draw_planks(canvas, 0, WIDTH, _PLANK[1], top, 1)
    _draw_planks(canvas, 0, WIDTH, bottom, HEIGHT, 2)
    rim = BOARD._replace(width=BOARD.width + 2 * _RIM - 2, height=BOARD.height + 2 * _RIM - 2)
    plates.frame(canvas, "editor-frame", rim, hollow=True)
    plates.frame(canvas, "editor-sheet", PANEL)


def _draw_planks(canvas: Canvas, left: float, right: float, top: float, bottom: float, count: int) -> None:
    """From the inside of the art, whose edges would fade."""
    plank = canvas.atlas.part("editor-plank", 4, 1, 2 * _PLANK[0] - 8, 2 * _PLANK[1] - 2)
    height = (bottom - top) / count
    for row in range(count):
        canvas.region(
            plank, (left, top + row * height), ((right - left) / plank.width, height / plank.height)
        )
