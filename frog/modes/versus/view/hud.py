"""The HUD of a round: a plate for each player, and between them the clock, the speed and who is ahead."""

from collections.abc import Sequence

from frog.core.formatting import format_clock
from frog.core.game import STEP
from frog.core.geometry import WIDTH, Rgb
from frog.core.messages import shown, tr, tr_n
from frog.engine.art.palettes import in_palette, skin_color
from frog.engine.effects.easing import approach, hump
from frog.engine.mode_view import MatchState
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import hud, plates, style
from frog.engine.ui.plates import Box
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.view.alarm import draw_stone
from frog.rolling.view.player import PlayerView
from frog.rolling.view.timers import draw_timers

CLOCK_SIZE = 21
_MIDDLE = WIDTH / 2
_GAUGE_PLATE, _NAME_PLATE = 236, 304
# Out from the middle.
_NAME_X, _FACE_X, _TEXT_X, _TIMERS_X, _FIRST_TROPHY = 258, 368, 338, 398, 175
_NAME_ROOM, _TROPHIES_APART = 142, 32
_UPPER, _LOWER = hud.ROW - 10, hud.ROW + 11
_GAUGE = Box(_MIDDLE, _LOWER + 2, 192, 20)
_MOST_TIMERS = 3
_SWELL_SECONDS = 0.6
_ONE_ABOVE_THE_OTHER = 100  # Pixels across, between the frogs.


def ways_of(level: VersusLevel) -> tuple[int, int]:
    """Each player's half of the HUD: -1 is the left. Of two frogs in a column, the upper one has the left."""
    (x0, y0), (x1, y1) = level.frogs
    is_in_order = y0 < y1 if abs(x1 - x0) < _ONE_ABOVE_THE_OTHER else x0 < x1
    return (-1, 1) if is_in_order else (1, -1)


class VersusHud:
    def __init__(self, game: VersusGame, match: MatchState, players: Sequence[PlayerView]) -> None:
        self._game, self._match, self._players = game, match, players
        self._ways = ways_of(game.level)
        self._left, self._right = self._ways.index(-1), self._ways.index(1)
        self._tints = [skin_color(each.color) for each in match.contenders]
        self._wins = [each.wins for each in match.contenders]  # Before this round.
        self._share = 0.5  # Of the gauge, for the player on the left.
        self._since_decided = self._since_gear = 0.0
        self._gear = game.gear

    def update(self, seconds: float) -> None:
        game = self._game
        self._share = approach(self._share, self._lead(), 5, seconds)
        self._since_decided += seconds * bool(game.decision)
        self._since_gear = self._since_gear + seconds if game.gear == self._gear else 0
        self._gear = game.gear

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        canvas.draw_cached(hud.plate, _MIDDLE - _GAUGE_PLATE / 2, _GAUGE_PLATE)
        for player, way in enumerate(self._ways):
            contender, side = self._match.contenders[player], game.players[player]
            handicap = game.level.handicaps[player] if game.level.handicaps else 0
            stones = side.incoming
            canvas.draw_cached(_draw_name, way, shown(contender.name), contender.color, handicap, stones)
            has_won = game.decision is not None and game.decision.winner == player
            swell = _swell(canvas, self._since_decided) if has_won else 0
            canvas.draw_cached(_draw_wins, way, self._wins[player] + has_won, self._match.wins_needed, swell)
            align = LEFT if way > 0 else RIGHT
            draw_timers(
                canvas, self._players[player].timers(), _MIDDLE + way * _TIMERS_X, _MOST_TIMERS, align
            )
        # In whole pixels, so that most frames can reuse the last one's gauge.
        knot = round((self._share - 0.5) * (_GAUGE.width - 2 * _GAUGE.height))
        canvas.draw_cached(_draw_gauge, knot, self._tints[self._left], self._tints[self._right])
        swell = _swell(canvas, self._since_gear) if game.gear else 0
        canvas.draw_cached(_draw_clock, int(game.steps * STEP), game.gear + 1, swell)

    def _lead(self) -> float:
        """The rooms are squared, so that a lead of a few balls shows while both have plenty."""
        game = self._game
        if game.decision:
            return {self._left: 1, self._right: 0, None: 0.5}[game.decision.winner]
        left, right = ((game.players[player].room_left + 1) ** 2 for player in (self._left, self._right))
        return left / (left + right)


