import json

import pytest

from frog import LevelError
from frog.content.levelfile.document import Document
from frog.modes.loading import inspect
from tests.scenario import classic_fields, level


@pytest.mark.parametrize("fields", [classic_fields(), {"mode": "dash"}], ids=["classic", "dash"])
@pytest.mark.parametrize(
    ("targets", "words"),
    [
        ([1, 2], "must be three scores"),
        (5, "must be three scores"),
        ([5, 5, 9], "must rise"),
        ([0, 5, 9], r"targets\[0\] must be at least 1"),
        ([1, "many", 9], r"targets\[1\] must be a whole number"),
    ],
)
def test_faulty_targets_are_named(fields, targets, words):
    with pytest.raises(LevelError, match=words):
        level(**fields, targets=targets)


def test_a_score_earns_a_star_for_each_target_that_it_reaches():
    assert [level(mode="dash", targets=[1, "5", 9.0]).stars_for(score) for score in (0, 1, 8, 9)] == [
        0,
        1,
        2,
        3,
    ]
    assert level(mode="dash", targets=None).stars_for(1000) == 0


def test_a_target_that_no_round_can_reach_is_a_warning():
    (finding,) = inspect(Document('{"mode": "dash", "targets": [10, 100, 5000]}', "a.json")).findings
    assert (finding.where, finding.severity) == (("targets", 2), "warning")


def test_a_miss_is_free_or_a_step():
    with pytest.raises(LevelError, match='did you mean "step"'):
        level(**classic_fields(miss="steps"))


def test_a_garden_with_no_open_lane_is_a_warning():
    fields = {"mode": "dash", "stages": [{"seconds_left": 90, "closed_lanes": [*range(1, 10)]}]}
    assert "no cat ever comes" in inspect(Document(json.dumps(fields), "a.json")).findings[0].message
