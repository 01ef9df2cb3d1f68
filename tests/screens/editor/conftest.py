import pytest

from tests.editor import BEND, Author
from tests.scenario import adventure_fields, write_level


@pytest.fixture
def author(player):
    return Author(player)


@pytest.fixture
def draft(player, author, tmp_path, monkeypatch):
    player.exits = []
    monkeypatch.setattr("pyglet.app.event_loop.exit", lambda: player.exits.append(True))
    return author.open(write_level(tmp_path, adventure_fields("RYB", points=BEND, smooth=True)))
