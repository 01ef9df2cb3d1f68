"""A rolling board for two, with the HUD of a match, its countdown and its stones."""

from collections.abc import Iterable, Sequence

from frog.core.events import Ended, Event, Outcome, Scored
from frog.core.game import steps
from frog.core.geometry import HUD_HEIGHT, clamp
from frog.core.messages import tr
from frog.engine.art.palettes import skin_color
from frog.engine.effects.easing import overshoot
from frog.engine.effects.labels import Face
from frog.engine.mode_view import Contender, HudState, MatchState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import hint_label
from frog.marbles.rules.balls import Color
from frog.modes.versus.painter.livery import FROG_COLORS
from frog.modes.versus.rules.events import Decided
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.view.alarm import COUNT_SIZE
from frog.modes.versus.view.cards import Cards, contender_faces, winner_faces
from frog.modes.versus.view.countdown import Countdown, round_name
from frog.modes.versus.view.hud import CLOCK_SIZE, VersusHud
from frog.modes.versus.view.stones import IncomingStones
from frog.modes.versus.view.tray import Tray
from frog.rolling.view.celebration import Celebration
from frog.rolling.view.view import RollingView

_CARDS_FADE_STEPS = steps(0.25)  # They have gone by Go.


def _shown_by_bots() -> MatchState:
    """With no rounds to win."""
    names = (tr("Bot {number}", number=number) for number in (1, 2))
    return MatchState(list(map(Contender, names, FROG_COLORS)), wins_needed=0)


class VersusView(RollingView):
    art = "ball-stone", "rubble", "puff", "versus-fuse", "versus-alarm", "versus-enamel@red", "boss-alert"
    skins = (Color.STONE,)
    figure_sizes = CLOCK_SIZE, COUNT_SIZE

    def __init__(self, game: VersusGame, hud_state: HudState) -> None:
        level, match = game.level, hud_state.match or _shown_by_bots()
        self._game, self._contenders = game, match.contenders
        colors = [each.color for each in match.contenders]
        super().__init__(level, game.players, hud_state, colors)
        self._hud = VersusHud(game, match, self._players)
        heading = round_name(match) if hud_state.match else tr("Versus")
        self._countdown = Countdown(game, heading, hud_state.title, self._effects)
        first = Tray(level, 0, colors[0], ())
        trays, tints = (
            (first, Tray(level, 1, colors[1], [first.box])),
            (skin_color(colors[0]), skin_color(colors[1])),
        )
        self._stones = [
            IncomingStones(side, player, trays[player], tints, self._effects)
            for player, side in enumerate(game.players)
        ]
        handicaps = level.handicaps or (0, 0)
        cards: list[tuple[int | None, Sequence[Face]]] = [
            (player, contender_faces(contender, handicaps[player]))
            for player, contender in enumerate(match.contenders if hud_state.match else ())
        ]
        if hud_state.hint:
            cards.append((None, hint_label(hud_state.hint, hud_state.hint_seconds, in_hud=False).faces))
        self._cards = Cards(game, cards)
        self._banner: Cards | None = None
        self._celebration: Celebration | None = None
        self._crown: Box | None = None
        self._time = self._since_decided = 0.0

    def handle(self, event: Event) -> None:
        if isinstance(event, Scored):  # Points decide nothing here, so only what earned them is named.
            self._effects.float_up(
                "", tuple(map(self._effects.label, event.bonuses)), event.x, event.y, style.GOLD
            )
        elif not isinstance(event, Ended):  # That is player 0's outcome, and comes late.
            super().handle(event)
        self._countdown.handle(event)
        for stones in self._stones:
            stones.handle(event)
        if isinstance(event, Decided):
            self._show_decision(event.winner)

    def update(self, seconds: float) -> None:
        for part in (self._hud, self._countdown, *self._stones, self._celebration):
            if part:
                part.update(seconds)
        self._time += seconds
        self._since_decided += seconds * bool(self._game.decision)
        super().update(seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        self._countdown.draw(canvas)
        if left := self._game.countdown:
            self._cards.draw(canvas, self._countdown.boxes, self._time, clamp(left / _CARDS_FADE_STEPS))
        if self._banner and self._crown and not canvas.is_under_a_dialog:
            self._banner.draw(canvas, [self._crown], self._since_decided)

    def _show_decision(self, winner: int | None) -> None:
        for player, view in enumerate(self._players):
            view.handle(Ended(Outcome.WON if player == winner else Outcome.LOST, player=player))
        if winner is None:
            self._effects.announce(tr("A draw!"), style.CREAM)
            return
        contender, side = self._contenders[winner], self._game.players[winner]
        self._crown = Box(side.frog.x, max(HUD_HEIGHT + 24, side.frog.y - 90), 70, 60)
        self._banner = Cards(self._game, [(winner, winner_faces(contender))])
        self._celebration = Celebration(self._effects, [(side.chain.track, max(0, side.chain.front))])

    def _draw_on_board(self, canvas: Canvas) -> None:
        for stones in self._stones:
            stones.draw(canvas)
        if crown := self._crown:
            size = 1 if canvas.settings.reduced_motion else overshoot(self._since_decided / 0.4)
            y = crown.y + 3 * canvas.flicker(self._since_decided * 4)
            canvas.sprite(Layer.TOP, "glow", crown.x, y, 1.8 * size, color=style.GOLD, opacity=0.4, glow=True)
            canvas.sprite(Layer.TOP, "crown", crown.x, y, 1.5 * size)

    def _draw_hud(self, canvas: Canvas) -> None:
        self._hud.draw(canvas)

    def _more_to_keep_clear(self, seconds: float) -> Iterable[Box]:
        return [
            *self._countdown.keep_clear(),
            *(box for _, box in (self._banner.placed if self._banner else ())),
            *([self._crown] if self._crown else ()),
            *(box for each in self._stones for box in each.keep_clear(seconds)),
        ]
