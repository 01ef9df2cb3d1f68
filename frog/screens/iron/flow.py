"""Playing Iron Frog's boards in turn. A board that has been begun can only be played out, or given up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frog.core.events import Doomed, Ended, Event, Outcome
from frog.core.game import Game
from frog.core.messages import tr
from frog.core.skill import Skill
from frog.engine.attempt import Listener
from frog.engine.mode_view import HudState
from frog.engine.ui.widgets import Choice
from frog.screens.campaign.flow import CampaignFlow
from frog.screens.iron.ending import IronEndingScene
from frog.screens.iron.ladder import LadderCallbacks, LadderScene
from frog.screens.iron.progress import IronProgress, IronRun
from frog.screens.play.kept import KeptGames, OpenedGame, Origin
from frog.screens.play.request import PlayRequest, request_for, request_to_continue
from frog.screens.play.session import Session

_ORIGIN = Origin("iron", "iron")


class IronFlow:
    def __init__(self, campaign: CampaignFlow) -> None:
        self.campaign, self.services = campaign, campaign.services
        self.progress = IronProgress(campaign.pack, self.services.storage)
        self._kept_games = KeptGames(self.services.storage, self.services.notify)

    def show_ladder(self, has_advanced: bool = False) -> None:
        callbacks = LadderCallbacks(self.play, self.give_up, self.campaign.to_map)
        self.services.stack.leave(partial(LadderScene, self.campaign, self.progress, callbacks, has_advanced))

    def play(self) -> None:
        """The run that is under way, from where it was left; or else a new one, at the campaign's skill."""
        run = self.progress.run
        if run and (kept := self._kept_games.at(_ORIGIN.slot)):
            if opened := self._kept_games.open(kept):
                self.resume(opened)
            return
        run = run or IronRun(skill=self.campaign.skill.value)
        if request := request_for(self.progress.boards[run.boards_won], self.services.notify):
            self._kept_games.drop(_ORIGIN.slot)
            self.progress.save(run)
            IronSession(self, replace(request, level=request.level.played_as(Skill(run.skill))), run).start()

    def resume(self, opened: OpenedGame) -> None:
        """Another open game may have ended its run, or moved it on."""
        if (run := self.progress.run) and run.boards_won == opened.kept.run.boards_won:
            run.shots, run.balls_popped = opened.kept.run.shots, opened.kept.run.balls_popped
            run.best_combo, run.coins = opened.kept.run.best_combo, opened.kept.run.coins
            IronSession(self, request_to_continue(opened), run).resume(opened)
        else:
            self._kept_games.drop(_ORIGIN.slot)
            self.show_ladder()

    def give_up(self) -> None:
        self._kept_games.drop(_ORIGIN.slot)
        self.progress.give_up()

    def end(self, run: IronRun) -> None:
        choices = [(tr("Map"), self.campaign.to_map), (tr("Menu"), self.services.to_menu)]
        self.services.stack.go(partial(IronEndingScene, self.campaign, run, choices))


class IronSession(Session):
    can_restart = False

    def __init__(self, flow: IronFlow, request: PlayRequest, run: IronRun) -> None:
        self._flow, self._run = flow, run
        self._number, self._boards = run.boards_won + 1, len(flow.progress.boards)
        following = flow.progress.boards[min(self._number, self._boards - 1)]
        super().__init__(flow.services, request, run, flow.campaign.pack.level_id(following))
        self.origin = _ORIGIN

    def ways_out(self) -> list[Choice]:
        return [(tr("Iron Frog"), self._flow.show_ladder), self.way_back]

    def praise(self) -> str:
        return tr("{number} of {total} won!", number=self._number, total=self._boards)

    def after_a_win(self) -> list[Choice]:
        if self._number == self._boards:
            return [(tr("The end"), partial(self._flow.end, self._run))]
        return [(tr("Onward"), partial(self._flow.show_ladder, has_advanced=True)), self.way_back]

    def after_a_loss(self, game: Game, retry: Choice) -> list[Choice]:
        return [
            (tr("New run"), self._flow.show_ladder),
            (tr("Map"), self._flow.campaign.to_map),
            self.way_back,
        ]

    def award_facts(self) -> dict[str, object]:
        return {} if self._run.was_slowed else {"iron_board": self._number}

    def new_hud_state(self, game: Game) -> HudState:
        title = tr("Iron Frog {number} of {total}", number=self._number, total=self._boards)
        return replace(super().new_hud_state(game), title=title, hint="", lives=1, has_one_life=True)

    def more_listeners(self, game: Game) -> Sequence[Listener]:
        return [_IronKeeper(self._flow, self._run, game)]


class _IronKeeper(Listener):
    """It comes after the RunKeeper, which has by then counted the win or the loss."""

    def __init__(self, flow: IronFlow, run: IronRun, game: Game) -> None:
        self._progress, self._settings = flow.progress, flow.services.settings
        self._run, self._game = run, game

    def handle(self, event: Event) -> None:
        if isinstance(event, Doomed):
            self._progress.save(self._run, self._game.score)
        elif event == Ended(Outcome.WON):
            self._progress.save(self._run)

    def update(self, seconds: float) -> None:
        is_decided = self._game.outcome or self._game.doomed
        if self._settings.speed < 100 and not (self._run.was_slowed or is_decided):
            self._run.was_slowed = True
            self._progress.save(self._run)
