"""Keeps an attempt in the saves as it is played, so that it can be continued."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from frog.core.events import Doomed, Ended, Event
from frog.core.game import Game
from frog.core.state import StateError, dump_state, load_state
from frog.engine.attempt import Listener
from frog.engine.mode_view import HudState
from frog.marbles.rules.events import Fired
from frog.modes.saved import can_be_saved, save_game
from frog.saves.progress import Run
from frog.screens.play.kept import KeptGame, KeptGames, Origin
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services

KEEP_SECONDS = 4.0


class GameKeeper(Listener):
    def __init__(
        self,
        services: Services,
        request: PlayRequest,
        origin: Origin,
        run: Run,
        game: Game,
        hud_state: HudState,
        listeners: Sequence[Listener],
    ) -> None:
        self._storage, self._games = services.storage, KeptGames(services.storage, services.notify)
        self._origin, self._title, self._key = origin, hud_state.title, request.level_key
        self._run, self._game = run, game
        self._listeners = [listener for listener in listeners if listener.kept_as]
        self._has_the_slot = hud_state.is_continued
        self._has_fired = self._is_over = False
        self._since_kept = 0.0

    def handle(self, event: Event) -> None:
        """An end empties the slot whichever game is in it, or that game could bring a lost life back."""
        if isinstance(event, Doomed | Ended) and not self._is_over:
            self._has_the_slot = True
            self.abandon()
        self._has_fired |= isinstance(event, Fired)

    def update(self, seconds: float) -> None:
        self._since_kept += seconds
        # While the file takes nothing, these would only pile up.
        if self._since_kept >= KEEP_SECONDS and self._storage.settled and not self._storage.error:
            self.keep()

    def stop(self) -> None:
        """A game that was started by mistake, and left at once, does not cost the one that was kept."""
        if self._has_the_slot or self._has_fired or not self._games.has(self._origin.slot):
            self.keep()

    def keep(self) -> None:
        self._since_kept = 0
        if self._is_over or not (self._game.steps and can_be_saved(self._game)):
            return
        self._has_the_slot = True
        listeners = {listener.kept_as: dump_state(listener) for listener in self._listeners}
        game = save_game(self._game)
        self._games.keep(KeptGame(self._origin, self._title, self._key, self._run, game, listeners))

    def abandon(self) -> None:
        """There is to be no going back to this attempt."""
        if self._has_the_slot and not self._is_over:
            self._games.drop(self._origin.slot)
        self._is_over = True


def restore_listeners(listeners: Sequence[Listener], states: Mapping[str, Any]) -> None:
    """What a listener kept is not worth a game, so one that can't be read is passed over."""
    for listener in listeners:
        if listener.kept_as:
            with suppress(StateError):
                load_state(listener, states.get(listener.kept_as, {}))
