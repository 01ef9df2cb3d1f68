"""What a preview adds to a marble board: a grid, percent marks and numbered points."""

import math

from frog.content.painter.pen import AMBER, AZURE, PAPER, UMBER, Pen
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, clamped, on_board, written
from frog.engine.text import fonts
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.rules.level import MarbleLevel

_GRID = 100
_CLOSEST_LABELS = 30
_LABEL = 16


def mark_up_marbles(pen: Pen, level: MarbleLevel, file: MarbleFile) -> None:
    _draw_grid(pen, level.shape.side_panel)
    _mark_tracks(pen, level, file)


def label_place(pen: Pen, at: Point, below: float, field: str = "") -> None:
    """Its coordinates, after the name of the field that holds them."""
    words = f"{field} {written(at)}".strip()
    half = fonts.width(words, _LABEL) / 2 + 6
    x, y = min(max(at[0], half), WIDTH - half), min(max(at[1] + below, 32), HEIGHT - 14)
    pen.text((x, y), words, _LABEL, PAPER)


def _draw_grid(pen: Pen, side_panel: int) -> None:
    pen.box((0, 0), (WIDTH, HUD_HEIGHT), "#00000070")
    if side_panel:
        pen.box((WIDTH - side_panel, 0), (WIDTH, HEIGHT), "#00000070")
    for x in range(_GRID, WIDTH, _GRID):
        pen.box((x - 0.5, 0), (x, HEIGHT), "#ffffff58")
        pen.text((x, 12), str(x), 15, PAPER)
    for y in range(_GRID, HEIGHT, _GRID):
        pen.box((0, y - 0.5), (WIDTH, y), "#ffffff58")
        pen.text((5, y), str(y), 15, PAPER, "lm")
    pen.text((WIDTH / 2 + 10, 44), "HUD", 18, PAPER)


def _mark_tracks(pen: Pen, level: MarbleLevel, file: MarbleFile) -> None:
    for track, given in zip(level.course.tracks, file.tracks, strict=True):
        every = 10 if track.length * level.ball_size > 20 * _CLOSEST_LABELS else 25
        for percent in range(every, 100, every):
            distance = track.length * percent / 100
            (x, y), across = track.point(distance), track.heading(distance) + math.pi / 2
            if not on_board(x, y):
                continue
            reach = level.ball_size / 2 + 26
            pen.circle((x, y), 4, AZURE, UMBER, 1)
            pen.text(
                clamped((x + reach * math.cos(across), y + reach * math.sin(across)), 20),
                f"{percent}%",
                16,
                AZURE,
            )
        last: Point = (math.inf, math.inf)
        for index, point in enumerate(given.points or []):
            if math.dist(at := clamped(point, 14), last) >= _CLOSEST_LABELS:
                pen.circle(at, 8 + 3 * len(str(index)), UMBER, AMBER, 2)
                pen.text(at, str(index), 14, AMBER)
                last = at
    spots = [level.frog, *(fixture.at for fixture in level.fixtures)]
    for index, (x, y) in enumerate(spots):
        label_place(pen, (x, y), 34 if index else 80)
