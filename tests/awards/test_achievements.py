import json
from dataclasses import replace

import pytest

from frog.awards.achievements import ACHIEVEMENTS
from frog.awards.conditions import Collect, Once
from frog.awards.ledger import Ledger
from frog.awards.patterns import When, at_least
from frog.awards.statistics import STATISTICS
from frog.engine.art import sprites
from frog.saves.changes import Contents, Tally
from frog.saves.storage import Storage
from tests.awards import scenarios
from tests.scenario import adventure, play_at


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda each: each.id)
def test_it_is_earned_once_and_not_by_a_near_miss(watch, storage, achievement):
    scenario, goal = getattr(scenarios, achievement.id), achievement.condition.goal
    scenario(watch, short=True)
    assert achievement.id not in watch.earned
    assert achievement.progress(watch.ledger) == goal - 1
    watch.ledger = Ledger(storage)
    scenario(watch, short=False)
    assert watch.earned.count(achievement.id) == 1


def test_every_row_has_an_id_a_name_and_an_icon_of_its_own():
    for part in ("id", "name", "icon"):
        assert len({getattr(each, part) for each in ACHIEVEMENTS}) == len(ACHIEVEMENTS)
    assert {each.icon for each in ACHIEVEMENTS} <= set(sprites.files())
    assert len({each.id for each in STATISTICS}) == len(STATISTICS)


def test_a_row_can_ask_for_what_only_the_screen_knows(watch):
    days = Collect(2, "day", When("ended", outcome="won"), into="days")
    ace = Once(When("ended", way="timed", score=at_least(30)))
    watch.achievements = [
        replace(ACHIEVEMENTS[0], id=name, condition=each) for name, each in (("days", days), ("ace", ace))
    ]
    for setting in ({}, {"day": "Monday"}, {"day": "Monday", "way": "slow"}):
        play_at(watch(adventure("RR", shots="R"), **setting), 0)
    assert watch.earned == []
    play_at(watch(adventure("RR", shots="R"), day="Tuesday", way="timed"), 0)
    assert watch.earned == ["days", "ace"]


def test_statistics_count_add_up_and_keep_the_best(watch):
    scenarios.combo(watch, short=False)
    scenarios.lick_power(watch, short=False)
    scenarios.bank_boss(watch, short=False)
    scenarios.jars(watch, short=False)
    assert {each.id: watch.ledger[each.id] for each in STATISTICS if watch.ledger[each.id]} == {
        "shots": 5,
        "balls_popped": 12,
        "biggest_match": 3,
        "best_combo": 4,
        "licks": 1,
        "power_ups": 1,
        "wins": 1,
        "bosses": 1,
        "boss_hits": 4,
        "hearts": 1,
        "snacks": 1,
        "most_snacks": 1,
        "jars": 12,
        "dash_points": 61,
    }


def test_two_open_games_add_up_and_each_player_has_their_own(home, storage):
    other = Storage(home)
    for each, boss, best in ((storage, "bat", 9), (other, "pike", 4)) * 3:
        ledger = Ledger(each)
        ledger.add("shots", 5)
        ledger.offer("best_combo", best)
        ledger.collect("bosses", boss)
        ledger.flush()
    storage.wait()
    other.close()
    later = Storage(home)
    ledger = Ledger(later)
    assert (ledger["shots"], ledger["best_combo"], ledger.collected("bosses")) == (30, 9, 2)
    later.add_player("Newt")
    assert Ledger(later)["shots"] == 0
    later.close()


def test_an_unsaved_tally_that_two_games_find_counts_once():
    first, second = (Tally("awards", {"shots": 5}, {}, "a game", serial) for serial in (1, 2))
    assert Contents().after([first, second, first, second]).numbers("awards") == {"shots": 10}


@pytest.mark.parametrize("saved", ["[1]", "{", json.dumps({"shots": "many", "coins": -4, "hops": 1.5})])
def test_damaged_numbers_start_again_from_nothing(saved):
    contents = Contents(entries={"awards": saved}).after([Tally("awards", {"shots": 5}, {}, "a game", 1)])
    assert contents.numbers("awards") == {"shots": 5}
