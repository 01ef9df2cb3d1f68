"""Music that loops without a gap."""

import wave
from pathlib import Path
from typing import Any

from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource


class EndlessWave(StreamingSource):
    """Rewinds itself, because Player.loop leaves a short silence at the seam."""

    audio_format: Any

    def __init__(self, path: Path) -> None:
        with wave.open(str(path)) as file:
            self.audio_format = AudioFormat(file.getnchannels(), 8 * file.getsampwidth(), file.getframerate())
            self._samples = file.readframes(file.getnframes())
        self._position = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = b""
        while len(data) < num_bytes:
            piece = self._samples[self._position : self._position + num_bytes - len(data)]
            self._position = (self._position + len(piece)) % len(self._samples)
            data += piece
        return AudioData(data, len(data))
