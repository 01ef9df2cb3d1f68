import json
import math

import pytest

from frog.content.levelfile.document import Document
from frog.modes.loading import inspect
from tests.scenario import classic_fields

WAVE = [[0, 200], [200, 180], [400, 200], [600, 180], [800, 200], [1000, 180]]


def warnings(*tracks, **fields):
    written = [track if isinstance(track, dict) else {"points": track} for track in tracks]
    level = {"mode": "adventure", "frog": [640, 500], "tracks": written, **fields}
    inspection = inspect(Document(json.dumps(level, indent=1), "a.json"))
    assert inspection.level
    return inspection.findings


@pytest.mark.parametrize(
    ("tracks", "words", "spot", "point"),
    [
        ([{"points": [[0, 200], [900, 200], [900, 600]], "smooth": False}], "too tight", (900, 200), 1),
        ([WAVE, [[0, 400], [300, 330], [500, 215], [700, 330], [1000, 400]]], "side by side", (500, 215), 2),
        ([[[0, 500], [640, 560], [1200, 500]]], "over the frog", (640, 560), 1),
        ([[[0, 200], [640, 50], [1200, 200]]], "under the HUD", (640, 50), 1),
        ([[*WAVE[:3], [6000, 180], *WAVE[4:]]], "far from its neighbors", (6000, 180), 3),
        ([[[-9000, 200], *WAVE]], "far from its neighbors", (-9000, 200), 0),
    ],
)
def test_a_warning_says_where_on_the_board_and_points_at_the_nearest_point(tracks, words, spot, point):
    finding = next(finding for finding in warnings(*tracks) if words in finding.message)
    assert math.dist(finding.spot, spot) < 30
    assert f"[{round(finding.spot[0])}, {round(finding.spot[1])}]" in finding.message
    assert finding.where == ("tracks", len(tracks) - 1, "points", point)


@pytest.mark.parametrize(
    "tracks",
    [
        [WAVE, [[420, 100], [400, 400], [300, 650]]],
        [[[100, -20], [110, 200], [400, 300]]],
        [[[0, 200], [1200, 200]], [[0, 250], [1200, 250]]],
    ],
)
def test_a_crossing_a_way_in_through_the_hud_and_close_neighbors_are_fine(tracks):
    assert warnings(*tracks) == []


@pytest.mark.parametrize(
    ("coin", "why"),
    [([1400, 300], "off the"), ([600, 30], "HUD"), ([650, 510], "frog"), ([400, 205], "on a track")],
)
def test_a_coin_that_cannot_be_hit(coin, why):
    (finding,) = warnings(WAVE, coins=[[50, 600], coin])
    assert (finding.where, why in finding.message) == (("coins", 1), True)


@pytest.mark.parametrize(("fields", "words"), [({"goal": 0}, "no balls"), ({"speed": 0}, "for a puzzle")])
def test_a_level_with_nothing_to_play(fields, words):
    assert words in warnings(WAVE, **fields)[0].message


def test_a_creature_that_lies_across_a_track():
    assert "lies across" in warnings(WAVE, [[300, 720], [300, 290]])[0].message


def test_classic_keeps_clear_of_its_line_and_may_end_on_the_frog():
    fields = classic_fields(
        points=[[0, 150], [900, 150], [1170, 230], [1210, 330], [1170, 430], [900, 500], [350, 500]],
        smooth=True,
    )
    (problem,) = inspect(Document(json.dumps(fields), "a.json")).problems
    assert "rightmost 96 px" in problem.message
    assert str(problem).startswith("a.json:1:")


@pytest.mark.parametrize("start", [100, -2000])
def test_a_track_that_shows_only_a_few_balls(start):
    (finding,) = warnings([[start, 200], [300, 200]])
    assert "balls can fit on the board" in finding.message


@pytest.mark.parametrize(("end", "touches"), [([500, 500], True), ([640, 410], True), ([440, 500], False)])
def test_a_creature_that_touches_the_frog(end, touches):
    found = warnings([[0, end[1]], end], ball_size=40)
    assert ["touches the frog" in finding.message for finding in found] == [True] * touches


def test_a_track_that_is_all_tunnel():
    assert "can't be hit" in warnings({"points": WAVE, "tunnels": [[0, 0.5], [0.45, 0.98]]})[0].message
    assert warnings({"points": WAVE, "tunnels": [[0, 0.7]]}) == []
