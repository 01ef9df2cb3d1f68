"""A level's music: an Ogg, an MP3 or a WAV."""

import io
import re
from typing import IO

import soundfile

from frog.content.archives import DAMAGE
from frog.content.media.assets import damaged, reading, refusal, too_large
from frog.core.level import Asset, AssetError
from frog.engine.audio.tune import Recording, Tune

MAX_SECONDS = 600
MAX_BYTES = 200_000_000
# Ten minutes of Ogg or MP3 at the highest quality. Finding the length of one reads all of it.
MAX_COMPRESSED_BYTES = 40_000_000
MAX_CHANNELS = 8
MAX_RATE = 192_000

_SIGNATURE = re.compile(rb"OggS|RIFF....WAVE|\xff[\xe0-\xff]", re.DOTALL)
_STATES_ITS_LENGTH = re.compile(rb"\xff.{,40}(Xing|Info)", re.DOTALL)  # An MP3's first frame may.
# The bytes in a second, and in all.
_WAV_SIZES = re.compile(rb"RIFF(?>.*?fmt ).{12}(....).*?data(....)", re.DOTALL)
_OTHER_KIND = "is not an Ogg, an MP3 or a WAV, whatever its name says; save it as one"
_SHORTEST = 0.02  # Seconds.
_SLACK = 0.25  # Seconds. An MP3's encoder pads it.
_HEAD = 1 << 16  # Bytes.
_UNKNOWN_SIZE = 0x7FFF_0000  # A WAV that was written to a pipe claims about this much, or more.


def check_tune(asset: Asset, thorough: bool) -> None:
    """Only a thorough check decodes it. Raises AssetError."""
    with reading(asset, MAX_BYTES) as stream, stream:
        recording = _recording(asset, stream)
        try:
            while thorough and len(recording.read(1 << 16, "int16")):
                pass
        except soundfile.SoundFileError:
            raise damaged(asset) from None


def open_tune(asset: Asset) -> Tune:
    """It may take a second for a long one in a zip. Raises AssetError."""
    with reading(asset, MAX_BYTES) as stream:
        return Tune(_recording(asset, stream))


def _recording(asset: Asset, stream: IO[bytes]) -> Recording:
    head = _head(stream)
    if not _SIGNATURE.match(head):  # libsndfile reads twenty other formats, which no stranger's file reaches.
        raise refusal(asset, _OTHER_KIND)
    size = asset.stamp[0] if asset.stamp else 0
    if head.startswith(b"RIFF"):
        _check_wav(head, size, asset)
    elif size > MAX_COMPRESSED_BYTES:
        raise too_large(asset, MAX_COMPRESSED_BYTES)
    try:
        recording = Recording(_Unfailing(stream))
        # Either is the sign of an Ogg that was cut short.
        if recording.frames >= 2**62 or "lacks an end-of-stream" in recording.extra_info:
            raise damaged(asset)
        _check_limits(recording, asset)
        if _STATES_ITS_LENGTH.match(head) and _ends_early(recording):
            raise damaged(asset)
    except soundfile.SoundFileError:
        raise damaged(asset) from None
    return recording


def _head(stream: IO[bytes]) -> bytes:
    """The first bytes after any ID3 tags, whose length is written seven bits to the byte."""
    start = 0
    for _ in range(4):
        stream.seek(start)
        if not (head := stream.read(_HEAD)).startswith(b"ID3"):
            break
        start += 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:10])))
    stream.seek(0)
    return head


def _check_wav(head: bytes, size: int, asset: Asset) -> None:
    """libsndfile would first seek to its end, which in a zip unpacks all of it, and not mind a lost end."""
    if sizes := _WAV_SIZES.match(head):
        per_second, stated = (int.from_bytes(number, "little") for number in sizes.groups())
        stated = size - sizes.end() if stated >= _UNKNOWN_SIZE else stated
        if per_second and stated / per_second > MAX_SECONDS + _SLACK:
            raise _too_long(asset, stated / per_second)
        if stated > size:
            raise damaged(asset)


def _too_long(asset: Asset, seconds: float) -> AssetError:
    length = "{}:{:02}".format(*divmod(max(round(seconds), MAX_SECONDS + 1), 60))
    return refusal(asset, f"lasts {length}, over the limit of {MAX_SECONDS // 60} minutes; shorten it")


def _check_limits(recording: Recording, asset: Asset) -> None:
    seconds = recording.frames / recording.samplerate
    if seconds > MAX_SECONDS + _SLACK * (recording.format == "MP3"):
        raise _too_long(asset, seconds)
    if seconds < _SHORTEST:
        raise refusal(asset, "holds no sound; save it again")
    if recording.channels > MAX_CHANNELS:
        raise refusal(asset, f"has more channels than the limit of {MAX_CHANNELS}; mix it down to stereo")
    if recording.samplerate > MAX_RATE:
        raise refusal(asset, f"has a sample rate over the limit of {MAX_RATE:,} Hz; resample it")


def _ends_early(recording: Recording) -> bool:
    """For an MP3 that states its length. That of any other is only a guess."""
    recording.seek(max(0, recording.frames - round(_SLACK * recording.samplerate)))
    is_silent = not len(recording.read(1))
    recording.seek(0)
    return is_silent


class _Unfailing:
    """A file that ends where it can't be read, since libsndfile's callbacks can pass on no exception."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.tell = stream.tell

    def read(self, size: int) -> bytes:
        try:
            return self._stream.read(size)
        except (OSError, *DAMAGE):
            return b""

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        try:
            return self._stream.seek(offset, whence)
        except (OSError, ValueError, *DAMAGE):
            return self.tell()
