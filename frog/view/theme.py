"""The colors and text sizes that every screen shares."""

from frog.rules.balls import Color

Rgb = tuple[int, int, int]

WHITE: Rgb = (255, 255, 255)
CREAM: Rgb = (255, 247, 222)
GOLD: Rgb = (255, 217, 84)
MINT: Rgb = (184, 236, 214)
ALARM: Rgb = (255, 72, 48)
ROSE: Rgb = (255, 150, 132)
MUTED: Rgb = (150, 160, 152)
FOAM: Rgb = (170, 232, 240)
INK: Rgb = (38, 20, 10)

BALLS: dict[Color, Rgb] = {
    Color.RED: (0xCC, 0x00, 0x18),
    Color.YELLOW: (0xFD, 0xE5, 0x3D),
    Color.BLUE: (0x24, 0x54, 0xE3),
    Color.GREEN: (0x00, 0xB8, 0x86),
    Color.PURPLE: (0x92, 0x0D, 0x99),
    Color.WHITE: (0xF4, 0xF1, 0xE8),
    Color.ORANGE: (0xF2, 0x7B, 0x0A),
    Color.CYAN: (0x4F, 0xE0, 0xF0),
}

SMALL, BODY, LARGE, TITLE = 20, 27, 38, 58


def bright(color: Color | None) -> Rgb:
    """A ball's color at full strength, for text and light. Gold stands in where there is no ball."""
    if color is None:
        return GOLD
    gain = 215 / max(BALLS[color])
    red, green, blue = (round(40 + part * gain) for part in BALLS[color])
    return red, green, blue


def figure(number: int) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)
