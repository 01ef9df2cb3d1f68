"""Pictures and tunes for the tests."""

import io
import struct
import zlib

import numpy as np
import soundfile
from PIL import Image

from tests.scenario import adventure_fields, write_level

PINK = 230, 40, 160


def encoded(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def plain_picture(color=PINK):
    return encoded(Image.new("RGB", (64, 36), color))


def noise(kind):
    return encoded(Image.fromarray(np.random.default_rng(1).integers(0, 255, (200, 300, 3), np.uint8)), kind)


def claiming(width, height):
    """A small PNG whose header gives another size."""
    data = plain_picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def tone(seconds=1.0, rate=22050, channels=1):
    return np.tile(0.5 * np.sin(np.arange(round(seconds * rate))[:, None] * 2 * np.pi * 440 / rate), channels)


def recorded(samples, kind="WAV", rate=22050, subtype=None):
    soundfile.write(data := io.BytesIO(), samples, rate, subtype, format=kind)
    return data.getvalue()


def level_with(folder, fields=None, **files):
    """Each of `files` is a field, and the bytes of the file that it names."""
    folder.mkdir(parents=True, exist_ok=True)
    names = {field: {"background": "sky.png", "music": "tune.ogg"}[field] for field in files}
    for field, data in files.items():
        (folder / names[field]).write_bytes(data)
    return write_level(folder, (fields or adventure_fields("RB")) | names, "brook.json")
