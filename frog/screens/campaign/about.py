"""Who made a pack, what it says of itself, and what is wrong with it."""

from collections.abc import Iterator

from frog.content.levelfile.problems import LevelError
from frog.content.packs.pack import Pack
from frog.core.geometry import HEIGHT, WIDTH, Rgb
from frog.core.messages import filled, tr, tr_n
from frog.engine.render.canvas import Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.modes.loading import load_level
from frog.screens.dialog import ButtonScene
from frog.screens.services import Services

_WIDTH, _ROOM, _LINE, _GAP = 860, 740, 27, 16
_MOST_PROBLEMS = 2
MOST_AUTHORS = 60  # That are named.


class Authors:
    """Those of a pack's levels. They are gathered a level a frame, since a pack may have hundreds."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._unread = pack, iter(pack.levels)
        self.others: list[str] = []  # Than the pack's own.
        self.problems = [problem.briefly() for problem in pack.problems]

    def read_one(self) -> bool:
        """False once all have been read."""
        if (path := next(self._unread, None)) is None:
            return False
        try:
            if (author := load_level(path).author) not in ("", self._pack.author, *self.others):
                self.others.append(author)
        except LevelError as error:
            self.problems.append(error.problems[0].briefly())
        return True


class AboutScene(ButtonScene):
    def __init__(self, services: Services, pack: Pack) -> None:
        self._pack, self._authors = pack, Authors(pack)
        self._problems = self._authors.problems
        super().__init__(
            services.sound, widgets.row([(tr("Back"), services.stack.pop)], WIDTH / 2, 0), services.stack.pop
        )
        self._lay_out()

    def update(self, seconds: float) -> None:
        self.is_still = not self._authors.read_one()
        if not self.is_still:
            self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", self._panel)
        y, name = self._panel.y - self._panel.height / 2 + 74, self._pack.name
        canvas.text(name, WIDTH / 2, y, max(30, fonts.size_to_fit(name, 48, _ROOM)), style.GOLD, room=_ROOM)
        y += 36
        for lines, color in self._paragraphs:
            y += _GAP
            for line in lines:
                canvas.text(line, WIDTH / 2, y, style.SMALL, color)
                y += _LINE
        super().draw(canvas)

    def _lay_out(self) -> None:
        self._paragraphs = [
            (fonts.balanced(text, style.SMALL, _ROOM, most), color)
            for text, most, color in self._texts()
            if text
        ]
        height = 215 + sum(_GAP + _LINE * len(lines) for lines, _ in self._paragraphs)
        self._panel = Box(WIDTH / 2, HEIGHT / 2, _WIDTH, height)
        back = self.buttons.focused
        back.box = back.box._replace(y=HEIGHT / 2 + height / 2 - 68)

    def _texts(self) -> Iterator[tuple[str, int, Rgb]]:
        """Each with the most lines that it may take."""
        pack, others = self._pack, self._authors.others
        levels = tr_n("{count} level", "{count} levels", len(pack.levels))
        credit = tr("{name}, by {author}", name=levels, author=pack.author) if pack.author else levels
        yield credit, 1, style.CREAM
        yield pack.description, 4 if self._problems else 10, style.MINT
        if others:
            words = tr("With levels by {authors}") if pack.author else tr("Levels by {authors}")
            yield filled(words, authors=", ".join(others[:MOST_AUTHORS])), 2, style.CREAM
        for problem in self._problems[:_MOST_PROBLEMS]:
            yield problem, 2, style.ROSE
        if (more := len(self._problems) - _MOST_PROBLEMS) > 0:
            yield tr("And {more} more. The command frog check lists them.", more=more), 1, style.ROSE
