"""Music as an endless run of samples, decoded a little at a time. It needs no sound device."""

import numpy as np
import soundfile
from numpy.typing import NDArray


class Recording(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which makes an MP3 click."""
        return False


class Tune:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.rate: int = recording.samplerate
        self.channels: int = min(2, recording.channels)
        self._mix = _speaker_mix(recording)

    def read(self, frames: int) -> bytes:
        """16-bit samples. It goes round with no gap, and falls silent if its file can be read no more."""
        samples, filled = np.zeros((frames, self.channels), np.float32), 0
        while filled < frames and len(block := self._next(frames - filled)):
            samples[filled : filled + len(block)] = block @ self._mix
            filled += len(block)
        return bytes((np.nan_to_num(samples).clip(-1, 1) * 32767).round().astype(np.int16))

    def _next(self, most: int) -> NDArray[np.float32]:
        try:
            block: NDArray[np.float32] = self._recording.read(most, "float32", always_2d=True)
            if not len(block):
                self._recording.seek(0)
                block = self._recording.read(most, "float32", always_2d=True)
        except soundfile.SoundFileError:
            return np.zeros(0, np.float32)
        return block


def _speaker_mix(recording: Recording) -> NDArray[np.float32]:
    """The front pair keep their sides, and any other channels go to both."""
    count = recording.channels
    if count <= 2:
        return np.eye(count, dtype=np.float32)
    mix = np.full((count, 2), 0.5, np.float32)
    center_is_second = recording.format == "OGG" and count != 4
    mix[[0, 2 if center_is_second else 1]] = np.eye(2)
    return mix / np.float32(mix[:, 0].sum())
