"""Painting the balls of an opening, a wave or the frog's shots. A ball is its letters, such as R or (R)."""

from collections.abc import Iterator

from frog.content.levelfile.findings import Where
from frog.core.geometry import Point
from frog.marbles.levelfile.letters import split_balls
from frog.marbles.rules.track import Track
from frog.tools.editing.draft import Draft

GAP = "_"
ERASER = ""
PALETTE: Where = ("palette",)


def has_special_balls(draft: Draft) -> bool:
    return "specials" in type(draft.file).model_fields


def balls_at(draft: Draft, where: Where) -> list[str]:
    letters = draft.value(where)
    return split_balls(letters) if isinstance(letters, str) else []


def paint(draft: Draft, where: Where, first: int, last: int, ball: str, gesture: object = None) -> None:
    """From one place to another, either way. Places skipped to get there become gaps, if they can."""
    first, last = sorted((first, last))
    balls = balls_at(draft, where)
    keeps_places = where[-1] == "opening" and has_special_balls(draft)
    if ball == ERASER and keeps_places:
        ball = GAP
    balls += [GAP if keeps_places else ball] * (last + 1 - len(balls))
    balls[first : last + 1] = [ball] * (last + 1 - first)
    write(draft, where, balls, gesture)


def insert(draft: Draft, where: Where, index: int, ball: str, gesture: object = None) -> None:
    balls = balls_at(draft, where)
    write(draft, where, [*balls[:index], ball, *balls[index:]], gesture)


def remove(draft: Draft, where: Where, index: int) -> None:
    """Those after it close up."""
    balls = balls_at(draft, where)
    write(draft, where, balls[:index] + balls[index + 1 :])


def write(draft: Draft, where: Where, balls: list[str], gesture: object = None) -> None:
    """With no balls left, a field goes back to its default, and a wave goes."""
    if letters := "".join(balls).rstrip(GAP):
        draft.put(where, letters, gesture)
    elif isinstance(where[-1], int):
        draft.remove(where, gesture)
    else:
        draft.reset(where, gesture)


def set_palette(draft: Draft, colors: list[str]) -> None:
    """All of them are dealt, so a `colors` that says otherwise goes."""
    gesture = object()
    write(draft, PALETTE, colors, gesture)
    if colors and draft.file.color_count != len(colors):
        draft.reset(("colors",), gesture)


def places(track: Track) -> Iterator[Point]:
    """Of the balls of an opening, from the entrance."""
    return (track.point(index + 0.5) for index in range(_room(track)))


def place_at(track: Track, point: Point, near: int | None = None) -> int:
    """With `near`, the closest to the point of the places round that one: a stroke jumps no crossing."""
    if near is None:
        return min(int(track.nearest(point)), _room(track) - 1)

    def remoteness(index: int) -> float:
        x, y = track.point(index + 0.5)
        return (x - point[0]) ** 2 + (y - point[1]) ** 2

    while (best := min((near, max(0, near - 1), min(_room(track) - 1, near + 1)), key=remoteness)) != near:
        near = best
    return near


def _room(track: Track) -> int:
    return round(track.length)
