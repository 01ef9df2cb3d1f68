"""A match: round after round at one level, until somebody has won two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from frog.core.bots import BOT_SKILLS
from frog.core.game import Game, Hold
from frog.core.geometry import Rgb
from frog.core.messages import tr
from frog.engine.art import palettes
from frog.engine.attempt import Attempt, CommandLog, Listener
from frog.engine.mode_view import Contender, HudState, MatchState
from frog.engine.stack import Scene
from frog.engine.ui.widgets import Choice
from frog.modes import new_bot
from frog.modes.frontend import Ending
from frog.screens.match.pauses import GiveUpQuestion
from frog.screens.match.reminders import controls_on
from frog.screens.match.results import MatchResultScene, RoundResultScene
from frog.screens.match.scene import RoundScene, SeatInput
from frog.screens.match.seats import Seating
from frog.screens.play.player_input import PlayerInput
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import Review
from frog.screens.play.scene import Exits
from frog.screens.play.session import Session
from frog.screens.services import Services

_COUNTDOWN = 3


class MatchSession(Session):
    scene_class = RoundScene

    def __init__(
        self, services: Services, request: PlayRequest, seating: Seating, to_lobby: Callable[[], None] | None
    ) -> None:
        level = replace(
            request.level,
            handicaps=tuple(seat.handicap for seat in seating.seats),
            frog_colors=tuple(seating.color_of(seat, services.storage.player) for seat in seating.seats),
        )
        super().__init__(services, replace(request, level=level))
        self._seating, self._to_lobby = seating, to_lobby
        self.winners: list[int | None] = []  # Of each round so far. A draw has none.

    def start(self) -> None:
        self.winners = []
        super().start()

    def ways_out(self) -> list[Choice]:
        return [*([(tr("Players and board"), self._to_lobby)] if self._to_lobby else []), self.way_back]

    def next_seed(self) -> int:
        """With a seed given, the match is the same each time, and its rounds still differ."""
        return super().next_seed() + len(self.winners)

    def new_hud_state(self, game: Game) -> HudState:
        contenders = self._contenders()
        for contender, seat, player in zip(contenders, self._seating.seats, game.players, strict=True):
            if seat.device:
                contender.controls = controls_on(player, seat.device, self.services.keymap)
        match = MatchState(contenders, round=1 + sum(contender.wins for contender in contenders))
        level, spell_out = self.request.level, self.services.spell_out
        hint = "" if self._attempts else spell_out(level.hint)
        return HudState(level.name, hint, spell_out=spell_out, match=match)

    def new_exits(self, game: Game, ending_scene: Callable[[Ending, float], Scene]) -> Exits:
        """They ask first, once there is something to lose. An author who is trying a board has nothing."""

        def ask(way_out: Choice) -> None:
            if self._to_lobby and (game.steps or self.winners):
                self.services.stack.push(GiveUpQuestion(self.services, way_out))
            else:
                way_out[1]()

        ways_out = [(way_out[0], partial(ask, way_out)) for way_out in self.ways_out()]
        return Exits(partial(ask, (tr("Restart"), self.start)), self.start_over, ways_out, ending_scene)

    def new_attempt(self, game: Game, listeners: Sequence[Listener], seed: int, log: CommandLog) -> Attempt:
        seats = enumerate(self._seating.seats)
        bots = [
            new_bot(game, BOT_SKILLS[seat.bot], seed, player) for player, seat in seats if not seat.device
        ]
        attempt = Attempt(game, listeners, log=log, bots=bots)
        attempt.send(Hold(_COUNTDOWN))
        return attempt

    def new_inputs(self, game: Game) -> Sequence[PlayerInput]:
        inputs = []
        for player, contender in enumerate(self._contenders()):
            if self._seating.seats[player].device:
                controls = self._mode.frontend.controls(game.players[player])
                controls.tint = _lightened(palettes.skin_color(contender.color))
                inputs.append(SeatInput(controls, player, self._seating, contender))
        return inputs

    def ending_scene(
        self, game: Game, hud_state: HudState, review: Review, ending: Ending, idle: float
    ) -> Scene:
        assert hud_state.match
        self.winners.append(winner := game.winner)
        match = replace(hud_state.match, contenders=self._contenders())
        if winner is None or match.contenders[winner].wins < match.wins_needed:
            return RoundResultScene(self.services, match, winner, ending, idle, self._next_round)
        choices = [(tr("Rematch"), self.start), *self.ways_out()]
        return MatchResultScene(self.services, match, winner, ending, idle, choices, review.watch)

    def _next_round(self) -> None:
        self.request = replace(self.request, trial=False)  # Only the first round follows a reload.
        super().start()

    def _contenders(self) -> list[Contender]:
        seating, player = self._seating, self.services.storage.player
        return [
            Contender(
                seating.name_of(seat, player),
                seating.color_of(seat, player),
                self.winners.count(place),
                is_bot=not seat.device,
            )
            for place, seat in enumerate(seating.seats)
        ]


def _lightened(color: Rgb) -> Rgb:
    """So that a reticle shows on a dark board, and on its own player's curb."""
    red, green, blue = (round((part + 255) / 2) for part in color)
    return red, green, blue
