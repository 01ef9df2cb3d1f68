"""Level files as the lists show them. They are read and painted on a thread, so that no frame waits."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.core.geometry import WIDTH
from frog.modes.loading import load_level
from frog.modes.pictures import paint_level
from frog.screens.levels.cards import PICTURE_WIDTH, Thumbnail

_MOST_KEPT = 64


class ThumbnailCache:
    def __init__(self, sharpness: float) -> None:
        self._scale = PICTURE_WIDTH * sharpness / WIDTH
        self._painter = ThreadPoolExecutor(1, "thumbnails")
        self._thumbnails: dict[Path, tuple[int, Future[Thumbnail]]] = {}  # With when each file was saved.

    def get(self, path: Path) -> Future[Thumbnail]:
        try:
            saved = path.stat().st_mtime_ns
        except OSError:
            saved = 0
        if path not in self._thumbnails or self._thumbnails[path][0] != saved:
            self._thumbnails[path] = saved, self._painter.submit(self._read, path)
        if len(self._thumbnails) > _MOST_KEPT:
            del self._thumbnails[next(iter(self._thumbnails))]
        return self._thumbnails[path][1]

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)

    def _read(self, path: Path) -> Thumbnail:
        try:
            level = load_level(path)
        except LevelError as error:
            problem = error.problems[0]
            return Thumbnail(plain(path.name), error=plain(f"Line {problem.line}: {problem.message}"))
        return Thumbnail(level.name, level, paint_level(level, self._scale))
