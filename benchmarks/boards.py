"""Levels made to be measured."""

import json
import math
from random import Random

from frog.content.levelfile.document import Document
from frog.core.level import Level
from frog.modes.loading import level_from


def crowded(balls: int, size: float = 40) -> Level:
    """A spiral with this many balls rolling on it. It has room for 140 of size 40, or 3,000 of 12."""
    turns = 190 / size / (1.9 if size > 30 else 1.02)
    parts = [step / (16 * turns) for step in range(int(16 * turns) + 1)]
    points = [
        [
            640 + (620 - 280 * part) * _squared(math.cos(math.tau * turns * part)),
            385 + (315 - 215 * part) * _squared(math.sin(math.tau * turns * part)),
        ]
        for part in parts
    ]
    track = {"points": points, "opening": "".join(Random(1).choices("RYBG", k=balls))}
    fields = {"mode": "adventure", "frog": [640, 385], "ball_size": size, "goal": 10**6, "tracks": [track]}
    return level_from(Document(json.dumps(fields), f"{balls} balls.json"))


def one_track(**track: object) -> str:
    return json.dumps({"mode": "adventure", "frog": [640, 380], "tracks": [track]})


def _squared(value: float) -> float:
    """Applied to a sine and a cosine, it makes their circle squarer."""
    return math.copysign(math.pow(abs(value), 0.7), value)
