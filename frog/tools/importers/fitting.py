"""From a drawing to the level that is truest to it: large balls that fit, and as few warnings as can be."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from frog.content.levelfile.document import Document
from frog.content.levelfile.model import MAX_TRACK_PIXELS
from frog.core.geometry import WIDTH, Floats
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.levelfile.symmetry import MIRROR
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.level import BoardShape
from frog.modes.loading import inspect
from frog.tools.importers.drawing import Drawing, ImportOptions
from frog.tools.importers.placing import place_frog, placements
from frog.tools.importers.spirals import ended_short, eye_of, leaves_room, winds_in
from frog.tools.importers.strokes import chosen_lines, length_of
from frog.tools.thinning import few_points, on_plane, resampled, rounded

_LARGE_BALL = 54  # For a track that ends at the frog, which is shorter.
_BALL_SIZES = _LARGE_BALL, 48, USUAL_BALL, 40, 36, 32, 28, 25, 22, 19, 16
_BENDS = 1.3, 1.06, 0.92  # Radii, in balls. They overlap in one that is much tighter.
_SHARPEST_BEND = 0.4
_LANE = 1.5  # Balls between the middles of two channels whose curbs touch.
_SEARCH_PIXELS = 250_000  # The length of all the tracks that are tried, which bounds the time taken.
_MOST_TRIES = 30
_USUAL_SIDE = 50  # Balls, on a track for one of two frogs that suits the default speed.

# What each fault costs, where a warning costs 1.
_SMALLER_COST = 1.4  # For balls of no size at all.
_CROWDED_COST = 5.0  # For a track that is crowded from end to end.
_MOVED_COST = 0.45  # For each placement after the first.
_OFF_CENTER_COST = 0.9  # For a frog at the side of the board.
_TIGHT_COST = 0.1  # For each ball by which bends are tighter than the easiest.
_COSTLY_STRAY = 130  # Pixels. A corner that is rounded this far from the drawing costs 1.
_UNPLAYABLE_COST = 100.0


@dataclass(frozen=True)
class _Plan:
    lines: list[Floats]
    ball_size: float
    bend: float
    cost: float  # As far as it is known before the plan is tried.


@dataclass(frozen=True)
class _Result:
    fields: dict[str, Any]
    cost: float
    is_cut: bool


def fit(drawing: Drawing, mode: str, model: type[MarbleFile], options: ImportOptions) -> dict[str, Any]:
    """Raises ValueError."""
    lines = [_directed(line, options) for line in chosen_lines(drawing, model.shape.most_tracks, options)]
    shape, usual = model.shape, model.model_fields["ball_size"].default
    if len(lines) < shape.least_tracks:
        options.tell("The line is fitted into the left half, and mirrored for the second frog.")
        shape = replace(shape, side_panel=WIDTH // 2)
    plans = sorted(_plans(lines, drawing.page, shape, options.ball_size, usual), key=lambda plan: plan.cost)
    length = sum(map(length_of, plans[0].lines))
    best = _tried(plans[0], mode, model, shape)
    for plan in plans[1 : min(_MOST_TRIES, int(_SEARCH_PIXELS / max(1, length)))]:
        if plan.cost < best.cost:
            best = min(best, _tried(plan, mode, model, shape), key=lambda result: result.cost)
    if best.is_cut:
        options.tell("The middle of the spiral is left out, to make room for the frog.")
    return best.fields


def _directed(line: Floats, options: ImportOptions) -> Floats:
    is_outward = winds_in(line[::-1])
    if is_outward and not options.reverse:
        options.tell("The spiral was drawn from its middle, and now runs inward; --reverse turns it back.")
    return line[::-1] if is_outward != options.reverse else line


def _plans(
    lines: list[Floats], page: tuple[float, float], shape: BoardShape, ball_size: float | None, usual: float
) -> Iterator[_Plan]:
    largest = ball_size or (_LARGE_BALL if shape.ends_at_frog else usual)
    for rank, placed in enumerate(placements(lines, page, shape)):
        if max(map(length_of, placed)) > MAX_TRACK_PIXELS:
            raise ValueError(
                f"on the board this line is over the limit of {MAX_TRACK_PIXELS:,} px; simplify it"
            )
        gaps = _gaps(placed)
        narrowest = float(np.quantile(gaps, 0.03, method="lower"))
        for size in [ball_size] if ball_size else [size for size in _BALL_SIZES if size <= largest]:
            cost = _MOVED_COST * rank + _SMALLER_COST * (1 - size / largest)
            cost += _CROWDED_COST * float((gaps < _LANE * size).mean())
            # A bend that is wider than the narrowest hairpin would eat it away.
            bends = [bend for bend in _BENDS if 2 * bend * size <= narrowest or bend == _BENDS[-1]]
            if ball_size and narrowest < 1.8 * _BENDS[-1] * size:  # Better a warning than a lost turn.
                bends = [max(_SHARPEST_BEND, narrowest / size / 2.1)]
            for bend in bends:
                yield _Plan(placed, size, bend, cost + _TIGHT_COST * (_BENDS[0] - bend))


def _gaps(lines: list[Floats]) -> Floats:
    """At places along the lines, the distance across to the next stretch that runs alongside."""
    spacing = max(8, sum(map(length_of, lines)) / 900)
    curves = [on_plane(resampled(line, spacing)) for line in lines]
    places = np.concatenate(curves)
    headings = np.concatenate([np.angle(np.gradient(curve)) for curve in curves])
    offsets = (places - places[:, None]) * np.exp(-1j * headings[:, None])
    beside = (np.abs(offsets.real) <= 0.6 * spacing) & (np.abs(np.sin(headings - headings[:, None])) < 0.35)
    np.fill_diagonal(beside, False)
    return np.asarray(np.where(beside, np.abs(offsets.imag), np.inf).min(axis=1))


def _tried(plan: _Plan, mode: str, model: type[MarbleFile], shape: BoardShape) -> _Result:
    size, has_sides = plan.ball_size, "frogs" in model.model_fields
    if has_sides:
        sides = [
            _seated([line], shape, size, [other for other in plan.lines if other is not line])
            for line in plan.lines
        ]
    else:
        sides = [_seated(plan.lines, shape, size)]
    lines, frogs = [line for own, _ in sides for line in own], [[*map(round, frog)] for _, frog in sides]
    curves = [rounded(line, plan.bend * size) for line in lines]
    tracks = [{"points": few_points(curve, max(2, size / 16), plan.bend * size)} for curve in curves]
    if len(tracks) < shape.least_tracks:
        tracks, frogs = [*tracks, MIRROR.image(tracks[0])], [*frogs, MIRROR.image(frogs[0])]
    fields = {"ball_size": size, **({"frogs": frogs} if has_sides else {"frog": frogs[0]}), "tracks": tracks}
    if "speed" in model.model_fields:
        shortest = min(map(length_of, curves)) / size
        speed = min(1.2, shortest / 50) / len(lines) ** 0.5
        if has_sides:
            speed = max(0.1, model.model_fields["speed"].default * (shortest / _USUAL_SIDE) ** 0.5)
        fields = {"speed": max(0.05, round(speed, 2)), **fields}
    inspection = inspect(Document(json.dumps({"mode": mode, **fields}), ""))
    faults = len(inspection.problems) if inspection.level else _UNPLAYABLE_COST
    off_center = 0 if shape.ends_at_frog or has_sides else abs(frogs[0][0] / WIDTH * 2 - 1)
    stray = max(map(_stray, lines, curves))
    cost = plan.cost + faults + (stray / _COSTLY_STRAY) ** 2 + _OFF_CENTER_COST * off_center**2
    return _Result(fields, cost, sum(map(length_of, lines)) < sum(map(length_of, plan.lines)) - 2 * size)


def _seated(
    lines: list[Floats], shape: BoardShape, ball_size: float, others: Sequence[Floats] = ()
) -> tuple[list[Floats], Floats]:
    """The lines, and the frog's place. In a spiral that is the eye, which is widened if it must be."""
    if not all(map(winds_in, lines)):
        return lines, place_frog(lines, shape, ball_size, others=others)
    eye = np.mean([eye_of(line) for line in lines], axis=0)
    frog = place_frog(lines, shape, ball_size, eye, others)
    if all(leaves_room(line, frog, ball_size, shape.ends_at_frog) for line in lines):
        return lines, frog
    cut = [ended_short(line, eye, ball_size, shape.ends_at_frog) for line in lines]
    if any(length_of(rest) < length_of(line) / 2 for rest, line in zip(cut, lines, strict=True)):
        return lines, place_frog(lines, shape, ball_size, others=others)
    return cut, eye


def _stray(line: Floats, curve: Floats) -> float:
    """How far the curve keeps from the line's furthest point."""
    drawn, kept = (on_plane(resampled(each, max(6, length_of(line) / 900))) for each in (line, curve))
    return float(np.abs(drawn[:, None] - kept).min(axis=1).max())
