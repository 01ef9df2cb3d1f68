"""The moves that differ in what they do to the board, and how one is played by the real rules."""

import copy
from collections.abc import Generator, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from frog.core.game import Aim, Command, Fire, Hop, Lick, Swap, steps
from frog.marbles.rules.balls import Ball, Color
from frog.marbles.rules.barriers import MOST_REBOUNDS
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.solver.aims import MISS, SPACING, Fan, Hits, Line
from frog.modes.adventure.solver.bound import line_of, with_lick, with_shot
from frog.modes.adventure.solver.stock import Stock
from frog.rolling.features.pads import PadMount
from frog.rolling.features.tongue import Tip, sticks_to

Script = tuple[tuple[int, Command], ...]
_BREATH = 20  # Steps between two pauses.
_SHORTEST_MOVE = steps(0.25)  # The frog has reloaded by then.


class Move(NamedTuple):
    line: Line
    loaded: Color | None  # What must be in the mouth.
    swaps: bool
    licks: bool
    ball: int  # Which of the board's it meets, or MISS.
    # For the bound: the tracks with the ball put in or taken out, and what the frog has left.
    tracks: tuple[str, ...]
    stock: Stock


class MoveFinder:
    def __init__(self) -> None:
        self._shots, self._licks = Fan(1, MOST_REBOUNDS), Fan(Tip.girth, 0)

    def moves(self, game: AdventureGame) -> Generator[None, None, list[Move]]:
        """Shots before licks before misses, and the easiest first."""
        board, stock, held = _Board(game), Stock.of(game), game.hand.colors
        hands = [(held[0] if held else None, False, stock)]
        if len(held) > 1 and (held[0] != held[1] or stock.balls[0] != stock.balls[1]):
            hands.append((held[1], True, stock.swapped()))
        moves: list[Move] = []
        yield from self._shots.trace(game)
        hits = self._shots.hits(game, board.balls)
        for color, swaps, hand in hands:
            yield
            for line, ball, tracks in board.shots(self._shots, hits, color) if color else ():
                moves.append(Move(line, color, swaps, False, ball, tracks, hand.after_shot()))
        if game.licks:
            yield from self._licks.trace(game)
            for line, ball, tracks in board.licks(self._licks):
                letter = board.balls[ball].color.letter
                moves += [
                    Move(line, color, swaps, True, ball, tracks, hand.after_lick(letter))
                    for color, swaps, hand in hands
                ]
        return sorted(moves, key=lambda move: (move.ball == MISS, move.licks, -move.line.room))


class _Board:
    def __init__(self, game: AdventureGame) -> None:
        self._game, self.balls = game, list(game.board)
        lines = [line_of(chain) for chain in game.chains]
        self._tracks = tuple(line for line, _ in lines)
        self._places = [place for _, places in lines for place in places]
        mount = game.shooter.mount
        self._pad = mount.pad if isinstance(mount, PadMount) else 0

    def shots(self, fan: Fan, hits: Hits, color: Color) -> Iterator[tuple[Line, int, tuple[str, ...]]]:
        """A ball has two sides, and they are numbered from the first ball's rear."""
        sides = np.where(hits.ball == MISS, MISS, 2 * hits.ball + (hits.offset >= 0))
        labels = np.array([*self._same_sides(color), MISS])[sides]
        at_gaps = self._sides_at_gaps()
        for side, aim, room in fan.widest(labels, self._pad):
            tracks = self._tracks
            if side != MISS:
                track, place = self.balls[side // 2].track, self._places[side // 2] + side % 2
                tracks = self._with(track, with_shot(tracks[track], place, color.letter))
            yield fan.line(aim, hits.flown[aim], room), int(hits.ball[aim]), tracks
            if side in at_gaps:
                # Whether it pops before the gap has closed, or after, depends on how it lands.
                aims = np.flatnonzero(labels == side)
                for end in {*aims[np.argsort(hits.offset[aims])[[0, -1]]].tolist()} - {aim}:
                    yield fan.line(end, hits.flown[end], SPACING), side // 2, tracks

    def licks(self, fan: Fan) -> Iterator[tuple[Line, int, tuple[str, ...]]]:
        hits = fan.hits(self._game, self.balls)
        for index, aim, room in fan.widest(hits.ball, self._pad):
            if index != MISS and sticks_to(ball := self.balls[index]):
                tracks = self._with(ball.track, with_lick(self._tracks[ball.track], self._places[index]))
                yield fan.line(aim, hits.flown[aim], room), index, tracks

    def _with(self, track: int, line: str) -> tuple[str, ...]:
        return *self._tracks[:track], line, *self._tracks[track + 1 :]

    def _same_sides(self, color: Color) -> list[int]:
        """For each side, the first at which a shot of this color leaves the same board."""
        same: list[int] = []
        for chain in self._game.chains:
            for segment in chain.segments:
                for ball in segment.balls:
                    # At a segment's rear it backs off, and at a gap it may set off a pull.
                    at_an_end = ball is segment.tail or (
                        ball is segment.head and segment is not chain.segments[-1]
                    )
                    same.append(len(same) if ball is segment.tail else same[-1])
                    same.append(same[-1] if _is_plain(ball, color) and not at_an_end else len(same))
        return same

    def _sides_at_gaps(self) -> set[int]:
        gaps = [pair for chain in self._game.chains for pair in pairwise(chain.segments)]
        return {2 * self.balls.index(rear.head) + side for rear, _ in gaps for side in (1, 2)}


def _is_plain(ball: Ball, color: Color) -> bool:
    return ball.color is color and not ball.frozen


def copy_of(game: AdventureGame) -> AdventureGame:
    """It shares all that never changes."""
    level = game.level
    memo: dict[int, object] = {
        id(each): each for each in (level, level.course, *level.course.tracks, game.board.colliders)
    }
    random = game.features[0].random
    return copy.deepcopy(game, memo | {id(random): copy.copy(random)})


def is_at_rest(game: AdventureGame) -> bool:
    busy = game.shots.flying or game.board.is_busy or game.shooter.mount.is_moving
    return not busy and all(chain.is_settled for chain in game.chains)


def come_to_rest(game: AdventureGame, least: int = 0) -> Generator[None, None, None]:
    until = game.steps + least
    while not (game.outcome or game.doomed) and (not is_at_rest(game) or game.steps < until):
        game.step()
        if game.steps % _BREATH == 0:
            yield


def play(game: AdventureGame, move: Move) -> Generator[None, None, Script]:
    """Make the move, and wait until the board is at rest."""
    script: list[tuple[int, Command]] = []

    def send(*commands: Command) -> None:
        script.extend((game.steps, command) for command in commands)
        game.step(commands)

    mount = game.shooter.mount
    if isinstance(mount, PadMount) and move.line.pad is not None and move.line.pad != mount.pad:
        send(Hop(move.line.pad))
        yield from come_to_rest(game)
    send(*[Swap()] * move.swaps, Aim(*move.line.target), Lick() if move.licks else Fire())
    yield from come_to_rest(game, _SHORTEST_MOVE)
    return tuple(script)
