"""What is played in a level, as a short text. Records are kept under it, so it must never change."""

import hashlib
import json
from typing import Any

from frog.content.levelfile.model import LevelFile


def fingerprint(file: LevelFile) -> str:
    text = json.dumps(_canonical(file.playing_fields()), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _canonical(value: Any) -> Any:
    """2 and 2.0 are one number, and a section that sets nothing is as good as none."""
    if isinstance(value, dict):
        return {key: each for key, item in value.items() if (each := _canonical(item)) != {}}
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    return value + 0.0 if type(value) in (int, float) else value
