"""Levels and packs as the lists show them. Names come at once, and pictures are painted on a thread."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

from frog.content import files
from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.content.packs.ids import level_key
from frog.content.packs.listing import MANIFEST
from frog.content.packs.pack import Pack
from frog.content.packs.reading import is_pack, open_pack
from frog.core.geometry import WIDTH
from frog.core.level import Level
from frog.engine.effects.easing import smooth
from frog.modes.loading import is_playable, load_level
from frog.modes.pictures import paint_level
from frog.saves.changes import LevelKey

PICTURE_WIDTH, PICTURE_HEIGHT = 256, 144
_CORNER = 10
_MOST_KEPT = 64
_FADE_SECONDS = 0.25
_QUICK_TO_READ = 16_000  # Bytes. A larger file is read on the thread, and goes by its file's name meanwhile.


@dataclass(eq=False)
class Thumbnail:
    """It is filled in as its file is read and its picture is painted."""

    path: Path
    stamp: files.Stamp
    name: str
    level: Level | None = None  # Of a pack, the one that is on its cover.
    key: LevelKey | None = None
    pack: Pack | None = None
    error: str = ""
    picture: Image.Image | None = None
    painting: Future[None] | None = None

    def read_if_quick(self) -> None:
        if self.stamp[0] <= _QUICK_TO_READ and not files.is_folder(self.path):
            self.read()

    def read(self) -> None:
        """Either thread may be first, and no harm is done if both read it."""
        if self.level or self.error:
            return
        try:
            if is_pack(self.path):
                self._read_pack()
            else:
                self._read_level()
        except LevelError as error:
            problem = error.problems[0]
            name = Path(problem.file).name
            place = f"Line {problem.line}: " if name == self.path.name else f"{name}, line {problem.line}: "
            self.error = plain(place * name.lower().endswith(".json") + problem.message)

    def _read_level(self) -> None:
        level = load_level(self.path)
        self.key, self.name, self.level = level_key(self.path, level), level.name, level

    def _read_pack(self) -> None:
        pack = open_pack(self.path)
        cover = load_level(next(filter(is_playable, pack.levels), pack.levels[0]))
        self.pack, self.name, self.level = pack, pack.name, cover


class FadeIn:
    """A picture that is there already shows at once. Any other fades in once it is painted."""

    def __init__(self, thumbnail: Thumbnail) -> None:
        self._thumbnail = thumbnail
        self._progress = 1.0 if thumbnail.picture else 0.0

    @property
    def is_done(self) -> bool:
        return self._progress >= 1

    @property
    def opacity(self) -> float:
        return smooth(self._progress)

    def update(self, seconds: float) -> None:
        if not self.is_done and (painting := self._thumbnail.painting) and painting.done():
            painting.result()  # A fault on the thread must not go unseen.
            self._progress += seconds / _FADE_SECONDS


class ThumbnailCache:
    def __init__(self, sharpness: float) -> None:
        self._scale = PICTURE_WIDTH * sharpness / WIDTH
        self._painter = ThreadPoolExecutor(1, "thumbnails")
        self._thumbnails: dict[Path, Thumbnail] = {}  # The most recently shown is last.

    def show(self, paths: Sequence[Path]) -> list[Thumbnail]:
        """The page that is in view. Pictures still waiting for any other page are called off."""
        for path, thumbnail in self._thumbnails.items():
            if path not in paths and thumbnail.painting and thumbnail.painting.cancel():
                thumbnail.painting = None
        page = [self._current(path) for path in paths]
        for thumbnail in page:
            thumbnail.painting = thumbnail.painting or self._painter.submit(self._paint, thumbnail)
        for path in list(self._thumbnails)[:-_MOST_KEPT]:
            del self._thumbnails[path]
        return page

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)

    def _current(self, path: Path) -> Thumbnail:
        stamp = _stamp(path)
        thumbnail = self._thumbnails.pop(path, None)
        if not thumbnail or thumbnail.stamp != stamp:
            thumbnail = Thumbnail(path, stamp, plain(path.name))
        self._thumbnails[path] = thumbnail
        return thumbnail

    def _paint(self, thumbnail: Thumbnail) -> None:
        thumbnail.read()
        if thumbnail.level:
            thumbnail.picture = with_round_corners(paint_level(thumbnail.level, self._scale))


def _stamp(path: Path) -> files.Stamp:
    """A folder's changes with the files at its top, which its pack.json is usually among."""
    try:
        return files.stamp(path) or (0, max(each.stat().st_mtime_ns for each in (path, *path.glob(MANIFEST))))
    except (OSError, ValueError):
        return 0, 0


def with_round_corners(picture: Image.Image) -> Image.Image:
    """The mask is drawn large and shrunk, as Pillow doesn't smooth its edges."""
    mask = Image.new("L", (3 * picture.width, 3 * picture.height))
    radius = _CORNER * mask.width / PICTURE_WIDTH
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius, 255)
    picture.putalpha(mask.reduce(3))
    return picture
