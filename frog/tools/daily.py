"""The daily board. It depends on nothing but the date, so it is the same on every machine."""

import json
from datetime import date

from frog.content.levelfile.document import Document
from frog.content.themes import theme_names
from frog.modes import DEFAULT_MODE
from frog.system import paths

_DIFFICULTIES = 2, 3, 4, 4, 5, 5, 6  # From Monday.


def difficulty_on(day: date) -> int:
    return _DIFFICULTIES[day.weekday()]


def theme_on(day: date) -> str:
    """They come in turn. There is one fewer than a week has days, so each meets every difficulty."""
    themes = sorted(theme_names("channel"))
    return themes[day.toordinal() % len(themes)]


def board_of(day: date) -> Document:
    """No file is written. Its name serves for messages and for the crash log."""
    from frog.tools.generator import generate  # Late, so that the calendar opens at once.

    fields = generate(DEFAULT_MODE.id, day.toordinal(), difficulty_on(day), theme_on(day))
    return Document(json.dumps(fields), str(paths.home() / "daily" / f"{day}.json"))
