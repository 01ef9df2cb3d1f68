"""A scene of the story: the frog, perhaps a boss, and a few lines."""

from collections.abc import Callable, Hashable, Sequence

from frog.content.packs.pack import Line
from frog.core.geometry import WIDTH
from frog.core.messages import tr
from frog.engine.effects.easing import ease_out, hump
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.screens.campaign import figures, speech
from frog.screens.campaign.journey.painting import Sight
from frog.screens.campaign.journey.places import Land
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.dialog import ButtonScene
from frog.screens.play.music import LevelMusic
from frog.screens.services import Services

_FROG_X, _BOSS_X, _FLOOR, _NAME_Y = 340, 940, 420, 606
_ENTRANCE_SECONDS = 0.5
_TALK_PACE = 38  # Characters a second, for which the speaker is seen to talk.
_LISTENING, _UNREAD = (190, 190, 200), (70, 80, 110)


class StoryScene(ButtonScene):
    """A click anywhere goes on to the next line, and Esc skips the rest."""

    def __init__(
        self,
        services: Services,
        land: Land,
        lines: Sequence[Line],
        is_won: bool,
        then: Callable[[], None],
        has_boss: bool = True,
    ) -> None:
        self._services, self._lines, self._is_won, self._then = services, lines, is_won, then
        self._boss = land.boss if has_boss else None
        self._frog_x = _FROG_X if self._boss else WIDTH / 2
        stage = self._frog_x, _FLOOR + 52, 140
        self._sight = Sight(theme=land.look.theme, background=land.look.background, stage=stage)
        self._scenery, self._music = Scenery(services.notify), LevelMusic(services, land.look)
        self._line, self._time, self._spoken_at = 0, 0.0, 0.0
        self._is_on_a_button = False
        buttons = [
            Button(tr("Next"), self._next, Box(WIDTH / 2 + 84, 672, 220, 70)),
            Button(tr("Skip"), then, Box(WIDTH / 2 - 112, 672, 164, 70), 24),
        ]
        super().__init__(services.sound, buttons, back=then)
        if self._boss:
            services.sound.play(self._boss.hurt_sound if is_won else self._boss.entrance_sound)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._music.update()

    def draw(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas, [(self._sight, 0)], self._time)
        line, age = self._lines[self._line], self._time - self._spoken_at
        away = 0 if canvas.settings.reduced_motion else 1 - ease_out(self._time / _ENTRANCE_SECONDS)
        lift = 0 if canvas.settings.reduced_motion else 16 * hump(age / 0.28)
        is_frog = line.who == "frog"
        at = self._frog_x, _FLOOR + 16 - lift * is_frog
        figures.draw_frog(canvas, at, 1.2, self._time, is_frog and age < len(line.says) / _TALK_PACE)
        speaker_x = self._frog_x if is_frog else None
        if boss := self._boss:
            is_boss = line.who == "boss"
            at = _BOSS_X + 520 * away, _FLOOR - 14 - lift * is_boss
            mood: figures.Mood = "beaten" if self._is_won else "fierce"
            figures.draw_boss(canvas, boss, at, 1.2, self._time, mood, _LISTENING if is_frog else style.WHITE)
            speech.draw_name(canvas, boss, _BOSS_X, _NAME_Y)
            speaker_x = _BOSS_X if is_boss else speaker_x
        if speaker_x is None:
            speech.draw_narration(canvas, line.says, 130, age)
        else:
            speech.draw_bubble(
                canvas, line.says, (speaker_x, 310 if is_frog else 232), 1 if is_frog else -1, age
            )
        plates.frame(canvas, "card-badge", Box(WIDTH / 2, 620, 22 * len(self._lines) + 42, 32))
        for index in range(len(self._lines)):
            x = WIDTH / 2 + 22 * (index - (len(self._lines) - 1) / 2)
            tint = style.WHITE if index <= self._line else _UNREAD
            canvas.sprite(Layer.TOP, "map-bead", x, 619, 1.1, color=tint)
        super().draw(canvas)

    def point(self, x: float, y: float) -> None:
        self._is_on_a_button = any(button.contains(x, y) for button in self.buttons.buttons)
        super().point(x, y)

    def action_down(self, action: Hashable) -> None:
        if action is Action.CLICK and not self._is_on_a_button:
            self._next()
        else:
            super().action_down(action)

    def _next(self) -> None:
        if self._line + 1 == len(self._lines):
            self._then()
            return
        self._line, self._spoken_at = self._line + 1, self._time
        if self._lines[self._line].who == "frog":
            self._services.sound.play("croak")
