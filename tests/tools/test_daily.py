import json
from datetime import date, timedelta

from frog.content.themes import theme_names
from frog.tools.daily import board_of
from tests.soak.dailies import tries_to_win

MONDAY = date(2027, 1, 4)


def test_a_week_has_every_theme_and_gets_harder():
    week = [json.loads(board_of(MONDAY + timedelta(day)).text) for day in range(7)]
    assert {board["theme"] for board in week} == set(theme_names("channel"))
    difficulties = [board["difficulty"] for board in week]
    assert difficulties == sorted(difficulties)
    assert difficulties[0] < difficulties[-1]
    assert len({json.dumps(board["tracks"]) for board in week}) == 7


def test_a_day_has_one_board_and_the_expert_wins_it():
    assert board_of(MONDAY).text == board_of(MONDAY).text
    assert json.loads(board_of(MONDAY).text)["name"] == "Golden Eight"
    assert [tries_to_win(day) for day in (MONDAY, date(2028, 2, 29))] == [1, 1]
