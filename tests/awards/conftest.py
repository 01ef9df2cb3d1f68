from itertools import count

import pytest

from frog.awards.achievements import ACHIEVEMENTS
from frog.awards.ledger import Ledger
from frog.awards.tracker import Tracker
from frog.saves.storage import Storage


@pytest.fixture
def storage(home):
    yield (storage := Storage(home))
    storage.close()


class Watch:
    """Called with a game, it has that game's steps count in its ledger."""

    def __init__(self, ledger):
        self.ledger, self.achievements, self.earned = ledger, ACHIEVEMENTS, []

    def __call__(self, game, **setting):
        tracker, step = Tracker(game, self.ledger, setting, self.achievements), game.step
        taken = count()

        def tracked(commands=()):
            assert next(taken) < 5000, "the scenario is stuck"
            events = step(commands)
            self.earned += [each.id for event in events for each in tracker.handle(event)]
            return events

        game.step = tracked
        return game


@pytest.fixture
def watch(storage):
    return Watch(Ledger(storage))
