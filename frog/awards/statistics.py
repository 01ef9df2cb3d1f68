"""The statistics, a row for each. Ids are in the saves, so they must not change."""

from dataclasses import dataclass
from typing import NamedTuple

from frog.awards.ledger import Ledger
from frog.awards.patterns import Moment, When, at_least
from frog.core.game import STEP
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


BALLS_POPPED = Statistic("balls_popped", "Balls popped", When("popped"), sum_of="balls")

GROUPS = (
    Group(
        "Marbles",
        "medal-cluster",
        (
            Statistic("shots", "Shots", When("fired")),
            BALLS_POPPED,
            Statistic("biggest_match", "Biggest match", When("popped", by=None), best_of="balls"),
            Statistic("best_combo", "Best combo", When("scored"), best_of="bonus__combo"),
            Statistic("gap_pops", "Pops through gaps", When("scored", bonus__gap=at_least(1))),
            Statistic("bank_pops", "Pops off a bank", When("scored", bonus__bank=at_least(1))),
        ),
    ),
    Group(
        "Adventure",
        "medal-lick",
        (
            Statistic("wins", "Boards won", When("ended", outcome="won")),
            Statistic("swallowed", "Chains swallowed", When("doomed")),
            Statistic("coins", "Coins", When("coin_taken")),
            Statistic("power_ups", "Power-ups set off", When("power_fired")),
            Statistic("licks", "Balls licked", When("plucked")),
            Statistic("hops", "Hops", When("hopped")),
        ),
    ),
    Group(
        "Bosses",
        "heron-face",
        (
            Statistic("fights", "Fights", When("boss_entered")),
            Statistic("bosses", "Bosses beaten", When("boss_beaten")),
            Statistic("boss_hits", "Hits", When("boss_hit")),
            Statistic("hearts", "Hearts taken", When("boss_hit", lost_a_heart=True)),
            Statistic("attacks_stopped", "Attacks stopped", When("attack_stopped")),
            Statistic("attacks_suffered", "Attacks suffered", When("attack_landed", has_struck=True)),
        ),
    ),
    Group(
        "Snack Dash",
        "food-1",
        (
            Statistic("snacks", "Snacks eaten", When("ate")),
            Statistic("most_snacks", "Most in a round", When("ate"), best_of="crossings"),
            Statistic("jars", "Jars of peanut butter", When("jar_taken")),
            Statistic("dash_points", "Points", When("scored", mode=dash.MODE.id), sum_of="points"),
            Statistic("rounds", "Rounds survived", When("ended", mode=dash.MODE.id, outcome="time_up")),
            Statistic("caught", "Caught by a cat", When("ended", mode=dash.MODE.id, outcome="lost")),
        ),
    ),
)
STATISTICS = [statistic for group in GROUPS for statistic in group.statistics]


def count_steps(ledger: Ledger, mode: str, steps: int) -> None:
    ledger.add(f"steps/{mode}", steps)


def seconds_played(ledger: Ledger, mode: str) -> float:
    return ledger[f"steps/{mode}"] * STEP
