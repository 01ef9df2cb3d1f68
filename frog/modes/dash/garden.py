"""The Snack Dash field: nine mown lanes between two flower beds."""

import math
import random
from collections.abc import Iterator

from PIL import Image

from frog.content.painter.art import Art
from frog.content.painter.sheet import Sheet, Stamp
from frog.core.geometry import HEIGHT, WIDTH

_BANK, _LANE, _LANES = 72, 64, 9
_TILE = 320
_MIDDLE = WIDTH / 2
_BLOOMS = ("bloom-pink", "bloom-gold", "bloom-violet")


def paint_garden(theme: str, scale: float) -> Image.Image:
    size = round(WIDTH * scale), round(HEIGHT * scale)
    sheet = Sheet(Art(theme), scale, (0, 0, *size))
    chance = random.Random(4)  # Seeded, so that the garden is the same at every size.
    for lane in range(_LANES):
        tile = "lawn-dark" if lane % 2 else "lawn-light"
        _lay_row(sheet, tile, _BANK + lane * _LANE, _LANE, shift=chance.randrange(_TILE))
    for top in (0, HEIGHT - _BANK):
        _lay_row(sheet, "soil", top, _BANK)
    for stamp in _lawn(chance):
        sheet.stamp(stamp)
    # The bricks lie just inside the banks; the rest of the tile is their shadow.
    for middle in (_BANK - 7, HEIGHT - _BANK + 7):
        _lay_row(sheet, "edging", middle - 16, 32)
    for stamp in _beds(chance):
        sheet.stamp(stamp)
    # The gradient is so gentle that stretching it needs no filtering.
    sunlight = sheet.art.full_size("sunlight").convert("RGBA")
    sheet.image.alpha_composite(sunlight.resize(size, Image.Resampling.NEAREST))
    for y in (_BANK / 2, HEIGHT - _BANK / 2):
        sheet.stamp(Stamp("cloth", _MIDDLE, y, 78))
    return sheet.image.convert("RGB")


def _lay_row(sheet: Sheet, name: str, top: int, height: int, shift: int = 0) -> None:
    """Each tile is sized from its rounded edges, so that no scale leaves a gap."""
    scale = sheet.scale
    upper, lower = round(top * scale), round((top + height) * scale)
    tiles: dict[int, Image.Image] = {}
    for x in range(-shift, WIDTH, _TILE):
        left, right = round(x * scale), round((x + _TILE) * scale)
        width = right - left
        if width not in tiles:
            tile = sheet.art.full_size(name).resize((width, lower - upper), Image.Resampling.HAMMING)
            tiles[width] = tile.convert("RGBA")
        sheet.image.alpha_composite(tiles[width], (max(0, left), upper), (max(0, -left), 0))


def _lawn(chance: random.Random) -> Iterator[Stamp]:
    for lane in range(_LANES):
        y = _BANK + (lane + 0.5) * _LANE
        for left in range(0, WIDTH, 256):
            x = left + chance.uniform(20, 236)
            if abs(x - _MIDDLE) > 60:
                picture = chance.choice(("clover", "clover", "tuft", "tuft", "daisies"))
                turn = 0 if picture == "tuft" else chance.uniform(0, math.tau)
                yield Stamp(picture, x, y + chance.uniform(-15, 15), chance.uniform(14, 19), turn)
        yield Stamp(f"stone-{lane % 2}", _MIDDLE + chance.uniform(-4, 4), y, 32, chance.uniform(-0.5, 0.5))


def _beds(chance: random.Random) -> Iterator[Stamp]:
    for edge, inward in ((0, 1), (HEIGHT, -1)):
        for side in (-1, 1):
            for distance in range(96, 660, 41):
                x, y = _MIDDLE + side * distance, edge + inward * chance.uniform(2, 26)
                radius, turn = chance.uniform(27, 34), chance.uniform(0, math.tau)
                yield Stamp("foliage", x, y, radius, turn, light=chance.uniform(0.7, 1))
            for index, distance in enumerate(range(112, 660, 57)):
                x, y = _MIDDLE + side * distance, edge + inward * chance.uniform(18, 38)
                radius, turn = chance.uniform(19, 25), chance.uniform(0, math.tau)
                yield Stamp(_BLOOMS[(index + side) % len(_BLOOMS)], x, y, radius, turn, height=3, light=0.9)
