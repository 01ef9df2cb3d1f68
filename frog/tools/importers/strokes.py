"""From the strokes of a drawing to the lines that become tracks."""

import math

import numpy as np

from frog.core.formatting import counted
from frog.core.geometry import Floats, steps_along
from frog.tools.importers.drawing import Drawing, ImportOptions
from frog.tools.thinning import on_plane, resampled

_LARGEST_COORDINATE = 1e9
_MINOR = 0.25  # A line under this share of the longest is taken for decoration.
_TOUCHING = 0.015  # Of the drawing's size. A hand seldom starts just where it stopped.
_SHARPEST_JOIN = -0.3  # A cosine. Two lines that run into one place at a sharper angle share a hole.
_MOST_STROKES = 500
_MOST_DESCRIBED = 8


def chosen_lines(drawing: Drawing, most: int, options: ImportOptions) -> list[Floats]:
    """Those asked for, or else the longest open ones, or else the longest loop. Raises ValueError."""
    lines = _numbered(drawing)
    numbers = options.lines or _longest(lines, most, drawing.is_listed)
    if missing := [number for number in numbers if number >= len(lines)]:
        raise ValueError(f"there is no line {missing[0]}; choose from these: {_described(lines)}")
    if len(numbers) > most:
        raise ValueError(f"this mode has room for {counted(most, 'track')}; name fewer lines")
    if len(numbers) < len(lines) and not options.lines:
        taken = ",".join(map(str, numbers))
        options.tell(f"Taken as with --lines {taken}. The drawing has these: {_described(lines)}")
    return [_cut_open(lines[number]) for number in numbers]


def length_of(line: Floats) -> float:
    return float(steps_along(line).sum())


def _numbered(drawing: Drawing) -> list[Floats]:
    """The open lines, and then the closed ones."""
    if not all((np.abs(line) < _LARGEST_COORDINATE).all() for line in drawing.lines):
        raise ValueError(f"this drawing has a coordinate beyond the limit of {_LARGEST_COORDINATE:.0e}")
    lines = [line for line in drawing.lines if len(line) > 1 and length_of(line) > 1e-9]
    if not lines:
        raise ValueError("there is no visible line here; draw the track as one path or polyline")
    strokes, loops = ([line for line in lines if _is_closed(line) is closed] for closed in (False, True))
    return sorted([*(_joined(strokes, drawing.is_listed) if strokes else ()), *loops], key=_is_closed)


def _is_closed(line: Floats) -> bool:
    return bool(math.dist(line[0], line[-1]) <= _TOUCHING * np.ptp(line, axis=0).max())


def _cut_open(line: Floats) -> Floats:
    return resampled(line, length_of(line) / 1000)[:850] if _is_closed(line) else line


def _longest(lines: list[Floats], most: int, is_listed: bool) -> tuple[int, ...]:
    by_length = sorted(range(len(lines)), key=lambda number: -length_of(lines[number]))
    if not (open_ones := [number for number in by_length if not _is_closed(lines[number])]):
        return (by_length[0],)
    least = 0 if is_listed else _MINOR * length_of(lines[open_ones[0]])
    return tuple(sorted(number for number in open_ones[:most] if length_of(lines[number]) >= least))


def _described(lines: list[Floats]) -> str:
    def one(number: int, line: Floats) -> str:
        start, end = ("[{:.4g}, {:.4g}]".format(*point.round(2) + 0) for point in (line[0], line[-1]))
        return (
            f"{number} is a loop from {start}" if _is_closed(line) else f"{number} runs from {start} to {end}"
        )

    more = [f"and so on, up to {len(lines) - 1}"] * (len(lines) > _MOST_DESCRIBED)
    return "; ".join([*map(one, range(_MOST_DESCRIBED), lines), *more])


def _joined(strokes: list[Floats], is_listed: bool) -> list[Floats]:
    """Strokes that meet end to end become one line, in whatever order and direction they were drawn."""
    reach = _TOUCHING * np.ptp(np.vstack(strokes), axis=0).max()
    strokes = _merged_in_order(strokes, reach / 100)
    if len(strokes) > _MOST_STROKES:
        strokes = [
            strokes[index] for index in np.sort(np.argsort([*map(length_of, strokes)])[-_MOST_STROKES:])
        ]
    links, lines, done = _links(strokes, reach, is_listed), [], set()
    for first in range(len(strokes)):
        if first in done:
            continue
        end = 2 * first
        while end in links and links[end] // 2 != first:  # Back to where its line begins, or once round.
            end = links[end] ^ 1
        ends = [2 * first if end in links else end]
        while ends[-1] ^ 1 in links and links[ends[-1] ^ 1] != ends[0]:
            ends.append(links[ends[-1] ^ 1])
        done |= {end // 2 for end in ends}
        lines.append(_laid_end_to_end([(strokes[end // 2], bool(end % 2)) for end in ends]))
    return lines


def _merged_in_order(strokes: list[Floats], reach: float) -> list[Floats]:
    """Some programs write each of a line's thousand pieces by itself. Those are joined at little cost."""
    runs = [[strokes[0]]]
    for stroke in strokes[1:]:
        if math.dist(runs[-1][-1][-1], stroke[0]) <= reach:
            runs[-1].append(stroke)
        else:
            runs.append([stroke])
    return [np.vstack(run) for run in runs]


def _links(strokes: list[Floats], reach: float, is_listed: bool) -> dict[int, int]:
    """Which end meets which, the closest and straightest first. Stroke n has the ends 2n and 2n + 1."""
    even = [on_plane(resampled(stroke, length_of(stroke) / 50)) for stroke in strokes]
    places = np.array([(line[0], line[-1]) for line in even]).ravel()
    outward = np.angle([(line[0] - line[1], line[-1] - line[-2]) for line in even]).ravel()
    apart, straightness = np.abs(places - places[:, None]) / reach, -np.cos(outward - outward[:, None])
    ends = np.arange(len(places))
    goes_on = ends % 2 != ends[:, None] % 2  # One starts where the other stops.
    meet = (apart <= 1) & (ends // 2 > ends[:, None] // 2)
    meet &= goes_on if is_listed else goes_on | (straightness > _SHARPEST_JOIN)
    links: dict[int, int] = {}
    best_first = np.argsort((apart - 0.1 * straightness)[meet], kind="stable")
    for one, other in np.argwhere(meet)[best_first].tolist():
        if one not in links and other not in links:
            links |= {one: other, other: one}
    return links


def _laid_end_to_end(parts: list[tuple[Floats, bool]]) -> Floats:
    """Each stroke comes with whether it is run backward. The line runs the way that most of it was drawn."""
    line = np.vstack([stroke[::-1] if backward else stroke for stroke, backward in parts])
    against = sum(length_of(stroke) for stroke, backward in parts if backward)
    return line[::-1] if against > length_of(line) / 2 else line
