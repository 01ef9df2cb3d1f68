"""The music of the level in play: its own, or else the tune that its mode asks for, or else its theme's."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from frog.core.level import AssetError, Level
from frog.screens.services import Services

if TYPE_CHECKING:
    from frog.engine.audio.tune import Tune


class LevelMusic:
    """A level's own is opened on a thread, and starts when it is ready."""

    def __init__(self, services: Services, level: Level, tune: str = "") -> None:
        self._services, self._level = services, level
        self._shipped = tune or level.theme
        self._has_own = level.music is not None
        self._opening: Future[Tune] | None = None
        if level.music:
            from frog.content.media.tunes import open_tune

            opener = ThreadPoolExecutor(1, "music")
            self._opening = opener.submit(open_tune, level.music)
            opener.shutdown(wait=False)
        else:
            services.sound.play_music(self._shipped)

    def ask_for(self, tune: str) -> None:
        """A shipped tune, or with "" the theme's. A level's own plays on."""
        before, self._shipped = self._shipped, tune or self._level.theme
        if self._shipped != before and not self._has_own:
            self._services.sound.play_music(self._shipped)

    def update(self) -> None:
        if not self._opening or not self._opening.done():
            return
        opened, self._opening = self._opening, None
        try:
            tune = opened.result()
        except AssetError as error:
            self._services.notify(error.notice)
            self._has_own = False
            self._services.sound.play_music(self._shipped)
        else:
            self._services.sound.play_tune(self._level.music, tune)
