"""The end of a pack, with the run's statistics."""

from collections.abc import Sequence
from random import Random

from frog.content.packs.pack import Pack
from frog.core.events import Ended, Outcome
from frog.core.formatting import format_clock, format_number
from frog.core.geometry import HEIGHT, WIDTH, clamp
from frog.engine.effects.effects import FLASH, RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Choice
from frog.marbles.rules.balls import COLORS
from frog.marbles.rules.frog import Frog
from frog.marbles.view.board import AnimatedBoard
from frog.marbles.view.colors import bright
from frog.marbles.view.frog import FrogFigure
from frog.modes.loading import first_playable
from frog.saves.progress import Run
from frog.screens.dialog import ButtonScene
from frog.screens.play.music import LevelMusic
from frog.screens.scenery import dressed_like, menu_level
from frog.screens.services import Services

_X, _ROOM = 340, 520
_BURST_SECONDS = 0.3


class EndingScene(ButtonScene):
    def __init__(
        self,
        services: Services,
        pack: Pack,
        run: Run,
        stars: Sequence[int],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(services.sound, widgets.row(choices, _X, 620), choices[-1][1])
        self._title = pack.ending_title or "The end"
        self._text = pack.ending_text or f"{pack.name}, by {pack.author}".removesuffix(", by ")
        self._rows = {
            "Total score": format_number(run.total),
            "Boards won": str(run.boards_won),
            "Stars": f"{sum(stars)} of {3 * len(stars)}",
            "Time": format_clock(run.seconds),
            "Balls spat": format_number(run.shots),
            "Balls popped": format_number(run.balls_popped),
            "Best combo": f"x{run.best_combo}",
            "Coins": str(run.coins),
            "Lives lost": str(run.lives_lost),
        }
        self._effects = Effects()
        board = dressed_like(menu_level(), first_playable(reversed(pack.levels)))
        self._board = AnimatedBoard(board, self._effects)
        self._frog = FrogFigure(Frog(menu_level().frog))
        self._frog.handle(Ended(Outcome.WON))
        self._random = Random()
        self._time = self._next_burst = 0.0
        self._music = LevelMusic(services, board)
        services.sound.play("record")

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._music.update()
        if self._time > self._next_burst:
            self._next_burst += _BURST_SECONDS
            at = self._random.uniform(700, WIDTH - 60), self._random.uniform(60, HEIGHT - 60)
            color = bright(self._random.choice(COLORS))
            for spray in (FLASH, RING, STARS, STARS, STARS, TWINKLES):
                self._effects.emit(spray, *at, color, 1.5)
        for part in (self._board, self._frog, self._effects):
            part.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._board.draw(canvas)
        self._frog.draw(canvas, None, 0)
        self._effects.draw(canvas)
        plates.frame(canvas, "panel", Box(_X, HEIGHT / 2, 600, 670))
        size = max(30, fonts.size_to_fit(self._title, style.TITLE, _ROOM))
        canvas.text(self._title, _X, 96, size, style.GOLD, room=_ROOM)
        lines = fonts.balanced(self._text, style.SMALL, _ROOM, 6)
        for row, line in enumerate(lines):
            canvas.text(line, _X, 152 + 24 * row, style.SMALL, style.MINT)
        top = 184 + 24 * len(lines)
        pitch = (548 - top) / (len(self._rows) - 1)
        size = min(style.BODY, int(0.75 * pitch))
        for row, (name, value) in enumerate(self._rows.items()):
            y, opacity = top + pitch * row, clamp(self._time * 4 - row)
            canvas.text(name, _X - 200, y, size, style.MINT, align=LEFT, opacity=opacity)
            canvas.text(
                value, _X + 200, y, size, style.CREAM if row else style.GOLD, align=RIGHT, opacity=opacity
            )
        super().draw(canvas)
