from frog import load_level
from frog.tools import solving
from frog.tools.editing import solution, verdict
from frog.tools.editing.draft import Draft
from frog.tools.playtest import Report
from tests.scenario import adventure_fields, classic_fields, write_level


def test_an_answer_is_told_move_by_move_with_the_balls_as_they_stand(tmp_path):
    level = load_level(write_level(tmp_path, adventure_fields("____BBRRBGG", shots="GR")))
    first, second = solution.moves_of(level, solving.solve(level))
    assert {first.ball, second.ball} == {"red", "green"}
    assert (len(first.balls), len(second.balls) < 7, first.words[-3:]) == (7, True, first.ball[-3:])
    assert first.flight[-1][1] < 300


def test_the_bots_suggest_three_rising_targets_even_when_they_score_alike(tmp_path):
    file = Draft(write_level(tmp_path, classic_fields("RG"))).file
    scores = {"novice": 0, "casual": 4321, "expert": 4345}
    reports = {bot: Report("", bot, 6, None, 60, score, 0) for bot, score in scores.items()}
    assert verdict.stars_field(file, reports) == ("targets", (10, 4300, 4310))
