"""The colors and text sizes that every screen shares."""

from functools import cache

from frog.marbles.rules.balls import RGB, Color

Rgb = tuple[int, int, int]

WHITE: Rgb = (255, 255, 255)
CREAM: Rgb = (255, 247, 222)
GOLD: Rgb = (255, 217, 84)
MINT: Rgb = (184, 236, 214)
SKY: Rgb = (110, 200, 255)
LEAF: Rgb = (140, 232, 96)
ALARM: Rgb = (255, 72, 48)
ROSE: Rgb = (255, 150, 132)
MUTED: Rgb = (150, 160, 152)
FOAM: Rgb = (170, 232, 240)
INK: Rgb = (38, 20, 10)


SMALL, BODY, LARGE, TITLE = 20, 27, 38, 58


@cache
def bright(color: Color | None) -> Rgb:
    """A ball's color at full strength, for text and light. Gold stands in where there is no ball."""
    if color is None:
        return GOLD
    gain = 215 / max(RGB[color])
    red, green, blue = (round(40 + part * gain) for part in RGB[color])
    return red, green, blue


def figure(number: int) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
