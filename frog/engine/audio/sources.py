"""Sound files as pyglet's sources. soundfile decodes them, since pyglet has no Ogg decoder of its own."""

from pathlib import Path
from typing import Any

import soundfile
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticSource, StreamingSource

from frog.engine.audio.tune import Tune


class _Cue(StreamingSource):
    audio_format: Any

    def __init__(self, path: Path) -> None:
        samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        self.audio_format = AudioFormat(samples.shape[1], 16, rate)
        self._samples: bytes = samples.tobytes()

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data, self._samples = self._samples[:num_bytes], self._samples[num_bytes:]
        return AudioData(data, len(data)) if data else None


class MusicLoop(StreamingSource):
    """The tune rewinds itself, because Player.loop leaves a short silence at the seam."""

    audio_format: Any

    def __init__(self, tune: Tune) -> None:
        self._tune = tune
        self.audio_format = AudioFormat(tune.channels, 16, tune.rate)

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = self._tune.read(num_bytes // self.audio_format.bytes_per_frame)
        return AudioData(data, len(data))


def load_cue(path: Path) -> StaticSource:
    """It can be played by many voices at once."""
    return StaticSource(_Cue(path))