def _swell(canvas: Canvas, age: float) -> float:
    return 0 if canvas.settings.reduced_motion else round(hump(age / _SWELL_SECONDS), 1)


def _draw_name(canvas: Canvas, way: int, name: str, color: str, handicap: int, stones: int) -> None:
    """While stones are coming, the plate is lit up and counts them in place of the name."""
    box = Box(_MIDDLE + way * _NAME_X, hud.ROW, _NAME_PLATE, hud.PLATE_HEIGHT)
    plates.frame(canvas, "plate", box)
    plates.frame(canvas, in_palette("versus-enamel", "red" if stones else color), box)
    x, align, face = _MIDDLE + way * _TEXT_X, RIGHT if way > 0 else LEFT, _MIDDLE + way * _FACE_X
    if stones:
        canvas.sprite(Layer.TOP, "boss-alert", face, hud.ROW, 0.82)
        draw_stone(canvas, face, hud.ROW, 38)
        name, handicap = tr_n("{count} stone!", "{count} stones!", stones), 0
    else:
        canvas.sprite(Layer.TOP, in_palette("frog-portrait", color), face, hud.ROW - 1, 0.8)
    size = max(14, fonts.size_to_fit(name, 21 if handicap else 27, _NAME_ROOM))
    y, ink = _UPPER + 1 if handicap else hud.ROW - 1, style.GOLD if stones else style.WHITE
    canvas.text(name, x, y, size, ink, align=align, room=_NAME_ROOM)
    if handicap:
        canvas.sprite(Layer.TOP, "handicap", x - way * 11, _LOWER - 1, 0.48)
        words = tr("Handicap: {notches}", notches=handicap)
        canvas.text(words, x - way * 26, _LOWER, 15, align=align, room=_NAME_ROOM - 26)


def _draw_wins(canvas: Canvas, way: int, wins: int, needed: int, swell: float) -> None:
    for place in range(needed):
        at = _MIDDLE + way * (_FIRST_TROPHY - _TROPHIES_APART * place), hud.ROW
        if place < wins:
            canvas.sprite(Layer.TOP, "trophy", *at, 0.56 * (1 + 0.6 * swell * (place == wins - 1)))
        else:
            canvas.sprite(Layer.TOP, "trophy", *at, 0.5, color=style.INK, opacity=0.55)


def _draw_gauge(canvas: Canvas, knot: int, left: Rgb, right: Rgb) -> None:
    """Whoever has more room pushes the knot toward the other."""
    plates.frame(canvas, "bar", _GAUGE)
    for way, tint in ((-1, left), (1, right)):
        end, inner = way * _GAUGE.width / 2, knot - way * _GAUGE.height / 3
        fill = _GAUGE._replace(x=_MIDDLE + (end + inner) / 2, width=abs(end - inner))
        plates.frame(canvas, "bar-fill", fill, tint)
    canvas.sprite(Layer.TOP, "versus-notch", _MIDDLE, _GAUGE.y)
    canvas.sprite(Layer.TOP, "versus-knot", _MIDDLE + knot, _GAUGE.y)


def _draw_clock(canvas: Canvas, seconds: int, gear: int, swell: float) -> None:
    edge = _GAUGE.width / 2 - 6
    canvas.number(format_clock(seconds), _MIDDLE - edge, _UPPER, CLOCK_SIZE, align=LEFT)
    color = style.MINT if gear < 3 else style.GOLD if gear < 6 else style.ROSE
    words = tr("Speed {number}", number=gear)
    canvas.text(words, _MIDDLE + edge, _UPPER, 19, color, align=RIGHT, room=120, scale=1 + 0.3 * swell)
