"""A few generated levels to start from, made on a thread and kept in a temporary folder."""

import atexit
import shutil
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import randrange

from frog.modes import DEFAULT_MODE
from frog.tools.generator import MODES_OFFERED, generate
from frog.tools.starter import write_starter

_DIFFICULTIES = 2, 5  # Of the default mode's. Each other mode has one, at the first.


class RandomBoards:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="frog-"))
        atexit.register(shutil.rmtree, self.folder, ignore_errors=True)
        self._maker = ThreadPoolExecutor(1, "boards")
        self._boards: list[Future[Path]] = []
        self.deal()

    @property
    def ready(self) -> list[Path]:
        return [board.result() for board in self._boards if board.done()]

    def deal(self) -> None:
        for board in self._boards:
            board.cancel()
        kinds = [(DEFAULT_MODE.id, difficulty) for difficulty in _DIFFICULTIES]
        kinds += [(mode, _DIFFICULTIES[0]) for mode in MODES_OFFERED if mode != DEFAULT_MODE.id]
        self._boards = [self._maker.submit(self._make, *kind) for kind in kinds]

    def _make(self, mode: str, difficulty: int) -> Path:
        seed = randrange(10**9)
        write_starter(path := self.folder / f"{seed}.json", mode, generated=generate(mode, seed, difficulty))
        return path


@cache
def random_boards() -> RandomBoards:
    """The same ones show again when the author comes back."""
    return RandomBoards()
