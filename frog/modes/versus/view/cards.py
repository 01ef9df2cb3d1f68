"""Cards beside the frogs: whose each is as a round begins, the level's hint, and who has won."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from frog.core.geometry import HEIGHT, WIDTH, Floats, Point, ahead, direction
from frog.core.messages import derived, tr
from frog.engine.art.palettes import in_palette, skin_color
from frog.engine.effects.labels import Face
from frog.engine.effects.placer import nearest_place
from frog.engine.effects.words import legible
from frog.engine.mode_view import Contender
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import Card
from frog.modes.versus.rules.game import VersusGame

_NAME_ROOM = 200
_REACH = 150  # Any further from its frog, and it could be taken for the other's.
_FROG_SIDE = 160
_GUIDE = range(90, 240, 30)  # Pixels from the frog.
_GRID = 40  # Pixels between the boxes that fence off the rival's half.
_HINT_AT: Point = WIDTH / 2, 600


def contender_faces(contender: Contender, handicap: int) -> list[Card]:
    lines = [_short_name(contender), *contender.controls]
    if handicap:
        lines.append(tr("Handicap: {notches}", notches=handicap))
    icon = in_palette("life", contender.color)
    return [Card(tuple(lines), 18, icon=icon), Card(tuple(lines), 15, icon=icon), Card(tuple(lines), 14)]


def winner_faces(contender: Contender) -> list[Card]:
    words, tint = tr("{name} wins!", name=_short_name(contender)), legible(skin_color(contender.color))
    return [Card((words,), size, tint, in_palette("life", contender.color)) for size in (38, 27, 20)]


def _short_name(contender: Contender) -> str:
    return derived(partial(fonts.shortened, size=18, room=_NAME_ROOM), contender.name)


class Cards:
    """Each covers no frog and no other card, and covers a track or a guide only if it must."""

    def __init__(self, game: VersusGame, cards: Sequence[tuple[int | None, Sequence[Face]]]) -> None:
        """Each is a player, or None if it is for both, and its faces with the best first."""
        self._game, self._cards = game, cards
        self.placed: list[tuple[Face, Box]] = []
        self._sizes: list[Point] = []

    def draw(self, canvas: Canvas, taken: Iterable[Box], age: float, opacity: float = 1) -> None:
        """They are laid out once, and again if another language changes their size."""
        if (sizes := [faces[0].size for _, faces in self._cards]) != self._sizes:
            self._sizes = sizes
            self._lay_out(list(taken))
        for face, box in self.placed:
            face.draw(canvas, box.x, box.y, age, opacity)

    def _lay_out(self, taken: list[Box]) -> None:
        frogs = [(side.frog.x, side.frog.y) for side in self._game.players]
        taken += [Box(*frog, _FROG_SIDE, _FROG_SIDE) for frog in frogs]
        level = self._game.level
        tracks = _squares(np.vstack([each.samples[::8] for each in level.course.tracks]), level.ball_size)
        aims = [
            ahead(at, side.frog.angle, far)
            for at, side in zip(frogs, self._game.players, strict=True)
            for far in _GUIDE
        ]
        guides = _squares(np.array(aims), 30)
        self.placed = []
        for player, faces in self._cards:
            if player is None:
                near, tries = _HINT_AT, [(WIDTH / 4, [tracks, guides]), (WIDTH, [guides]), (WIDTH, [])]
            else:
                own, rival = frogs[player], frogs[1 - player]
                near, far_half = ahead(own, direction(rival, own), 20), _nearer_to(rival, own)
                tries = [
                    (_REACH, [tracks, guides, far_half]),
                    (_REACH, [guides, far_half]),
                    (WIDTH, [far_half]),
                    (WIDTH, []),
                ]
            places = (
                (face, box)
                for reach, more in tries
                for face in faces
                if (box := nearest_place(face.size, near, reach, np.vstack([taken, *more])))
            )
            if place := next(places, None):
                self.placed.append(place)
                taken.append(place[1])


def _nearer_to(point: Point, than: Point) -> Floats:
    grid = np.mgrid[0 : WIDTH + 1 : _GRID, 0 : HEIGHT + 1 : _GRID].reshape(2, -1).T.astype(float)
    along = (grid - np.add(point, than) / 2) @ np.subtract(point, than) / math.dist(point, than)
    return _squares(grid[along > _GRID / 2], _GRID)


def _squares(middles: Floats, side: float) -> Floats:
    return np.column_stack([middles, np.full(middles.shape, side)])
