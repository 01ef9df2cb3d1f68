"""A puzzle's parts of the HUD and of its result."""

from collections.abc import Sequence

from frog.core.messages import capitalized, tr, tr_n
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.star_meter import draw_star
from frog.marbles.rules.balls import Color
from frog.modes.adventure.objectives.puzzle import MOST_STARS, Puzzle

HINT_BUTTON = Box(962, hud.ROW, 180, 62)
_STARS_X, _STAR_PITCH, _STAR_SIZE = 808, 27, 0.29
_TRAY = Box(656, hud.ROW + 13, 218, 22)  # It takes the place of the HUD's bar.
_TRAY_BALL, _TRAY_PITCH, _MOST_IN_THE_TRAY = 20, 23, 9


def draw_stars(canvas: Canvas, puzzle: Puzzle, shots: int, is_counted: bool, is_lost: bool) -> None:
    """Those that are still to be had with so many shots, over the most shots that keep them."""
    stars = 0 if is_lost else puzzle.stars_after_hints(shots)
    if stars > 1 and puzzle.star_shots:
        words = _in_shots(puzzle.star_shots[puzzle.stars_for(shots) - 2])
    else:
        words = tr("to clear it") if is_counted or stars <= 1 else tr("counting")
    canvas.draw_cached(_draw_stars, stars, words)


def draw_balls_to_come(canvas: Canvas, colors: Sequence[Color]) -> None:
    """In the order that they will be fired. If they are too many, the bar is left to count them."""
    if len(colors) > _MOST_IN_THE_TRAY:
        return
    canvas.draw_cached(plates.bar, _TRAY, 0)
    for place, color in enumerate(colors):
        x = _TRAY.x + _TRAY_PITCH * (place - (len(colors) - 1) / 2)
        canvas.ball(color, x, _TRAY.y, _TRAY_BALL, layer=Layer.TOP_BALLS)


def draw_hint_button(canvas: Canvas, note: str, is_hovered: bool, thinking_at: float | None) -> None:
    """`thinking_at` is the time, while a hint is being worked out."""
    canvas.draw_cached(_draw_button, note, is_hovered)
    at, rock = (HINT_BUTTON.x - 54, hud.ROW - 3), 0.0
    if thinking_at is not None:
        shine, rock = 0.7 + 0.3 * canvas.flicker(thinking_at * 9), 0.25 * canvas.flicker(thinking_at * 6)
        canvas.sprite(Layer.TOP, "glow", *at, 1.2, color=style.GOLD, opacity=shine, glow=True)
    canvas.sprite(Layer.TOP, "hint-bulb", *at, 0.85, angle=rock)


def result_stars(puzzle: Puzzle, shots: int) -> list[tuple[str, bool]]:
    reasons = [
        tr("Within the limit") if most > (puzzle.level.shot_limit or most) else capitalized(_in_shots(most))
        for most in puzzle.star_shots
    ] or [
        tr("One hint or none"),
        tr("No hints"),
    ]
    earned, deserved = puzzle.stars_after_hints(shots), puzzle.stars_for(shots)
    return [
        (tr("Spent on a hint") if earned <= place < deserved else reason, place < earned)
        for place, reason in enumerate([tr("Cleared"), *reasons])
    ]


def result_cause(puzzle: Puzzle, shots: int) -> str:
    taken = tr_n("{count} shot", "{count} shots", shots)
    if not puzzle.hints:
        return tr("You took {shots}", shots=taken)
    return tr_n(
        "You took {shots} and {count} hint", "You took {shots} and {count} hints", puzzle.hints, shots=taken
    )


def result_note(puzzle: Puzzle, shots: int) -> str:
    lost = puzzle.stars_for(shots) - puzzle.stars_after_hints(shots)
    stars = tr_n("{count} star", "{count} stars", lost)
    return (
        tr_n("{count} hint cost you {stars}", "{count} hints cost you {stars}", puzzle.hints, stars=stars)
        if lost
        else ""
    )


def _in_shots(shots: int) -> str:
    return tr_n("in {count} shot", "in {count} shots", shots) if shots else tr("with no shot")


def _draw_stars(canvas: Canvas, stars: int, words: str) -> None:
    for star in range(MOST_STARS):
        x = _STARS_X + _STAR_PITCH * (star - 1)
        draw_star(canvas, (x, hud.ROW - 10), _STAR_SIZE, star < stars)
    canvas.text(words, _STARS_X, hud.ROW + 11, 15, style.MINT, room=92)


def _draw_button(canvas: Canvas, note: str, is_hovered: bool) -> None:
    plates.frame(canvas, "button-hover" if is_hovered else "button", HINT_BUTTON)
    canvas.text(tr("Hint"), HINT_BUTTON.x + 16, hud.ROW - 11, style.SMALL)
    canvas.text(note, HINT_BUTTON.x + 16, hud.ROW + 8, 15, style.GOLD, room=104)
