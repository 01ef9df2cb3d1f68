"""A level's errors and warnings, shown over its board."""

from collections.abc import Sequence

from frog.content.levelfile.problems import Problem
from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import joined, tr
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box

_SIZE, _LINE, _ROOM = 18, 23, 1100
_MOST_SHOWN = 5


def draw_list(canvas: Canvas, heading: str, problems: Sequence[Problem]) -> None:
    lines = [
        line
        for problem in problems[:_MOST_SHOWN]
        for line in fonts.wrapped(problem.briefly(), _SIZE, _ROOM, 3)
    ]
    if len(problems) > _MOST_SHOWN:
        heading = joined(" ", (heading, tr("({number} of {total})", number=_MOST_SHOWN, total=len(problems))))
    width = max(fonts.width(line, _SIZE) for line in (heading, *lines)) + 80
    height = _LINE * (len(lines) + 1) + 44
    top = HEIGHT - 52 - height
    plates.frame(canvas, "plate", Box(WIDTH / 2, top + height / 2, width, height), (150, 130, 130))
    color = style.ROSE if problems[0].severity == "error" else style.GOLD
    for row, line in enumerate([heading, *lines]):
        at = (WIDTH - width) / 2 + 40, top + 32 + _LINE * row
        canvas.text(line, *at, _SIZE, style.CREAM if row else color, align=LEFT)
