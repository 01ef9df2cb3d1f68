"""The panel's last page: what the bots make of the level, or for a puzzle, the solver."""

from collections.abc import Callable, Iterator
from functools import partial

from frog.core.bots import BOT_NAMES, BOT_SKILLS
from frog.core.formatting import format_clock, format_number
from frog.core.geometry import Rgb
from frog.core.level import Level
from frog.core.messages import arranged, capitalized, filled, tr, tr_n
from frog.engine.render.canvas import RIGHT, Canvas
from frog.engine.ui import plates, style
from frog.modes.solver import SEED
from frog.screens.editor import widgets
from frog.screens.editor.panel import rows
from frog.screens.editor.panel.rows import LEFT_END, RIGHT_END, Row, Workbench
from frog.screens.editor.widgets import DIM, FINE, Chip, Key, Widget, span
from frog.screens.play.request import PlayRequest
from frog.tools import solving
from frog.tools.editing import solution, verdict
from frog.tools.editing.solution import Move, Solution
from frog.tools.editing.verdict import GAMES, Verdict
from frog.tools.playtest import Report

_SPACE = Row(8, lambda _y: [])
_RIGHT = RIGHT_END + 4
_ABOUT_BOTS = tr("Three bots play {games} games each: a novice, a casual player and an expert.", games=GAMES)
_ABOUT_RIVALS = tr(
    "Three bots play {games} rounds each against their equals. On a fair board each frog wins about half.",
    games=GAMES,
)
_ABOUT_SOLVER = tr("This is a puzzle. The solver finds the fewest shots that clear it, and shows each one.")


class VerdictPage:
    def __init__(self, bench: Workbench, watch: Callable[[PlayRequest], None]) -> None:
        self._bench, self._draft, self._watch = bench, bench.draft, watch
        self._job: Verdict | Solution | None = None
        self._move = 0
        self._judged: tuple[Level | None, bool] = None, False  # A level, and whether it is a puzzle.

    @property
    def running(self) -> bool:
        return bool(self._job and self._job.running)

    @property
    def state(self) -> object:
        """The page looks the same for as long as this is."""
        return self._job and (self._job.running, self._job.progress)

    @property
    def move(self) -> Move | None:
        """That of the solver's answer which is to be shown on the board."""
        job = self._job
        return job.moves[self._move] if isinstance(job, Solution) and job.moves and self._is_current else None

    def start(self) -> None:
        self.stop()
        job = Solution if self._is_puzzle else Verdict
        self._job = job(self._draft.text, self._draft.path) if self._draft.inspection.level else None
        self._move = 0

    def stop(self) -> None:
        if self._job and self._job.running:
            self._job.stop()

    def update(self) -> None:
        if self._job and self._is_current:
            self._job.update()
        else:
            self.stop()

    def rows(self) -> Iterator[Row]:
        yield _SPACE
        if not self._draft.inspection.level:
            yield from _saying(tr("The level can't be played yet:"), style.CREAM)
            for finding in self._draft.inspection.findings[:5]:
                yield from (*rows.words(finding.message, style.ROSE), _SPACE)
            return
        yield from (Row(44, self._starter), _SPACE)
        job = self._job if isinstance(self._job, Solution) == self._is_puzzle else None
        if not job:
            about_bots = _ABOUT_RIVALS if self._draft.has_two_sides else _ABOUT_BOTS
            yield from _saying(_ABOUT_SOLVER if self._is_puzzle else about_bots, style.MINT)
        elif not self._is_current:
            yield from _saying(tr("The level has changed since it was tested."), style.ROSE)
        if not self._is_puzzle:
            yield from self._bot_rows(job if isinstance(job, Verdict) else None)
        elif isinstance(job, Solution) and self._is_current:
            yield from self._solver_rows(job)

    @property
    def _is_current(self) -> bool:
        return bool(self._job and self._job.text == self._draft.text)

    @property
    def _is_puzzle(self) -> bool:
        if self._judged[0] is not self._draft.level:
            self._judged = self._draft.level, solution.is_puzzle(self._draft.level)
        return self._judged[1]

    def _starter(self, y: float) -> list[Widget]:
        label = tr("Stop") if self.running else tr("Solve it") if self._is_puzzle else tr("Ask the bots")
        action, box = self.stop if self.running else self.start, span(LEFT_END, _RIGHT, y, 40)
        return [Key(label, action, box, size=18, icon="bot", lit=not self.running)]

    def _watch_key(self, request: PlayRequest, y: float) -> list[Widget]:
        box = span(_RIGHT - 86, _RIGHT, y)
        return [Key(tr("Watch"), partial(self._watch, request), box, size=FINE, icon="play")]

    def _solver_rows(self, job: Solution) -> Iterator[Row]:
        if job.running:
            waited = tr(
                "{seconds} s of {total}",
                seconds=round(job.progress * solution.SECONDS),
                total=solution.SECONDS,
            )
            yield Row(24, partial(_bar, job.progress, waited))
            return
        if not (answer := job.answer):
            yield from _saying(tr("Stopped early."), DIM)
            return
        words = solving.verdict(answer)
        yield from _saying(
            arranged("{verdict}.", verdict=capitalized(words)), style.GOLD if answer.solvable else style.ROSE
        )
        if answer.shots and not answer.doubt:
            limit = tr_n("Allow only {count} shot", "Allow only {count} shots", answer.shots)
            yield from self._offer(job, "shot_limit", answer.shots, limit)
        elif (shots := solution.shots_of(job.moves)) and shots != self._draft.file.shots:
            yield from _key_rows(tr("Deal just the balls that it used"), partial(self._deal_only, shots))
        if job.moves:
            request = PlayRequest(self._draft.path, self._draft.level, SEED, "solver", script=answer.commands)
            yield rows.heading(tr("The way"), beside=partial(self._watch_key, request))
            yield from (Row(rows.ROW, partial(self._move_row, *each)) for each in enumerate(job.moves))

    def _deal_only(self, shots: str) -> None:
        """A limit by itself would hold only for the solver's deal."""
        self._draft.put(("shots",), shots, gesture := object())
        self._draft.put(("shot_limit",), len(shots), gesture)
        self.start()

    def _move_row(self, index: int, move: Move, y: float) -> list[Widget]:
        def show() -> None:
            self._move = index

        def draw_ball(canvas: Canvas) -> None:
            widgets.draw_ball(canvas, move.ball.letter if move.ball else "_", LEFT_END + 13, y, 24)

        chip = Chip(
            arranged("{number}. {move}", number=index + 1, move=move.words),
            show,
            span(LEFT_END + 32, _RIGHT, y, 28),
            lit=index == self._move,
        )
        return [widgets.drawing(span(LEFT_END, LEFT_END + 26, y), draw_ball), chip]

    def _bot_rows(self, job: Verdict | None) -> Iterator[Row]:
        if job and job.running:
            total = GAMES * len(BOT_SKILLS)
            played = tr("{number} of {total} games", number=round(job.progress * total), total=total)
            yield from (Row(24, partial(_bar, job.progress, played)), _SPACE)
        elif job and self._is_current and job.progress < 1:
            yield from _saying(tr("Stopped early."), DIM)
        elif job and self._is_current:
            yield from _saying(verdict.summary(job.reports), style.GOLD)
            field, value = verdict.stars_field(self._draft.file, job.reports)
            if value:
                figures = ", ".join(map(str, value)) if isinstance(value, tuple) else format_clock(value)
                words = tr("Set par to {value}") if field == "par" else tr("Set targets to {value}")
                yield from self._offer(job, field, value, filled(words, value=figures))
        for bot in BOT_SKILLS:
            request = PlayRequest(self._draft.path, self._draft.level, bot=bot)
            yield rows.heading(BOT_NAMES[bot], beside=partial(self._watch_key, request))
            yield from _report_rows(job.reports.get(bot) if job else None)

    def _offer(self, job: Verdict | Solution, field: str, value: object, words: str) -> Iterator[Row]:
        """To set a field from what was found. That leaves the finding true."""

        def take() -> None:
            if self._bench.attempt(None, partial(self._draft.put, (field,), value)):
                job.text = self._draft.text

        if self._draft.value((field,)) != value:
            yield from _key_rows(words, take)


