"""The statistics, a row for each. Ids are in the saves, so they must not change."""

from dataclasses import dataclass
from typing import NamedTuple

from frog.awards.ledger import Ledger
from frog.awards.patterns import Moment, When, at_least
from frog.core.game import STEP
from frog.core.messages import tr
from frog.modes import dash


@dataclass(frozen=True)
class Statistic:
    """It counts its events, unless it names a fact to add up, or to keep the best of."""

    id: str
    label: str
    when: When
    sum_of: str = ""
    best_of: str = ""

    def count(self, moment: Moment, ledger: Ledger) -> None:
        if self.best_of:
            ledger.offer(self.id, moment.amount(self.best_of))
        else:
            ledger.add(self.id, moment.amount(self.sum_of) if self.sum_of else 1)


class Group(NamedTuple):
    title: str
    icon: str
    statistics: tuple[Statistic, ...]


BALLS_POPPED = Statistic("balls_popped", tr("Balls popped"), When("popped"), sum_of="balls")

GROUPS = (
    Group(
        tr("Marbles"),
        "medal-cluster",
        (
            Statistic("shots", tr("Shots"), When("fired")),
            BALLS_POPPED,
            Statistic("biggest_match", tr("Biggest match"), When("popped", by=None), best_of="balls"),
            Statistic("best_combo", tr("Best combo"), When("scored"), best_of="bonus__combo"),
            Statistic("gap_pops", tr("Pops through gaps"), When("scored", bonus__gap=at_least(1))),
            Statistic("bank_pops", tr("Pops off a bank"), When("scored", bonus__bank=at_least(1))),
        ),
    ),
    Group(
        tr("Adventure"),
        "medal-lick",
        (
            Statistic("wins", tr("Boards won"), When("ended", outcome="won", puzzle=False)),
            Statistic("swallowed", tr("Chains swallowed"), When("doomed")),
            Statistic("coins", tr("Coins"), When("coin_taken")),
            Statistic("power_ups", tr("Power-ups set off"), When("power_fired")),
            Statistic("licks", tr("Balls licked"), When("plucked")),
            Statistic("hops", tr("Hops"), When("hopped")),
        ),
    ),
    Group(
        tr("Bosses"),
        "heron-face",
        (
            Statistic("fights", tr("Fights"), When("boss_entered")),
            Statistic("bosses", tr("Bosses beaten"), When("boss_beaten")),
            Statistic("boss_hits", tr("Hits"), When("boss_hit")),
            Statistic("hearts", tr("Hearts taken"), When("boss_hit", lost_a_heart=True)),
            Statistic("attacks_stopped", tr("Attacks stopped"), When("attack_stopped")),
            Statistic("attacks_suffered", tr("Attacks suffered"), When("attack_landed", has_struck=True)),
        ),
    ),
    Group(
        tr("More ways"),
        "calendar",
        (
            Statistic("puzzles_solved", tr("Puzzles solved"), When("ended", outcome="won", puzzle=True)),
            Statistic("daily_wins", tr("Daily boards won"), When("ended", outcome="won", is_daily=True)),
            Statistic("challenges", tr("Challenges played"), When("ended", variant="challenge")),
            Statistic(
                "best_challenge", tr("Best Challenge"), When("ended", variant="challenge"), best_of="score"
            ),
            Statistic("best_endless", tr("Best Endless"), When("ended", variant="endless"), best_of="score"),
            Statistic(
                "iron_boards", tr("Iron Frog boards won"), When("ended", outcome="won", iron_board=bool)
            ),
        ),
    ),
    Group(
        tr("Snack Dash"),
        "food-1",
        (
            Statistic("snacks", tr("Snacks eaten"), When("ate")),
            Statistic("most_snacks", tr("Most in a round"), When("ate"), best_of="crossings"),
            Statistic("jars", tr("Jars of peanut butter"), When("jar_taken")),
            Statistic("dash_points", tr("Points"), When("scored", mode=dash.MODE.id), sum_of="points"),
            Statistic("rounds", tr("Rounds survived"), When("ended", mode=dash.MODE.id, outcome="time_up")),
            Statistic("caught", tr("Caught by a cat"), When("ended", mode=dash.MODE.id, outcome="lost")),
        ),
    ),
)
STATISTICS = [statistic for group in GROUPS for statistic in group.statistics]


def count_steps(ledger: Ledger, mode: str, steps: int) -> None:
    ledger.add(f"steps/{mode}", steps)


def seconds_played(ledger: Ledger, mode: str) -> float:
    return ledger[f"steps/{mode}"] * STEP
