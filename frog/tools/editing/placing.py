"""Puts new things on a board. Each function gives the place in the file of the handle to go on with."""

import math

import numpy as np

from frog.content.levelfile.findings import Where
from frog.core.geometry import (
    HEIGHT,
    WIDTH,
    Floats,
    Point,
    ahead,
    between,
    direction,
    steps_along,
)
from frog.tools.editing import form, handles
from frog.tools.editing.draft import Draft
from frog.tools.editing.handles import BOSS_PATH, placed
from frog.tools.thinning import few_points, resampled, rounded

_STUB = 4  # Balls. The length of a track that has only been started.
_TIGHTEST_BEND = 1.6  # Balls, in a line drawn by hand.
_TREMOR = 16  # Pixels.
_EDGE_REACH = 36  # A line drawn from this near the edge is meant to come from beyond it.
_FIRST_LENGTH = 160  # Of a wall or a rail.
_FIRST_RADIUS = 30


def lay_track(draft: Draft, index: int, line: Floats, gesture: object) -> Where:
    """In the place of that track, or after the last. A line too short for one heads for the middle."""
    size, start = draft.file.ball_size, (float(line[0][0]), float(line[0][1]))
    entrance = placed(start, entrance=True, reach=_EDGE_REACH)
    if is_stub(draft, line):
        end = ahead(start, direction(start, (WIDTH / 2, HEIGHT / 2)), _STUB * size)
        points = [list(entrance), list(placed(end))]
    else:
        points = few_points(rounded(_steadied(np.vstack([entrance, line])), _TIGHTEST_BEND * size))
    if index == len(draft.file.tracks):
        draft.insert(("tracks",), index, {"points": points}, gesture)
    else:
        for stretches in "tunnels", "bridges":
            draft.reset(("tracks", index, stretches), gesture)
        draft.redraw(index, points, gesture)
    lead_frog(draft, gesture)
    return "tracks", index, "points", len(points) - 1


def side_of(draft: Draft, line: Floats) -> int:
    """The player whose frog is nearest to a line, on the whole."""
    frogs = draft.file.frog_places.values()
    return int(np.argmin([np.hypot(*(line - frog).T).mean() for frog in frogs]))


def is_stub(draft: Draft, line: Floats) -> bool:
    return bool(steps_along(line).sum() < _STUB * draft.file.ball_size)


def lead_frog(draft: Draft, gesture: object) -> None:
    """Where a track must end at the frog, the frog goes to just past its end."""
    if draft.file.shape.ends_at_frog and (track := draft.tracks[0]):
        draft.move(("frog",), placed(track.point(track.length + 1)), gesture)


def keep_frog_at_the_end(draft: Draft, moved: Where, gesture: object) -> None:
    """Where a track must end at the frog, and one of the two was dragged too far, the other follows."""
    points, frog, size = draft.file.tracks[0].points or [], draft.file.first_frog, draft.file.ball_size
    end = "tracks", 0, "points", len(points) - 1
    if not draft.file.shape.ends_at_frog or len(points) < 2 or draft.inspection.level:
        return
    if moved == end:
        lead_frog(draft, gesture)
    elif moved == ("frog",):
        draft.move(end, placed(ahead(frog, direction(frog, points[-2]), size)), gesture)


def add_spot(draft: Draft, field: str, at: Point, gesture: object) -> Where:
    return handles.add_point(draft, (field,), at, gesture, at_the_end=True)


def add_bumper(draft: Draft, at: Point, gesture: object) -> Where:
    index = len(draft.value(("bumpers",)))
    draft.insert(("bumpers",), index, [*placed(at), _FIRST_RADIUS], gesture)
    return "bumpers", index, 2


def add_wall(draft: Draft, at: Point, gesture: object) -> Where:
    index = len(draft.value(("walls",)))
    # One that began evenly astride the middle would be its own twin, and its ends would move together.
    outward = bool(draft.kept_symmetry) and abs(at[0] - WIDTH / 2) < _FIRST_LENGTH
    draft.insert(("walls",), index, _short_line(at, outward), gesture)
    return "walls", index, 1


def extend_wall(draft: Draft, end: Where, gesture: object) -> Where:
    """From either end of it."""
    index = int(end[-1]) and int(end[-1]) + 1
    draft.insert(end[:-1], index, list(placed(draft.value(end))), gesture)
    return *end[:-1], index


def lay_rail(draft: Draft, at: Point, gesture: object) -> Where:
    draft.put(("rail",), _short_line(at), gesture)
    return "rail", 1


def seat_frog_on_rail(draft: Draft, gesture: object) -> None:
    start, end = draft.value(("rail",))
    draft.move(("frog",), placed(between(start, end, 0.5)), gesture)


def add_to_boss_path(draft: Draft, at: Point, gesture: object) -> Where:
    """The first point brings the boss."""
    if draft.value(BOSS_PATH):
        return handles.add_point(draft, BOSS_PATH, at, gesture, at_the_end=True)
    boss = next(field for field in form.level_fields(draft) if field.where == BOSS_PATH[:1])
    draft.put(boss.where, form.first_value(boss, placed(at)), gesture)
    return *BOSS_PATH, 0


def _steadied(line: Floats) -> Floats:
    """Without the hand's tremor. Its ends stay."""
    line = resampled(line, _TREMOR)
    for _ in range(6):
        line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
    return line


def _short_line(at: Point, outward: bool = False) -> list[list[int]]:
    length = math.copysign(_FIRST_LENGTH, WIDTH / 2 - at[0]) * (-1 if outward else 1)
    return [list(placed(at)), list(placed((at[0] + length, at[1])))]
