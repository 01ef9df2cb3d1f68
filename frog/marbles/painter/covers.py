"""Entrances, tunnels and bridges, and the mask that hides balls beneath them."""

import math
from functools import partial

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from frog.content.painter.arrays import Values, ramp
from frog.content.painter.art import Art
from frog.content.painter.sheet import Bounds, Sheet, Stamp, fallen
from frog.marbles.painter.ribbon import Pixels, Ribbon, points_on
from frog.marbles.painter.strip import Strip
from frog.marbles.rules.course import Course, Cover
from frog.marbles.rules.track import Track

# In ball diameters.
ENTRANCE_RADIUS = 1.25
ENTRANCE_MIDDLE = -0.85
ROOF_HALF_WIDTH = 0.95
_REACH = 1.9  # No cover or shadow comes further from its stretch of track.
_SHADOW_DROP = 0.13
_SHADOW_BLUR = 0.12

_SHADOW_COLOR = (2, 12, 18)
_SHADOW_OPACITY = [min(190, round(alpha * 0.95)) for alpha in range(256)]
_LAST_INDEX = 254


def paint_covers(image: Image.Image, course: Course, art: Art, scale: float) -> Image.Image | None:
    """Paints the covers on the image, and gives their mask if any of them shows."""
    mask = None
    for index, cover in enumerate(course.covers, start=1):
        track = course.tracks[cover.track]
        box = _bounds(cover, track, scale, image.size)
        if box is None:
            continue
        sheet = Sheet(art, scale, box)
        _build(sheet, cover, track)
        opacity = sheet.image.getchannel("A")
        if opacity.getbbox() is None:
            continue

        diameter = track.ball_size * scale
        outline = ImageChops.lighter(opacity, fallen(opacity, _SHADOW_DROP * diameter))
        shadow = outline.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * diameter)).point(_SHADOW_OPACITY)
        image.paste(_SHADOW_COLOR, box, shadow)
        image.paste(sheet.image, box, opacity)
        mask = mask or Image.new("RGB", image.size)
        mask.paste(_marked(mask.crop(box), min(index, _LAST_INDEX), opacity, shadow), box)
    return mask


def _bounds(cover: Cover, track: Track, scale: float, size: tuple[int, int]) -> Bounds | None:
    distances = np.linspace(cover.start, cover.end, 2 + math.ceil(4 * (cover.end - cover.start)))
    points, reach = points_on(track, distances) * scale, _REACH * track.ball_size * scale
    points = points[((points > -reach) & (points < np.add(size, reach))).all(axis=1)]
    if not len(points):
        return None
    left, top = np.maximum(np.floor(points.min(axis=0) - reach), 0)
    right, bottom = np.minimum(np.ceil(points.max(axis=0) + reach), size)
    return int(left), int(top), int(right), int(bottom)


def _build(sheet: Sheet, cover: Cover, track: Track) -> None:
    def place(picture: str, distance: float, radius: float, turn: float = 0) -> None:
        angle = track.heading(distance) + turn
        sheet.stamp(Stamp(picture, *track.point(distance), radius * track.ball_size, angle))

    if cover.kind == "entrance":
        place("entrance", ENTRANCE_MIDDLE, ENTRANCE_RADIUS)
        place("portal", -0.2, 0.36)
        return

    ribbon = Ribbon(sheet, track, (cover.start, cover.end), ROOF_HALF_WIDTH)
    Strip(sheet, cover.kind, track.ball_size).paint(ribbon.batches(), partial(_shape, cover))
    picture, inset, radius = ("portal", 0.18, 0.36) if cover.kind == "tunnel" else ("landing", 0, 0.25)
    place(picture, cover.start + inset, radius, turn=math.pi)
    place(picture, cover.end - inset, radius)


def _shape(cover: Cover, pixels: Pixels, right_is_lit: Values) -> tuple[Values, Values, Values]:
    from_end = np.minimum(pixels.along - cover.start, cover.end - pixels.along)
    opacity = np.where(from_end < 0.01, ramp(np.abs(pixels.beyond), 0.04, 0.02), 1)
    if cover.kind == "tunnel":  # A vault curves from side to side, and a bridge from end to end.
        light = 1.05 + 0.42 * pixels.across * right_is_lit - 0.3 * pixels.across**2
    else:
        light = 0.78 + 0.28 * ramp(from_end, 0, 1.1)
    return pixels.along + pixels.beyond - cover.start, light, opacity


def _marked(mask: Image.Image, index: int, opacity: Image.Image, shadow: Image.Image) -> Image.Image:
    """A part of the mask, with one more cover on top."""
    indices, opacities, shadows = mask.split()
    # A shadow alone must not claim a lower cover, or the balls that roll on top of that one would vanish.
    claimed = (np.asarray(opacity) > 0) | ((np.asarray(shadow) > 0) & (np.asarray(opacities) == 0))
    indices.paste(index, mask=Image.fromarray(claimed))
    return Image.merge(
        "RGB", (indices, ImageChops.screen(opacities, opacity), ImageChops.lighter(shadows, shadow))
    )
