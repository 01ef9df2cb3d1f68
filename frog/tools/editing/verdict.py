"""Bots play a draft in other processes, while the editor goes on."""

import math
from functools import lru_cache
from multiprocessing.pool import AsyncResult
from pathlib import Path

from frog.content.levelfile.document import Document
from frog.content.levelfile.model import LevelFile
from frog.core.bots import BOT_SKILLS, CASUAL, EXPERT, NOVICE
from frog.core.game import steps
from frog.core.level import Level
from frog.core.messages import filled, tr
from frog.modes import mode_of
from frog.modes.loading import level_from
from frog.tools import playtest
from frog.tools.playtest import Played, Report

GAMES = 6  # For each bot.
_LONG_ENOUGH = 300  # Seconds. A game that can't be won is stopped here, as it may never end.
_MOST_LUCK = 2.5  # Standard deviations, between two frogs' wins.
_GOOD_ROUND = 90, 180  # Seconds.


class Verdict:
    """It starts at once, and its reports fill in as games end. Call `stop` when it is no longer wanted."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self._path = text, path
        self.reports: dict[str, Report] = {}
        self._played: dict[str, list[Played]] = {bot: [] for bot in BOT_SKILLS}
        self._pool = playtest.worker_pool(GAMES * len(BOT_SKILLS), spare_cores=1)
        self._waiting: list[tuple[str, AsyncResult[Played]]] = [
            (bot, self._pool.apply_async(_play, (text, str(path), bot, seed)))
            for seed in range(1, GAMES + 1)
            for bot in BOT_SKILLS
        ]

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    @property
    def progress(self) -> float:
        return sum(map(len, self._played.values())) / (GAMES * len(BOT_SKILLS))

    def update(self) -> None:
        for bot, game in [each for each in self._waiting if each[1].ready()]:
            self._waiting.remove((bot, game))
            self._played[bot].append(game.get())
            self.reports[bot] = playtest.report_of(self._path, bot, self._played[bot])
            if not self._waiting:
                self.stop()

    def stop(self) -> None:
        self._waiting = []
        self._pool.terminate()


def summary(reports: dict[str, Report]) -> str:
    novice, casual, expert = (reports[skill.name] for skill in (NOVICE, CASUAL, EXPERT))
    if casual.rival:
        return _fairness(reports)
    if novice.win_rate is None or casual.win_rate is None or expert.win_rate is None:
        return _endurance(novice, casual)
    if not expert.win_rate and not casual.win_rate:
        return tr("Too hard: no bot won. Slow it down, or use fewer colors.")
    if casual.win_rate < 0.5:
        return tr("Hard: the casual bot loses more than it wins.")
    if novice.win_rate < 0.5:
        return tr("Fair: the casual bot wins, but the novice mostly loses.")
    return tr("Easy: even the novice bot mostly wins.")


def stars_field(file: LevelFile, reports: dict[str, Report]) -> tuple[str, tuple[int, ...] | int | None]:
    """The field that the level's stars go by, and what the bots suggest for it, if anything."""
    if not type(file).model_fields.keys() & {"par", "targets"}:
        return "", None
    if "targets" not in type(file).model_fields:
        casual = reports[CASUAL.name]
        return "par", 5 * math.ceil(casual.median_seconds / 5) if (casual.win_rate or 0) > 0.5 else None
    rising = [0]
    for report in sorted(reports.values(), key=lambda report: report.median_score):
        score = max(report.median_score, 2 * rising[-1] if _never_ends(report) else 0)
        rising.append(max(rising[-1] + 10, int(float(f"{score:.2g}"))))
    return "targets", tuple(rising[1:])


def _fairness(reports: dict[str, Report]) -> str:
    first, second = sum(each.wins for each in reports.values()), sum(each.losses for each in reports.values())
    seconds = reports[CASUAL.name].median_seconds
    if abs(first - second) > _MOST_LUCK * math.sqrt(first + second):
        words = tr("Uneven: the frogs won {first} and {second}. Try Copy a side.")
    elif seconds < _GOOD_ROUND[0]:
        words = tr(
            "The frogs won {first} and {second}, but rounds are short. Slow it down, or lengthen the tracks."
        )
    elif seconds > _GOOD_ROUND[1]:
        words = tr("The frogs won {first} and {second}, but rounds are long. Speed it up, or add a color.")
    else:
        words = tr("The frogs won {first} and {second}, which luck can explain. Rounds are a good length.")
    return filled(words, first=first, second=second)


def _endurance(novice: Report, casual: Report) -> str:
    if _never_ends(casual):
        return tr(
            "It may never end: the casual bot lasts over {minutes} minutes. Quicken the tick.",
            minutes=_LONG_ENOUGH // 60,
        )
    if novice.median_seconds >= 120:
        return tr("Gentle: the novice bot lasts two minutes or more.")
    return (
        tr("Brisk, for a new player.")
        if novice.median_seconds >= 45
        else tr("Hard: the novice bot is soon out.")
    )


def _never_ends(report: Report) -> bool:
    return report.median_seconds >= _LONG_ENOUGH


@lru_cache(maxsize=1)
def _level(text: str, file: str) -> Level:
    return level_from(Document(text, file))


def _play(text: str, file: str, bot: str, seed: int) -> Played:
    level = _level(text, file)
    longest = playtest.LONGEST_GAME if mode_of(level).can_be_won else steps(_LONG_ENOUGH)
    return playtest.play(level, bot, seed, longest)