def _saying(words: str, color: Rgb) -> list[Row]:
    return [*rows.words(words, color, size=15), _SPACE]


def _key_rows(words: str, action: Callable[[], None]) -> list[Row]:
    return [Row(34, lambda y: [Key(words, action, span(LEFT_END, _RIGHT, y, 32), size=15)]), _SPACE]


def _report_rows(report: Report | None) -> Iterator[Row]:
    if not report:
        yield from _saying(tr("No games yet."), DIM)
        return
    if report.rival:
        tally = tr("{first} to {second}", first=report.wins, second=report.losses)
        yield Row(26, partial(_bar, 0.5 if report.win_rate is None else report.win_rate, tally))
        words = tr(
            "{time} a round. Draws: {draws}", time=format_clock(report.median_seconds), draws=report.draws
        )
        yield from _saying(words, style.CREAM)
        return
    if report.win_rate is not None:
        wins = round(report.win_rate * report.games)
        tally = tr("Won {number} of {total}", number=wins, total=report.games)
        yield Row(26, partial(_bar, report.win_rate, tally))
    time, score = format_clock(report.median_seconds), format_number(round(report.median_score))
    yield from _saying(tr("{time} a game, {score} points", time=time, score=score), style.CREAM)


def _bar(filled: float, words: str, y: float) -> list[Widget]:
    box = span(LEFT_END, _RIGHT - 122, y, 18)

    def paint(canvas: Canvas) -> None:
        plates.bar(canvas, box, filled, style.LEAF)

    return [
        widgets.drawing(box, paint),
        widgets.label(words, span(_RIGHT - 118, _RIGHT, y), size=15, align=RIGHT),
    ]
