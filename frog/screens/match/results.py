"""What is shown after each round, and at the end of a match."""

from collections.abc import Callable, Hashable, Sequence

from pyglet.window import key

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.art import palettes
from frog.engine.effects.easing import overshoot
from frog.engine.input.bindings import Key
from frog.engine.input.devices import shared_menus
from frog.engine.mode_view import MatchState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.stack import Scene
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.modes.frontend import Ending
from frog.screens.dialog import ButtonScene
from frog.screens.play.firing_guard import FiringGuard
from frog.screens.play.results import Shortcut
from frog.screens.services import Services

_X, _WIDTH, _ROOM = WIDTH / 2, 800, 700
_ROUND_SECONDS = 4.0
_PIP_AT = 0.6  # When the new pip lands.


class Scoreboard:
    """The top of either result: who won, both frogs, the rounds that each has, and how the last one went."""

    def __init__(
        self, services: Services, match: MatchState, winner: int | None, ending: Ending, is_over: bool
    ) -> None:
        self._rows = ending.rows
        self._sound, self._match, self._winner, self._is_over = services.sound, match, winner, is_over

    @property
    def _title(self) -> str:
        if self._winner is None:
            return tr("A draw!")
        name = self._match.contenders[self._winner].name
        if self._is_over:
            return tr("{name} wins the match!", name=name)
        return tr("{name} takes round {number}", name=name, number=self._match.round)

    def sound(self, before: float, age: float) -> None:
        if self._winner is not None and before < _PIP_AT <= age:
            self._sound.play("record" if self._is_over else "star")

    def draw(self, canvas: Canvas, panel: Box, age: float) -> None:
        panel = panel._replace(y=panel.y - HEIGHT * (1 - overshoot(age / 0.45)))
        plates.frame(canvas, "panel", panel)
        top, title = panel.y - panel.height / 2, self._title
        canvas.fitted_text(title, _X, top + 70, 48, style.GOLD, room=_ROOM)
        plates.frame(canvas, "card-well", Box(_X, top + 244, _ROOM, 268), opacity=0.6)
        first, second = self._match.contenders
        canvas.text(f"{first.wins} : {second.wins}", _X, top + 160, style.TITLE)
        for row, (label, value) in enumerate(self._rows):
            canvas.text(label, _X, top + 212 + 50 * row, 16, style.MINT, room=230)
            canvas.text(value, _X, top + 234 + 50 * row, 22, room=120)
        for player in range(2):
            self._draw_contender(canvas, player, top, age)

    def _draw_contender(self, canvas: Canvas, player: int, top: float, age: float) -> None:
        contender, side, has_won = self._match.contenders[player], 1 if player else -1, player == self._winner
        x, y, tint = _X + 205 * side, top + 220, palettes.skin_color(contender.color)
        has_lost = not has_won and self._winner is not None
        if has_won:
            canvas.sprite(Layer.TOP, "glow", x, y, 4, color=style.GOLD, opacity=0.55, glow=True)
            y -= 9 * abs(canvas.flicker(age * 5))
        art = palettes.in_palette("story-frog-talking" if has_won else "story-frog", contender.color)
        size, shade = (0.66, (175, 175, 185)) if has_lost else (0.8, style.WHITE)
        canvas.sprite(Layer.TOP, art, x, y + 13 * has_lost, size, stretch=(-side, 1), color=shade)
        if has_won and self._is_over:
            canvas.sprite(Layer.TOP, "crown", x, y - 82, 1.2 * overshoot((age - _PIP_AT) / 0.3))
        canvas.fitted_text(contender.name, x, top + 314, 26, tint, room=270)
        for pip in range(self._match.wins_needed):
            at = x + 44 * (pip - (self._match.wins_needed - 1) / 2), top + 351
            canvas.sprite(Layer.TOP, "trophy", *at, 0.56, color=style.MUTED, opacity=0.25)
            is_new = has_won and pip == contender.wins - 1
            if pip < contender.wins and (grown := overshoot((age - _PIP_AT) / 0.3) if is_new else 1) > 0.01:
                canvas.sprite(Layer.TOP, "trophy", *at, 0.56 * grown, angle=1 - grown)


class RoundResultScene(Scene):
    """It moves on by itself, or at any press once the firing has stopped."""

    freezes_what_is_below = False
    _PANEL = Box(_X, HEIGHT / 2 + 20, _WIDTH, 486)

    def __init__(
        self,
        services: Services,
        match: MatchState,
        winner: int | None,
        ending: Ending,
        idle: float,
        go_on: Callable[[], None],
    ) -> None:
        self._scoreboard, self._guard = Scoreboard(services, match, winner, ending, False), FiringGuard(idle)
        self._go_on = go_on
        self._next = ending.cause or tr("Round {number} is next", number=match.round + 1)

    def update(self, seconds: float) -> None:
        self._scoreboard.sound(self._guard.age, self._guard.age + seconds)
        self._guard.age += seconds
        if self._guard.age > _ROUND_SECONDS:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        self._scoreboard.draw(canvas, self._PANEL, age := self._guard.age)
        if age > _PIP_AT:
            canvas.text(self._next, _X, 541, 22, style.MINT, room=_ROOM)
            filled = round((age - _PIP_AT) / (_ROUND_SECONDS - _PIP_AT), 2)
            plates.bar(canvas, Box(_X, 573, 360, 18), filled)

    def action_down(self, action: Hashable) -> None:
        if self._guard.allows_press():
            self._go_on()


class MatchResultScene(ButtonScene):
    """Esc chooses the last. A gamepad's B does too, so the buttons wait for the firing to stop."""

    freezes_what_is_below = False
    _PANEL = Box(_X, HEIGHT / 2 + 10, _WIDTH, 570)

    def __init__(
        self,
        services: Services,
        match: MatchState,
        winner: int,
        ending: Ending,
        idle: float,
        choices: Sequence[Choice],
        watch: Callable[[], None],
    ) -> None:
        self._scoreboard, self._guard = Scoreboard(services, match, winner, ending, True), FiringGuard(idle)
        self._watch = watch
        others = widgets.row([*choices[1:], (tr("Watch again"), watch)], _X, 582, 238)
        for button in others:
            button.size = 22
        super().__init__(
            services.sound, [Button(*choices[0], Box(_X, 512, 380, 80), 34), *others], choices[-1][1]
        )
        self.bindings = shared_menus().extended({Shortcut.WATCH: [Key(key.F5)]})

    def update(self, seconds: float) -> None:
        self._scoreboard.sound(self._guard.age, self._guard.age + seconds)
        self._guard.age += seconds

    def draw(self, canvas: Canvas) -> None:
        self._scoreboard.draw(canvas, self._PANEL, self._guard.age)
        if self._guard.is_ready:
            super().draw(canvas)
        elif advice := self._guard.advice:
            canvas.text(advice, _X, 540, 22, style.MINT)

    def action_down(self, action: Hashable) -> None:
        if not self._guard.allows_press():
            return
        if action is Shortcut.WATCH:
            self._watch()
        else:
            super().action_down(action)
