"""Paints a Snack Dash garden from its theme's data."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from PIL import Image, ImageChops

from frog.content.painter.art import Art
from frog.content.painter.sheet import Sheet, Stamp
from frog.core.geometry import HEIGHT, WIDTH
from frog.engine.art.sprites import ART_SCALE
from frog.modes.dash.lawn import Band, Element, Props, Rows, load_lawn

_LIGHT_SCALE = 0.25  # Light has no hard edges, so it is painted small and then enlarged.


def paint_garden(theme: str, scale: float) -> Image.Image:
    lawn, art = load_lawn(theme), Art(theme)
    board, light = _sheet(art, scale), _sheet(art, _LIGHT_SCALE)
    _paint(board, lawn.scenery)
    light.image.paste(lawn.ambient, (0, 0, *light.image.size))
    _paint(light, lawn.light)
    lighting = light.image.convert("RGB").resize(board.image.size, Image.Resampling.BILINEAR)
    board.image = ImageChops.overlay(board.image.convert("RGB"), lighting).convert("RGBA")
    _paint(board, lawn.lamps)
    return board.image.convert("RGB")


def _sheet(art: Art, scale: float) -> Sheet:
    return Sheet(art, scale, (0, 0, round(WIDTH * scale), round(HEIGHT * scale)))


def _paint(sheet: Sheet, elements: Iterable[Element]) -> None:
    for element in elements:
        # Seeded by the element: a garden is the same at every size, and editing one part moves no other.
        random = Random(repr(element))
        match element:
            case Rows():
                _lay_rows(sheet, element, random)
            case Band():
                for stamp in _strewn(element, random):
                    sheet.stamp(stamp)
            case Props(_, picture, places, height):
                for x, y, radius, degrees in places:
                    sheet.stamp(Stamp(picture, x, y, radius, math.radians(degrees), height))


def _lay_rows(sheet: Sheet, rows: Rows, random: Random) -> None:
    """Each tile is sized from its rounded edges, so that no scale leaves a gap."""
    picture, scale = sheet.art.full_size(rows.picture), sheet.scale
    width, height = picture.width // ART_SCALE, picture.height / ART_SCALE
    tiles: dict[tuple[int, int], Image.Image] = {}
    for y in rows.ys:
        top, bottom = round((y - height / 2) * scale), round((y + height / 2) * scale)
        for x in range(-random.randrange(width), WIDTH, width):
            left, right = round(x * scale), round((x + width) * scale)
            size = max(1, right - left), max(1, bottom - top)
            if size not in tiles:
                tiles[size] = picture.resize(size, Image.Resampling.HAMMING, reducing_gap=1).convert("RGBA")
            sheet.image.alpha_composite(tiles[size], (left, top))


def _strewn(band: Band, random: Random) -> Iterator[Stamp]:
    first, last = band.reach
    count = int((last - first) / band.spacing) + 1
    for line in band.ys:
        for edge, inward in ((0, 1), (WIDTH, -1)):
            # From the inside out, so that the larger lie over the smaller.
            for index in reversed(range(count)):
                if random.random() >= band.chance:
                    continue
                size = 1 + (band.taper - 1) * index / max(1, count - 1)
                along, across = (random.uniform(-most, most) for most in band.stray)
                yield Stamp(
                    random.choice(band.pictures),
                    edge + inward * (first + index * band.spacing + along),
                    line + across * size,
                    random.uniform(*band.radius) * size,
                    math.radians(random.uniform(-band.turn, band.turn)),
                    band.height * size,
                )
