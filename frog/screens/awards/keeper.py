"""The listener that turns a player's own game into statistics and achievements."""

from collections.abc import Mapping

from frog.awards.achievements import Achievement
from frog.awards.ledger import Ledger
from frog.awards.tracker import Tracker
from frog.core.events import Event
from frog.core.game import Game
from frog.core.state import FLAG, PART, Kept
from frog.engine.attempt import Listener
from frog.screens.awards.toasts import Toasts
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services

_FLUSH_SECONDS = 5.0


class AwardKeeper(Listener):
    """A game that sets no records counts for nothing here, and nor does one from the moment it is slowed."""

    kept_as = "awards"
    kept = Kept(counts=FLAG.at("_counts"), tracker=PART.at("_tracker"))

    def __init__(
        self,
        services: Services,
        request: PlayRequest,
        game: Game,
        toasts: Toasts,
        setting: Mapping[str, object],
    ) -> None:
        self.earned: list[Achievement] = []
        self._settings, self._toasts = services.settings, toasts
        self._ledger = Ledger(services.storage)
        self._tracker = Tracker(game, self._ledger, {"puzzle": game.is_puzzle, **setting})
        self._counts = request.sets_records
        self._since_flush = 0.0

    def handle(self, event: Event) -> None:
        if not self._still_counts():
            return
        earned = self._tracker.handle(event)
        self.earned += earned
        for achievement in earned:
            self._toasts.add(achievement)
        if earned:
            self._flush()

    def update(self, seconds: float) -> None:
        self._since_flush += seconds
        if self._still_counts() and self._since_flush > _FLUSH_SECONDS:
            self._flush()

    def stop(self) -> None:
        if self._counts:
            self._flush()

    def _still_counts(self) -> bool:
        self._counts &= self._settings.speed == 100
        return self._counts

    def _flush(self) -> None:
        self._since_flush = 0
        self._tracker.count_time()
        self._ledger.flush()
