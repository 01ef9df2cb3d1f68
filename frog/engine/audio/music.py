"""Music that loops without a gap."""

from pathlib import Path
from typing import Any

import soundfile
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource


class MusicLoop(StreamingSource):
    """Rewinds itself, because Player.loop leaves a short silence at the seam."""

    audio_format: Any

    def __init__(self, path: Path) -> None:
        samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        self.audio_format = AudioFormat(samples.shape[1], 16, rate)
        self._samples: bytes = samples.tobytes()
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
