"""What a preview adds to a marble board: a grid, percent marks and numbered points."""

import math

from frog.content.levelfile.messages import name_of
from frog.content.painter.pen import AMBER, AZURE, PAPER, UMBER, Pen
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, between, clamped, on_board, written
from frog.engine.text import fonts
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.track import Track

_GRID = 100
_CLOSEST_LABELS = 30
_CLOSEST_DOTS = 7
_MOST_NUMBERS = 30
_ROUND_STEPS = 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000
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
    taken: list[Point] = []  # Where there are labels.
    most_numbers = _MOST_NUMBERS / len(file.tracks) ** 0.5
    for track in level.course.tracks:
        if not level.channel:  # Its author must see whether the picture's own track lies under the balls.
            pen.line([(x, y) for x, y in track.samples[::4].tolist()], AMBER, 2)
        _mark_percents(pen, track, taken)
    for given in file.tracks:
        _number_points(pen, given.points or [], most_numbers, taken)
    for where, frog in zip(file.frog_places, level.frogs, strict=True):
        label_place(pen, frog, 80, name_of(where) if level.players > 1 else "")
    for fixture in level.fixtures:
        label_place(pen, fixture.at, 34)
    for index, track in enumerate(level.course.tracks if level.players > 1 else ()):
        label_place(pen, track.point(track.length), -44, f"tracks[{index}]")


def _number_points(pen: Pen, points: list[Point], most: float, taken: list[Point]) -> None:
    """Of many points, the ends and those with round numbers. The rest are dots, to count along."""
    every = next(step for step in _ROUND_STEPS if len(points) <= most * step or step == _ROUND_STEPS[-1])
    last: Point = (math.inf, math.inf)
    for point in points:
        if math.dist(point, last) >= _CLOSEST_DOTS:
            pen.circle(last := point, 2.5, AMBER, UMBER, 1)
    for index in dict.fromkeys([0, len(points) - 1, *range(0, len(points), every)] if points else []):
        if _take(at := clamped(points[index], 14), taken):
            pen.circle(at, 8 + 3 * len(str(index)), UMBER, AMBER, 2)
            pen.text(at, str(index), 14, AMBER)


def _mark_percents(pen: Pen, track: Track, taken: list[Point]) -> None:
    every = 10 if track.length * track.ball_size > 20 * _CLOSEST_LABELS else 25
    for percent in range(every, 100, every):
        distance = track.length * percent / 100
        if not on_board(*(at := track.point(distance))):
            continue
        reach = 0.5 + 26 / track.ball_size
        sides = [clamped(track.beside(distance, side), 20) for side in (reach, -reach)]
        label = next((place for place in sides if _take(place, taken)), sides[0])
        pen.line([at, between(at, label, 0.7)], AZURE, 2)
        pen.circle(at, 4, AZURE, UMBER, 1)
        pen.text(label, f"{percent}%", 16, AZURE)


def _take(place: Point, taken: list[Point]) -> bool:
    if is_free := all(math.dist(place, other) >= _CLOSEST_LABELS for other in taken):
        taken.append(place)
    return is_free
