"""From the calendar into a day's board, and back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from frog.core.events import Ended, Event, Outcome
from frog.core.game import Game
from frog.core.level import Level
from frog.core.messages import tr
from frog.engine.attempt import Listener
from frog.engine.mode_view import HudState
from frog.engine.ui.widgets import Choice
from frog.screens.daily import diary
from frog.screens.daily.boards import DailyBoards
from frog.screens.daily.calendar import CalendarCallbacks, CalendarScene
from frog.screens.daily.diary import Diary
from frog.screens.play.kept import KeptGame, KeptGames, OpenedGame, Origin
from frog.screens.play.request import PlayRequest, request_to_continue
from frog.screens.play.session import Session
from frog.screens.services import Services

_SLOT = _WAY = "daily"


class DailyFlow:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._boards, self._kept_games = DailyBoards(), KeptGames(services.storage, services.notify)

    def show_calendar(self, day: date | None = None) -> None:
        callbacks = CalendarCallbacks(self.play, self._kept_day, self._continue_kept)
        self.services.stack.leave(partial(CalendarScene, self.services, self._boards, callbacks, day))

    def play(self, day: date, level: Level) -> None:
        path = Path(level.source.file if level.source else "")
        DailySession(self, PlayRequest(path, level, known_key=diary.key_of(day)), day).start()

    def resume(self, opened: OpenedGame) -> bool:
        """False if it doesn't say which day it is of."""
        if day := _day_of(opened.kept):
            DailySession(self, request_to_continue(opened), day).resume(opened)
        return day is not None

    def _kept_day(self) -> date | None:
        return _day_of(kept) if (kept := self._kept_games.at(_SLOT)) else None

    def _continue_kept(self) -> None:
        if (kept := self._kept_games.at(_SLOT)) and (opened := self._kept_games.open(kept)):
            self.resume(opened)


def _day_of(kept: KeptGame) -> date | None:
    try:
        return date.fromisoformat(str(kept.origin.notes.get("day")))
    except ValueError:
        return None


class DailySession(Session):
    """It has no lives. An attempt is on time if it is begun, or continued, on the board's own day."""

    def __init__(self, flow: DailyFlow, request: PlayRequest, day: date) -> None:
        super().__init__(flow.services, request)
        self._flow, self._day = flow, day
        self.origin = Origin(_SLOT, _WAY, {"day": str(day)})

    def ways_out(self) -> list[Choice]:
        return [(tr("Calendar"), partial(self._flow.show_calendar, self._day)), self.way_back]

    def after_a_win(self) -> list[Choice]:
        calendar, menu = self.ways_out()
        return [calendar, (tr("Play again"), self.start_over), menu]

    def award_facts(self) -> dict[str, object]:
        return {"is_daily": True, "daily": str(self._day) if self._day == diary.today() else ""}

    def new_hud_state(self, game: Game) -> HudState:
        return replace(
            super().new_hud_state(game), title=tr("Daily: {name}", name=game.level.name), lives=None
        )

    def more_listeners(self, game: Game) -> Sequence[Listener]:
        return [_OnTimeKeeper(self.services, self._day)] if self._day == diary.today() else []


class _OnTimeKeeper(Listener):
    def __init__(self, services: Services, day: date) -> None:
        self._storage, self._day = services.storage, day

    def handle(self, event: Event) -> None:
        if event == Ended(Outcome.WON):
            Diary(self._storage).note_won_on_time(self._day)
