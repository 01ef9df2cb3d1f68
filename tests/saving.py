"""Saving a game and restoring it, and comparing everything in the two that come of it."""

import json
from collections import deque
from enum import Enum
from random import Random
from types import MethodType

import numpy as np

from frog.core.level import Level
from frog.core.state import kept_by
from frog.marbles.rules.barriers import Barriers
from frog.marbles.rules.colliders import Colliders
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track
from frog.modes.saved import SavedGame, save_game

_FIXED_BY_THE_LEVEL = Level, Course, Track, Barriers, Colliders


def restored(game):
    return SavedGame.read(json.loads(json.dumps(save_game(game), allow_nan=False))).start()


def differences(one, other):
    """The paths to every attribute that differs, whether or not its class says that it is kept."""
    found, partners = [], ({}, {})

    def compare(a, b, path):
        if isinstance(a, Enum | type) or a is None:
            same = a is b
        elif isinstance(a, str | int | float | np.generic):
            same = a == b
        elif type(a) is not type(b):
            same = False
        elif isinstance(a, dict):
            same = True
            compare(list(a.items()), list(b.items()), path)
        elif isinstance(a, list | tuple | deque):
            same = len(a) == len(b)
            for index, pair in enumerate(zip(a, b, strict=False)):
                compare(*pair, f"{path}[{index}]")
        elif isinstance(a, MethodType):
            same = a.__func__ is b.__func__
            compare(a.__self__, b.__self__, path)
        elif id(a) in partners[0] or id(b) in partners[1]:  # What is shared in one is shared in the other.
            same = partners[0].get(id(a)) is b and partners[1].get(id(b)) is a
        else:
            partners[0][id(a)], partners[1][id(b)] = b, a
            same = not isinstance(a, Random) or a.getstate() == b.getstate()
            for name in sorted(_attributes(a) | _attributes(b)):
                compare(getattr(a, name, None), getattr(b, name, None), f"{path}.{name}")
        if not same:
            found.append(path)

    compare(one, other, "game")
    return found


def _attributes(thing):
    if isinstance(thing, _FIXED_BY_THE_LEVEL):
        return set()
    names = set(thing.__slots__ if hasattr(thing, "__slots__") and thing.__slots__ else vars(thing))
    return names - {attribute for _, attribute, _ in kept_by(type(thing), kept=False)}
