"""Sound files as pyglet's sources. soundfile decodes them, since pyglet has no Ogg decoder of its own."""

from pathlib import Path
from typing import Any

import soundfile
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticSource, StreamingSource


class _Recording(StreamingSource):
    audio_format: Any

    def __init__(self, path: Path) -> None:
        samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        self.audio_format = AudioFormat(samples.shape[1], 16, rate)
        self._samples: bytes = samples.tobytes()
        self._position = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(num_bytes)
        return AudioData(data, len(data)) if data else None

    def _read(self, most: int) -> bytes:
        piece = self._samples[self._position : self._position + most]
        self._position += len(piece)
        return piece


class MusicLoop(_Recording):
    """Rewinds itself, because Player.loop leaves a short silence at the seam."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = b""
        while len(data) < num_bytes:
            data += self._read(num_bytes - len(data))
            self._position %= len(self._samples)
        return AudioData(data, len(data))


def load_cue(path: Path) -> StaticSource:
    """It can be played by many voices at once."""
    return StaticSource(_Recording(path))
