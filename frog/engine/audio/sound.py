"""Plays cues and music. Without a sound device it does nothing."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

import pyglet

from frog.system import pyglet_patches
from frog.system.audio_log import quiet_audio_libraries
from frog.system.paths import RESOURCES, music_file

if TYPE_CHECKING:
    from frog.engine.audio.tune import Tune

_FOLDER = RESOURCES / "sound"
_MOST_VOICES = 12
_HEADROOM = 0.85
_SAME_MOMENT = 0.03  # Seconds. A cue started twice at once would only be louder.
_DECODING = 0.005  # Seconds between looks at a cue that is being decoded.
# Tunes, which must stay in the music's key.
_UNVARIED = "loss", "record", "win", "life", "goal", "caught", "time-up"


class Volumes(Protocol):
    music: int  # Percent, like the other.
    effects: int


class Sound:
    def __init__(self, muted: bool, settings: Volumes) -> None:
        self._settings = settings
        self._media: Any = None
        self._deferred: list[Callable[[], None]] | None = None if muted else []
        self._random = Random()
        self._cues: dict[str, Future[Any]] = {}
        self._decoder = ThreadPoolExecutor(1, "cues")
        self._voices: list[tuple[float, Any]] = []  # When each ends, and its player.
        self._started: dict[str, float] = {}
        self._music: Any = None
        self._playing: Hashable = None

    @property
    def _silent(self) -> bool:
        return self._media is None or pyglet_patches.has_lost_its_device(self._media.get_audio_driver())

    def open(self) -> None:
        """Called after the first frame, since a device can be slow to open. Deferred sounds then start."""
        if self._deferred is not None:
            asked, self._deferred, self._media = self._deferred, None, _open_device()
            for play in asked:
                play()

    def play(self, cue: str, semitones: float = 0, volume: float = 1) -> None:
        if self._deferred is not None:
            self._deferred.append(partial(self.play, cue, semitones, volume))
        now = time.monotonic()
        if self._silent or now - self._started.get(cue, 0) < _SAME_MOMENT:
            return
        self._started[cue] = now
        if cue not in self._cues:
            from frog.engine.audio.sources import load_cue

            self._cues[cue] = self._decoder.submit(load_cue, _FOLDER / f"{cue}.ogg")
        self._start(0, self._cues[cue], cue not in _UNVARIED, semitones, volume)

    def _start(
        self, _elapsed: float, cue: Future[Any], varies: bool, semitones: float, volume: float
    ) -> None:
        """Decoding takes up to half a frame, so the first time a cue waits for it, and the frame doesn't."""
        if not cue.done():
            pyglet.clock.schedule_once(self._start, _DECODING, cue, varies, semitones, volume)
            return
        if self._silent:
            return
        now, source = time.monotonic(), cue.result()
        self._release_voices(now)
        player = self._media.Player()
        variation = self._random.uniform(-0.35, 0.35) if varies else 0
        player.pitch = 2 ** ((semitones + variation) / 12)
        # Quieter when many are playing, so that the mix doesn't clip.
        player.volume = _HEADROOM * volume * _gain(self._settings.effects) / (1 + 0.12 * len(self._voices))
        player.queue(source)
        player.play()
        self._voices.append((now + source.duration / player.pitch, player))

    def play_music(self, name: str) -> None:
        """A theme's, or a tune in resources/music. If it is playing already, it goes on."""
        if self._deferred is not None:
            self._deferred.append(partial(self.play_music, name))
        if self._silent or name == self._playing:
            return
        from frog.engine.audio.tune import Recording, Tune

        self.play_tune(name, Tune(Recording(music_file(name))))

    def play_tune(self, key: Hashable, tune: "Tune") -> None:
        """If the one with this key is playing already, it goes on."""
        if self._deferred is not None:
            self._deferred.append(partial(self.play_tune, key, tune))
        if self._silent or key == self._playing:
            return
        from frog.engine.audio.sources import MusicLoop

        if self._music:
            self._music.delete()
        self._playing, self._music = key, self._media.Player()
        self._music.queue(MusicLoop(tune))
        self.apply_settings()
        self._music.play()

    def apply_settings(self) -> None:
        if self._music and not self._silent:
            self._music.volume = _gain(self._settings.music)

    def close(self) -> None:
        pyglet.clock.unschedule(self._start)
        self._decoder.shutdown()
        if self._silent:
            return
        self._release_voices(float("inf"))
        if self._music:
            self._music.delete()

    def _release_voices(self, now: float) -> None:
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (self._voices[0][0] + 0.1 < now or len(self._voices) >= _MOST_VOICES):
            self._voices.pop(0)[1].delete()


def _gain(percent: int) -> float:
    """Squared, so that the steps sound about even."""
    return (percent / 100) ** 2


def _open_device() -> Any:
    """pyglet.media, which opens the device as it is imported; or None if it found none."""
    with quiet_audio_libraries():
        from pyglet import media

        driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
    pyglet_patches.keep_pitch(driver)
    pyglet_patches.recycle_buffers()
    return None if "silent" in type(driver).__module__ else media
