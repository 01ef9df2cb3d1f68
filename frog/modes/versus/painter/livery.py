"""What is whose, painted into the board: each player's color and pattern on its curbs, pads and pennants."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from PIL import Image

from frog.content.painter.art import Art
from frog.content.painter.sheet import Sheet, Stamp
from frog.core.geometry import HUD_HEIGHT, Point, ahead, on_board
from frog.engine.art import sprites
from frog.engine.art.palettes import in_palette
from frog.marbles.rules.balls import USUAL_BALL
from frog.marbles.rules.track import Track
from frog.modes.versus.rules.level import VersusLevel
from frog.rolling.features.pads import Pads

FROG_COLORS = "green", "violet"  # Where no players have chosen their own.
PENNANT_SIZE = 56, 68
_TRIM_RADIUS, _MAT_RADIUS, _RING_RADIUS = 18, 95, 91
_TRIM_PITCH = 33, 21  # Of each player's pattern, in pixels at the usual ball's size.
# In ball diameters.
_ON_THE_CURB = 0.69
_UNDER_THE_HOLE = 0.7
_PENNANT_STRETCH = 1.5, 6.0  # From either end of a track.


class _Sprites(Art):
    """The game's sprites in place of a theme's pictures, since only they come in the frogs' colors."""

    def full_size(self, name: str) -> Image.Image:
        return _premultiplied(name)


@cache
def _premultiplied(name: str) -> Image.Image:
    return sprites.load(name).convert("RGBa")


def paint_livery(image: Image.Image, level: VersusLevel, scale: float) -> None:
    sheet = Sheet(_Sprites(level.theme), scale, (0, 0, *image.size))
    for player, color in enumerate(level.frog_colors or FROG_COLORS):
        trim, pennant = (in_palette(f"versus-{part}-{player}", color) for part in ("trim", "pennant"))
        flags = (Stamp(pennant, *at, PENNANT_SIZE[0] / 2) for at in pennant_places(level, player))
        for stamp in (*_seats(level, player, trim), *_curbs(level, player, trim), *flags):
            sheet.stamp(stamp)
    image.paste(sheet.image, mask=sheet.image)


def pennant_places(level: VersusLevel, player: int) -> list[Point]:
    """One by the entrance and one by the hole, where there is most room. A cramped end has none."""
    track, size = level.course.tracks[player], level.ball_size
    holes = [each.point(each.length + 1) for each in level.course.tracks]
    seats = [*level.frogs, *level.features[Pads.id]]

    def room(at: Point) -> float:
        if not on_board(*at, -30) or at[1] < HUD_HEIGHT + 30:
            return -math.inf
        if level.is_divided and level.past_the_middle(at) * (1 if player else -1) < PENNANT_SIZE[0] / 2:
            return -math.inf
        return min(
            min(_gap(each, at) for each in level.course.tracks) - size / 2,
            min(math.dist(at, hole) for hole in holes) - 1.8 * size,
            min(math.dist(at, seat) for seat in seats) - _MAT_RADIUS,
        )

    places = []
    for end, way in ((track.first_in_view, 1), (track.length, -1)):
        aside = 0.8 + 30 / size
        spots = [
            track.beside(end + way * along, side)
            for along in np.linspace(*_PENNANT_STRETCH, 8).tolist()
            for side in (-aside, aside)
        ]
        if room(best := max(spots, key=lambda at: min(room(at), 34))) > 20:
            places.append(best)
    return places


def _gap(track: Track, at: Point) -> float:
    return float(np.hypot(*(track.samples[::3] - at).T).min())


def _curbs(level: VersusLevel, player: int, trim: str) -> Iterator[Stamp]:
    """Outside the balls, so that it shows beside a full chain and tints none of them."""
    course, zoom = level.course, level.ball_size / USUAL_BALL
    track, pitch = course.tracks[player], _TRIM_PITCH[player] * zoom
    along = np.arange(0, track.length - _UNDER_THE_HOLE, 0.2)
    for side in (-_ON_THE_CURB, _ON_THE_CURB) if len(along) else ():
        # Measured along the curb itself, so the pieces stay evenly spaced round a bend.
        curb = np.array([track.beside(distance, side) for distance in along.tolist()])
        travelled = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curb, axis=0).T))])
        for distance in np.interp(np.arange(0, travelled[-1], pitch), travelled, along).tolist():
            at = track.beside(distance, side)
            is_covered = any(
                course.hides(player, near) and on_board(*track.point(near))
                for near in (max(0, distance - 0.6), distance, distance + 0.6)
            )
            if not is_covered and _gap(track, at) > 0.6 * level.ball_size:
                yield Stamp(trim, *at, _TRIM_RADIUS * zoom, track.heading(distance))


def _seats(level: VersusLevel, player: int, trim: str) -> Iterator[Stamp]:
    side, pieces = level.sides[player], round(math.tau * _RING_RADIUS / _TRIM_PITCH[player])
    seats: list[Point] = [side.frog, *side.features[Pads.id]]
    for seat in seats:
        nearest = min(_gap(track, seat) for track in level.course.tracks) - 0.6 * level.ball_size
        zoom = max(0.5, min(1, nearest / (_RING_RADIUS + 8)))
        yield Stamp("versus-mat", *seat, _MAT_RADIUS * zoom)
        for piece in range(pieces):
            turn = math.tau * piece / pieces
            x, y = ahead(seat, turn, _RING_RADIUS * zoom)
            yield Stamp(trim, x, y, _TRIM_RADIUS * zoom, turn + math.pi / 2)
