"""Follows one attempt's events, and enters what they count for in the ledger."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from frog.awards.achievements import ACHIEVEMENTS, Achievement
from frog.awards.conditions import Notes
from frog.awards.ledger import Ledger
from frog.awards.patterns import Moment
from frog.awards.statistics import STATISTICS, Statistic, count_steps
from frog.core.events import Event
from frog.core.game import Game
from frog.core.state import COUNT, TEXT, Kept, MapOf


class Tracker:
    kept = Kept(notes=MapOf(TEXT, MapOf(TEXT, COUNT), into=partial(defaultdict, dict)))

    def __init__(
        self,
        game: Game,
        ledger: Ledger,
        setting: Mapping[str, object],
        achievements: Sequence[Achievement] = ACHIEVEMENTS,
    ) -> None:
        """`setting` has the facts that neither the game nor its level knows."""
        self.notes: defaultdict[str, Notes] = defaultdict(dict)  # By achievement.
        self._game, self._ledger, self._setting = game, ledger, {"puzzle": False, **setting}
        self._counted_steps = game.steps
        # By the kind of event, so that most events cost next to nothing.
        self._statistics: defaultdict[str, list[Statistic]] = defaultdict(list)
        self._achievements: defaultdict[str, list[Achievement]] = defaultdict(list)
        for statistic in STATISTICS:
            self._statistics[statistic.when.kind].append(statistic)
        for achievement in achievements:
            if self._setting["puzzle"] and not achievement.in_puzzles:
                continue
            for kind in achievement.condition.kinds:
                self._achievements[kind].append(achievement)

    def handle(self, event: Event) -> list[Achievement]:
        """Gives the achievements that this event has earned."""
        moment = Moment(event, self._game, self._setting)
        for statistic in self._statistics[event.kind]:
            if statistic.when.matches(moment):
                statistic.count(moment, self._ledger)
        return [each for each in self._achievements[event.kind] if self._earns(each, moment)]

    def count_time(self) -> None:
        count_steps(self._ledger, self._game.level.mode, self._game.steps - self._counted_steps)
        self._counted_steps = self._game.steps

    def _earns(self, achievement: Achievement, moment: Moment) -> bool:
        ledger, condition, notes = self._ledger, achievement.condition, self.notes[achievement.id]
        if ledger.earned_at(achievement.id):
            return False
        condition.notice(moment, notes)
        if not condition.when.matches(moment):
            return False
        ledger.offer(achievement.best_key, progress := condition.advance(moment, notes, ledger))
        if progress >= condition.goal:
            ledger.earn(achievement.id)
        return progress >= condition.goal
