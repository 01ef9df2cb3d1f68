"""The colors and text sizes that every screen shares."""

from frog.core.geometry import Rgb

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
