"""Entrances, tunnels and bridges, and the mask that hides balls beneath them."""

import math
from functools import partial

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from frog.content.painter.arrays import Values, ramp
from frog.content.painter.art import Art
from frog.content.painter.sheet import Bounds, Sheet, Stamp, fallen
from frog.marbles.painter.ribbon import Pixels, Ribbon
from frog.marbles.painter.strip import Strip
from frog.marbles.rules.course import Course
from frog.marbles.rules.course.covers import Cover
from frog.marbles.rules.course.crossings import Tier
from frog.marbles.rules.track import Track

# In ball diameters.
ENTRANCE_RADIUS = 1.25
ENTRANCE_MIDDLE = -0.85
ROOF_HALF_WIDTH = 0.95
_REACH = 1.9  # No cover or shadow comes further from its stretch of track.
_SHADOW_DROP = 0.13
_HIGH_SHADOW_DROP = 0.3
_SHADOW_BLUR = 0.12
_LANE = 0.66  # Half the width that a ball and its shadow sweep.
_OWN_STRETCH = 1.5
_PIER_SPACING, _RAIL = 2.6, 0.73

_SHADOW_COLOR = (2, 12, 18)
_SHADOW_OPACITY = [min(190, round(alpha * 0.95)) for alpha in range(256)]
_LAST_INDEX = 254


def paint_covers(image: Image.Image, course: Course, art: Art, scale: float) -> Image.Image | None:
    """Paints the covers on the image, and gives their mask if any of them shows."""
    mask, beneath = None, _Underpasses(course, scale)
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
        drop = _HIGH_SHADOW_DROP if _is_high(cover) else _SHADOW_DROP
        outline = ImageChops.lighter(opacity, fallen(opacity, drop * diameter))
        shadow = outline.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * diameter)).point(_SHADOW_OPACITY)
        image.paste(_SHADOW_COLOR, box, shadow)
        image.paste(sheet.image, box, opacity)
        if cover.kind == "bridge":
            lanes = beneath.lanes(cover, box)
            opacity, shadow = ImageChops.darker(opacity, lanes), ImageChops.darker(shadow, lanes)
        mask = mask or Image.new("RGB", image.size)
        mask.paste(_marked(mask.crop(box), min(index, _LAST_INDEX), opacity, shadow), box)
    return mask


class _Underpasses:
    """A deck is masked only where balls pass under it. Those that roll off its end are then never cut by it,
    however soon they go under something else."""

    def __init__(self, course: Course, scale: float) -> None:
        places = [np.zeros((0, 4))]
        for index, (track, crossings) in enumerate(zip(course.tracks, course.crossings, strict=True)):
            spans = [crossing.approach for crossing in crossings if crossing.under]
            if spans:
                along = np.concatenate([np.arange(start, end + 0.2, 0.25) for start, end in spans])
                places.append(
                    np.column_stack([track.points(along) * scale, np.full(len(along), index), along])
                )
        self._x, self._y, self._track, self._along = np.vstack(places).T
        self._radius = _LANE * course.tracks[0].ball_size * scale

    def lanes(self, deck: Cover, box: Bounds) -> Image.Image:
        left, top, right, bottom = box
        x, y, radius = self._x - left, self._y - top, self._radius
        lanes = Image.new("L", (right - left, bottom - top))
        near = (x > -radius) & (x < lanes.width + radius) & (y > -radius) & (y < lanes.height + radius)
        on_it = (self._along > deck.start - _OWN_STRETCH) & (self._along < deck.end + _OWN_STRETCH)
        near &= ~on_it | (self._track != deck.track)
        pen = ImageDraw.Draw(lanes)
        for center in zip(x[near].tolist(), y[near].tolist(), strict=True):
            pen.circle(center, radius, fill=255)
        return lanes


def _is_high(cover: Cover) -> bool:
    return cover.kind == "bridge" and cover.tier is Tier.BRIDGE


def _bounds(cover: Cover, track: Track, scale: float, size: tuple[int, int]) -> Bounds | None:
    distances = np.linspace(cover.start, cover.end, 2 + math.ceil(4 * (cover.end - cover.start)))
    points, reach = track.points(distances) * scale, _REACH * track.ball_size * scale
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
    if _is_high(cover):  # Posts along a long one show that it stands clear of the water.
        bays = max(1, round((cover.end - cover.start) / _PIER_SPACING))
        for distance in np.linspace(cover.start, cover.end, bays + 1)[1:-1].tolist():
            for side in (-_RAIL, _RAIL):
                sheet.stamp(Stamp("post", *track.beside(distance, side), 0.19 * track.ball_size))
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
