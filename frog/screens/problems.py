"""A level's errors and warnings, shown over its board."""

import math
from collections.abc import Iterable, Sequence

from frog.content.levelfile.findings import Finding
from frog.content.levelfile.problems import Problem
from frog.core.geometry import HEIGHT, WIDTH, Point, Rgb, clamped
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box

_SIZE, _LINE, _ROOM = 18, 23, 1100


def draw_list(canvas: Canvas, heading: str, problems: Sequence[Problem], most: int = 5) -> None:
    lines = [
        line for problem in problems[:most] for line in fonts.wrapped(problem.briefly(), _SIZE, _ROOM, 3)
    ]
    if len(problems) > most:
        heading += f" ({most} of {len(problems)})"
    width = max(fonts.width(line, _SIZE) for line in (heading, *lines)) + 80
    height = _LINE * (len(lines) + 1) + 44
    top = HEIGHT - 52 - height
    plates.frame(canvas, "plate", Box(WIDTH / 2, top + height / 2, width, height), (150, 130, 130))
    color = style.ROSE if problems[0].severity == "error" else style.GOLD
    for row, line in enumerate([heading, *lines]):
        at = (WIDTH - width) / 2 + 40, top + 32 + _LINE * row
        canvas.text(line, *at, _SIZE, style.CREAM if row else color, align=LEFT)


def draw_nearest(canvas: Canvas, findings: Sequence[Finding], pointer: Point) -> None:
    """One at a time, so that it hides little of what needs mending."""
    if not findings:
        return
    finding = min(findings, key=lambda each: math.dist(each.spot or pointer, pointer))
    count = f" ({findings.index(finding) + 1} of {len(findings)})" if len(findings) > 1 else ""
    words = f"{finding.severity.title()}{count}: {finding.message}"
    draw_line(canvas, words, HEIGHT - 42, style.ROSE)


def draw_line(canvas: Canvas, words: str, y: float, color: Rgb, room: float = WIDTH - 36) -> None:
    """At the left, on a strip that sets it off from any board and lets the board show through."""
    draw_strip(canvas, 4, min(room, fonts.width(words, _SIZE)) + 28, y)
    canvas.text(words, 18, y, _SIZE, color, align=LEFT, room=room)


def draw_strip(canvas: Canvas, left: float, width: float, y: float) -> None:
    plates.frame(canvas, "bar", Box(left + round(width) / 2, y, round(width), 28), opacity=0.72)


def draw_spots(canvas: Canvas, spots: Iterable[Point]) -> None:
    for spot in spots:
        x, y = clamped(spot, 30)
        canvas.sprite(Layer.TOP, "ring", x, y, 0.7, color=style.ALARM)
        canvas.text("!", x + 32, y - 32, style.LARGE, style.ALARM)
