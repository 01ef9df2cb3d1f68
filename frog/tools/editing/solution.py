"""The solver works on a draft in another process, and its answer is told move by move."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frog.content.levelfile.document import Document
from frog.core.game import Command, Fire, Hop, Lick, Swap, scripted
from frog.core.geometry import Point, on_board
from frog.core.level import Level
from frog.core.messages import capitalized, joined, tr
from frog.marbles.rules.balls import COLOR_NAMES, Color, SeenBall
from frog.marbles.rules.game import MarbleGame
from frog.modes import mode_of, start_game
from frog.modes.loading import level_from
from frog.modes.solver import SEED, Answer
from frog.tools import playtest, solving

SECONDS = 30
_STRIDE = 6  # Pixels along a flight.


@dataclass(frozen=True)
class Move:
    words: str
    ball: Color | None  # None for a lick.
    frog: Point
    flight: list[Point]  # As far as the first ball in its way.
    balls: tuple[SeenBall, ...]  # As they stand before it.


class Solution:
    """It starts at once. Call `stop` when it is no longer wanted."""

    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self.answer: Answer | None = None
        self.moves: list[Move] = []
        self.running = True
        self._started = time.monotonic()
        self._pool = playtest.worker_pool(1)
        self._work = self._pool.apply_async(_solve, (text, str(path)))

    @property
    def progress(self) -> float:
        """Of the time that it is given."""
        return min(1, int(time.monotonic() - self._started) / SECONDS) if self.running else 1

    def update(self) -> None:
        if self.running and self._work.ready():
            self.answer, self.moves = self._work.get()
            self.stop()

    def stop(self) -> None:
        self.running = False
        self._pool.terminate()


def is_puzzle(level: Level) -> bool:
    return next(mode_of(level).solver(level), None) is not None


def moves_of(level: Level, answer: Answer) -> Iterator[Move]:
    game, pilot = start_game(level, SEED), scripted(answer.commands)
    assert isinstance(game, MarbleGame)
    first: list[str] = []  # What is done before the next shot.
    for _ in range(answer.commands[-1][0] + 1 if answer.commands else 0):
        commands = pilot()
        first += filter(None, map(_preparing, commands))
        if not (shot := next((each for each in commands if isinstance(each, Fire | Lick)), None)):
            game.step(commands)
            continue
        swaps = any(isinstance(each, Swap) for each in commands[: commands.index(shot)])
        balls = game.balls
        ball = None if isinstance(shot, Lick) else game.upcoming[0] if swaps else game.loaded
        game.step(commands)
        act = tr("spit {color}", color=COLOR_NAMES[ball]) if ball else tr("lick")
        words = capitalized(joined(", ", [*first, act]))
        yield Move(words, ball, (game.frog.x, game.frog.y), list(_flight(game, balls)), balls)
        first = []


def shots_of(moves: list[Move]) -> str:
    """The balls in the order that they are spat. Nothing if a lick brings one."""
    balls = [move.ball.letter for move in moves if move.ball]
    return "".join(balls) if len(balls) == len(moves) else ""


def _preparing(command: Command) -> str:
    if isinstance(command, Hop):
        return tr("hop to pad {pad}", pad=command.pad)
    return tr("swap") if isinstance(command, Swap) else ""


def _flight(game: MarbleGame[Any], balls: tuple[SeenBall, ...]) -> Iterator[Point]:
    reach = game.level.ball_size
    for leg in game.frog.line_of_fire():
        for stride in range(int(math.dist(*leg.line) / _STRIDE)):
            yield (at := leg.point(leg.start + stride * _STRIDE))
            if not on_board(*at) or any(not b.hidden and math.dist(at, (b.x, b.y)) < reach for b in balls):
                return


def _solve(text: str, file: str) -> tuple[Answer, list[Move]]:
    level = level_from(Document(text, file))
    answer = solving.solve(level, SECONDS) or Answer()
    return answer, list(moves_of(level, answer))
