"""What scenes are given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from frog.engine.attempt import CommandLog
from frog.engine.audio.sound import Sound
from frog.engine.input.keymap import Keymap
from frog.engine.input.prompts import spelled_out
from frog.engine.stack import SceneStack
from frog.saves.settings import Settings
from frog.saves.storage import Storage
from frog.screens.levels.thumbnails import ThumbnailCache

if TYPE_CHECKING:
    from frog.screens.play.request import PlayRequest


@dataclass(frozen=True)
class Services:
    stack: SceneStack
    sound: Sound
    storage: Storage
    thumbnails: ThumbnailCache
    settings: Settings
    apply_settings: Callable[[], None]  # And save them.
    notify: Callable[[str], None]
    # Its level, seed, commands and handicaps, for a crash log.
    note_attempt: Callable[[Path, int, CommandLog, tuple[int, ...]], None]
    play: Callable[["PlayRequest"], None]  # By itself, for however many players it is.
    to_menu: Callable[[], None]
    quit: Callable[[], None]
    copy: Callable[[str], None]  # To the clipboard.
    paste: Callable[[], str]

    @property
    def keymap(self) -> Keymap:
        return Keymap.restored(self.settings.controls)

    def spell_out(self, text: str) -> str:
        """With the player's own controls in place of `{fire}` and the like."""
        return spelled_out(text, self.keymap, self.stack.on_gamepad)
