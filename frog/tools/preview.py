"""A picture of a level, marked up for its author. A pixel of it is a pixel of the board."""

import math
import textwrap

import font_fredoka_one
from PIL import Image, ImageDraw, ImageFont

from frog.content.levelfile.check import Inspection
from frog.content.levelfile.model import MarbleFile
from frog.core.geometry import HEIGHT, HUD_HEIGHT, LINE_WIDTH, WIDTH, Point, clamped, on_board, written
from frog.core.level import AdventureLevel, ClassicLevel, DashLevel, MarbleLevel, Stage
from frog.marbles.painter.figures import paint_level
from frog.modes.dash.rules.lanes import LANES, lane_y

_INK, _PAPER, _GOLD, _SKY, _ALARM = "#1b1208", "#fff7de", "#ffd954", "#9fe8ff", "#ff5a48"
_GRID = 100
_CLOSEST_LABELS = 30
_FOOTER_LINE = 26
_FINE = 2  # The marks are drawn large and shrunk, as Pillow doesn't smooth their edges.


def preview(inspection: Inspection) -> Image.Image:
    level, file = inspection.playable(), inspection.file
    notes = [
        line
        for number, finding in enumerate(inspection.findings, 1)
        for line in textwrap.wrap(f"Warning {number}: {finding.message}", 130, subsequent_indent="    ")
    ]
    notes += map(_describe, level.stages) if isinstance(level, DashLevel) else []
    image = Image.new("RGB", (WIDTH, HEIGHT + (_FOOTER_LINE * len(notes) + 16 if notes else 0)), _INK)
    image.paste(paint_level(level))
    pen = _Pen(image.size)
    if isinstance(level, DashLevel):
        _mark_lanes(pen, level)
    elif isinstance(level, MarbleLevel) and isinstance(file, MarbleFile):
        _draw_grid(pen, isinstance(level, ClassicLevel))
        _mark_tracks(pen, level, file)
    for number, finding in enumerate(inspection.findings, 1):
        if finding.spot:
            x, y = clamped(finding.spot, 36)
            pen.circle((x, y), 34, None, _ALARM, 4)
            pen.text((x, y + 46 if y < HEIGHT - 70 else y - 46), f"Warning {number}", 18, _ALARM)
    for row, note in enumerate(notes):
        pen.text((12, HEIGHT + 20 + _FOOTER_LINE * row), note, 18, _PAPER, "lm")
    marks = pen.image.resize(image.size, Image.Resampling.LANCZOS)
    image.paste(marks, mask=marks)
    return image


def _describe(stage: Stage) -> str:
    return (
        "At {:g} s left: a cat every {:g} to {:g} s, at {:g} to {:g} units a second; jars {:.0%} a second"
    ).format(stage.seconds_left, *stage.cat_every, *stage.cat_speed, stage.bonus_chance)


def _mark_lanes(pen: "_Pen", level: DashLevel) -> None:
    ends = [stage.seconds_left for stage in level.stages[1:]] + [0]
    for lane in LANES:
        closures = [
            f"{stage.seconds_left:g} to {end:g} s"
            for stage, end in zip(level.stages, ends, strict=True)
            if lane in stage.closed_lanes
        ]
        words = f"Lane {lane}" + (f": closed from {', '.join(closures)} left" if closures else "")
        pen.text((12, lane_y(lane)), words, 20, _GOLD if closures else _PAPER, "lm")


def _draw_grid(pen: "_Pen", classic: bool) -> None:
    pen.box((0, 0), (WIDTH, HUD_HEIGHT), "#00000070")
    if classic:
        pen.box((WIDTH - LINE_WIDTH, 0), (WIDTH, HEIGHT), "#00000070")
    for x in range(_GRID, WIDTH, _GRID):
        pen.box((x - 0.5, 0), (x, HEIGHT), "#ffffff58")
        pen.text((x, 12), str(x), 15, _PAPER)
    for y in range(_GRID, HEIGHT, _GRID):
        pen.box((0, y - 0.5), (WIDTH, y), "#ffffff58")
        pen.text((5, y), str(y), 15, _PAPER, "lm")
    pen.text((WIDTH / 2 + 10, 44), "HUD", 18, _PAPER)


def _mark_tracks(pen: "_Pen", level: MarbleLevel, file: MarbleFile) -> None:
    for track, given in zip(level.course.tracks, file.tracks, strict=True):
        every = 10 if track.length * level.ball_size > 20 * _CLOSEST_LABELS else 25
        for percent in range(every, 100, every):
            distance = track.length * percent / 100
            (x, y), across = track.point(distance), track.heading(distance) + math.pi / 2
            if not on_board(x, y):
                continue
            reach = level.ball_size / 2 + 26
            pen.circle((x, y), 4, _SKY, _INK, 1)
            pen.text(
                clamped((x + reach * math.cos(across), y + reach * math.sin(across)), 20),
                f"{percent}%",
                16,
                _SKY,
            )
        last: Point = (math.inf, math.inf)
        for index, point in enumerate(given.points or []):
            if math.dist(at := clamped(point, 14), last) >= _CLOSEST_LABELS:
                pen.circle(at, 8 + 3 * len(str(index)), _INK, _GOLD, 2)
                pen.text(at, str(index), 14, _GOLD)
                last = at
    spots = [level.frog, *(level.coins if isinstance(level, AdventureLevel) else ())]
    for index, (x, y) in enumerate(spots):
        pen.text(clamped((x, y + (34 if index else 80)), 44), written((x, y)), 16, _PAPER)


class _Pen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGBA", (size[0] * _FINE, size[1] * _FINE))
        self._draw = ImageDraw.Draw(self.image)

    def box(self, corner: Point, opposite: Point, color: str) -> None:
        self._draw.rectangle([_fine(corner), _fine(opposite)], color)

    def circle(self, at: Point, radius: float, fill: str | None, edge: str, width: int) -> None:
        self._draw.circle(_fine(at), radius * _FINE, fill, edge, width * _FINE)

    def text(self, at: Point, text: str, size: int, color: str, anchor: str = "mm") -> None:
        font = ImageFont.truetype(font_fredoka_one.FredokaOne, size * _FINE)
        self._draw.text(_fine(at), text, color, font, anchor, stroke_width=2 * _FINE, stroke_fill=_INK)


def _fine(point: Point) -> Point:
    return point[0] * _FINE, point[1] * _FINE
