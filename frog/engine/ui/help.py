"""The pages of How to Play."""

from collections.abc import Callable, Sequence

from frog.engine.render.atlas import ART_SCALE
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.marbles.rules.balls import BY_LETTER, Power

_PICTURE_X, _WORDS_X, _ROOM = 280, 500, 660
_TOP, _BOTTOM = 132, 592
_BALL = 42
_CONTROLS = (
    ("", "Mouse", "Keyboard", "Gamepad"),
    ("Aim", "Point", "Left and Right", "Either stick"),
    ("Spit, or leap", "Left click", "Space", "A, right trigger"),
    ("Swap", "Right click", "Tab or Down", "B, X, left trigger"),
    ("Pause", "Button at top left", "P", "Start"),
    ("Menus", "Click", "Arrows, Enter, Esc", "D-pad, A, B"),
    ("Fullscreen", "Settings", "F11", "Settings"),
)
_POWERS = {
    Power.BOMB: "Bomb: destroys the balls around it.",
    Power.SLOW: "Slow: a quarter of the speed, for a while.",
    Power.REVERSE: "Reverse: rolls the chain back.",
    Power.ACCURACY: "Accuracy: fast shots, and a guide to where they land.",
    Power.LIGHTNING: "Lightning: clears its ball's color.",
    Power.TRIPLE: "Triple shot: three cannonballs that smash what they cross.",
}


def _rows(canvas: Canvas, rows: Sequence[tuple[str, str]], picture_x: float = _PICTURE_X) -> None:
    """A picture is sprites' names, or a chain in capitals, where a small letter is a shot going in."""
    pitch = (_BOTTOM - _TOP) / len(rows)
    for index, (picture, words) in enumerate(rows):
        y = _TOP + pitch * (index + 0.5)
        if parts := [name for name in picture.split() if name in canvas.atlas]:
            size = min(1.3, (pitch - 4) / canvas.atlas[parts[0]].height * ART_SCALE)
            for part in parts:
                canvas.sprite(Layer.TOP, part, picture_x, y, size)
        else:
            for place, letter in enumerate(picture):
                if color := BY_LETTER.get(letter.upper()):
                    x = picture_x + _BALL * (place - (len(picture) - 1) / 2)
                    canvas.ball(color, x, y + (18 if letter.islower() else -4), _BALL, layer=Layer.TOP_BALLS)
        lines = fonts.wrapped(words, 23, _ROOM, 3)
        for row, line in enumerate(lines):
            canvas.text(line, _WORDS_X, y + 29 * (row - (len(lines) - 1) / 2), 23, align=LEFT)


def _controls(canvas: Canvas, _time: float) -> None:
    for row, cells in enumerate(_CONTROLS):
        for column, cell in enumerate(cells):
            color = style.CREAM if row and column else style.GOLD
            canvas.text(cell, 130 + 265 * column, 176 + 62 * row, 24, color, align=LEFT)


def _classic(canvas: Canvas, _time: float) -> None:
    rows = (
        ("GBRrRY", "Spit a ball into the snake. Three or more of a color pop."),
        ("GYY__YB", "The snake closes up. If that makes three more, they pop too, for double."),
        ("BGYGPR", "A ball that pops nothing pushes the snake on. A miss costs only the ball."),
        ("life", "Start plays Classic. The snake steps every 2 seconds: keep it from reaching you."),
    )
    _rows(canvas, rows)


def _adventure(canvas: Canvas, _time: float) -> None:
    rows = (
        (
            "pond/hole-under pond/hole-3",
            "If the chain reaches the mouth, you lose a life. Fill the bar, then clear what is left.",
        ),
        ("GBB___BY", "When the ends of a gap match, it snaps shut. A pop then is a combo."),
        ("PY_r_GB", "A shot through a gap pays triple."),
        ("coin", "A coin is worth 500."),
        (
            "star",
            "Stars are for winning, for beating par time, and for keeping the chain 15 balls from the mouth.",
        ),
    )
    _rows(canvas, rows)


def _powers(canvas: Canvas, _time: float) -> None:
    rows = [(f"power-{power}", words) for power, words in _POWERS.items()]
    _rows(canvas, [("", "Pop a ball that wears one of these, before the mark fades."), *rows], 340)


def _dash(canvas: Canvas, time: float) -> None:
    rows = (
        ("hopper-leap", "One press leaps all the way across. There is no stopping, but the banks are safe."),
        ("food-1", "The snack on the far bank is 1 point."),
        ("jar", "Peanut butter is 5, if you meet it on the way."),
        (
            f"cat-ginger-{int(time * 11) % 6}",
            "Touch a cat and the round is over. It lasts 90 seconds at most.",
        ),
    )
    _rows(canvas, rows, 340)


PAGES: dict[str, Callable[[Canvas, float], None]] = {
    "Controls": _controls,
    "Classic": _classic,
    "Adventure": _adventure,
    "Power-ups": _powers,
    "Snack Dash": _dash,
}
