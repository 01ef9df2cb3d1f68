"""Level files as the lists show them. They are read and painted on a thread, so that no frame waits."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from frog.content.levelfile.problems import LevelError, plain
from frog.content.levelfile.read import load_level
from frog.core.geometry import WIDTH
from frog.marbles.painter.figures import paint_level
from frog.screens.levels.cards import PICTURE_WIDTH, Cover

_MOST_KEPT = 64


class Shelf:
    def __init__(self, sharpness: float) -> None:
        self._scale = PICTURE_WIDTH * sharpness / WIDTH
        self._painter = ThreadPoolExecutor(1, "thumbnails")
        self._covers: dict[Path, tuple[int, Future[Cover]]] = {}  # With when each file was saved.

    def cover(self, path: Path) -> Future[Cover]:
        try:
            saved = path.stat().st_mtime_ns
        except OSError:
            saved = 0
        if path not in self._covers or self._covers[path][0] != saved:
            self._covers[path] = saved, self._painter.submit(self._read, path)
        if len(self._covers) > _MOST_KEPT:
            del self._covers[next(iter(self._covers))]
        return self._covers[path][1]

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)

    def _read(self, path: Path) -> Cover:
        try:
            level = load_level(path)
        except LevelError as error:
            problem = error.problems[0]
            return Cover(plain(path.name), error=plain(f"Line {problem.line}: {problem.message}"))
        return Cover(level.name, level, paint_level(level, self._scale))
