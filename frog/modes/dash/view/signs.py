"""What the player is told: the controls, the hint, each new stage and the last seconds.

The middle of the lawn is never free of cats for long, so these lie on it, and the cats run over them.
"""

from frog.core.events import Event, Hardened, Outcome
from frog.core.geometry import WIDTH
from frog.core.messages import filled, tr, tr_n
from frog.engine.effects.labels import Label, Labels
from frog.engine.effects.words import Line, Words
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.engine.ui.plates import Box
from frog.engine.ui.tips import ControlsCard, hint_label
from frog.modes.dash.rules.events import Ate, CountedDown, Leapt
from frog.modes.dash.rules.game import URGENT_SECONDS, DashGame
from frog.modes.dash.view.clearance import frog_box

# Each line lies between two lanes, where a passing cat hides the least of it.
_ONE_LINE, _TWO_LINES = (WIDTH / 2, 328), (WIDTH / 2, 360)
_CONTROLS_NEAR, _HINT_NEAR = (WIDTH / 2 + 10, 456), (WIDTH / 2 - 10, 328)
_CHANGE_WORDS = {
    "more_cats": tr("More cats!"),
    "faster": tr("Faster!"),
    "lanes_close": tr("Lanes close!"),
    "lanes_open": tr("Lanes open!"),
    "lanes_change": tr("Lanes change!"),
}
_CONTROLS = (
    tr("Leap across with {fire}."),
    tr("Snacks pay {food}, jars {bonus}. Don't touch a cat!"),
)
_HURRY, _TIME = tr("{seconds} seconds!", seconds=URGENT_SECONDS), tr("Time!")
_COUNT_FROM, _COUNT_SIZE = 5, 96

WORDS = (  # For the warm-up.
    *((words, style.TITLE) for words in (*_CHANGE_WORDS.values(), _HURRY, _TIME)),
    *((str(left), _COUNT_SIZE) for left in range(1, _COUNT_FROM + 1)),
)


class Signs:
    def __init__(self, game: DashGame, hud_state: HudState) -> None:
        self._game = game
        self._labels = Labels(self._keep_clear)
        points = {"food": game.level.food_points, "bonus": game.level.bonus_points}
        lines = [filled(line, **points) for line in _CONTROLS]
        self._controls = ControlsCard(lines, _CONTROLS_NEAR, self._labels, hud_state.spell_out)
        self._hint = (
            hint_label(hud_state.hint, hud_state.hint_seconds, _HINT_NEAR, in_hud=False)
            if hud_state.hint
            else None
        )
        if hud_state.teach:
            self._controls.show()
        if self._hint:
            self._labels.add(self._hint)

    @property
    def boxes(self) -> list[Box]:
        return [placed.box for placed in self._labels.placed]

    def handle(self, event: Event) -> None:
        match event:
            case Leapt() if self._hint:
                self._hint.dismiss()
            case Ate():
                self._controls.dismiss()
            case Hardened(changes):
                words = [_CHANGE_WORDS[change] for change in changes[-2:]]
                words = words or [
                    tr_n("{count} second left", "{count} seconds left", round(self._game.stage.seconds_left))
                ]
                self._show([Line(line, style.TITLE, style.GOLD) for line in words], 2)
            case CountedDown():
                self._count(round(self._game.seconds_left))

    def end(self) -> None:
        self._controls.dismiss()
        self._labels = Labels(self._keep_clear)
        if self._game.outcome is Outcome.TIME_UP:
            self._show([Line(_TIME, style.TITLE, style.GOLD)], 1.4)

    def update(self, seconds: float) -> None:
        self._controls.update()
        self._labels.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._labels.draw(canvas)

    def _count(self, left: int) -> None:
        if left == URGENT_SECONDS:
            self._show([Line(_HURRY, style.TITLE, style.ROSE)], 1.6)
        elif left <= _COUNT_FROM:
            self._show([Line(str(left), _COUNT_SIZE, style.ROSE)], 0.85)

    def _show(self, lines: list[Line], seconds: float) -> None:
        near = _ONE_LINE if len(lines) == 1 else _TWO_LINES
        self._labels.add(Label([Words(lines)], near, seconds, patience=seconds))

    def _keep_clear(self, seconds: float) -> list[Box]:
        """A card in the frog's way would look like a wall."""
        return [] if self._game.started else [frog_box(self._game, seconds)]
