import math
from itertools import product

import numpy as np
import pytest

from frog import Aim, Fire, Lick, new_game
from frog.marbles.rules.course.holes import holes_of
from frog.modes.pictures import paint_board
from frog.rolling.features.powerups.laser import Laser
from tests.marbles.test_cover_mask import hidden
from tests.marbles.test_warnings import warnings
from tests.scenario import chain, classic_fields, level, of_kind, run_until, settle, write_level

ACROSS = {"points": [[0, 300], [1100, 300]]}
DOWN = {"points": [[506, 80], [506, 700]]}
CROSSING = 506, 300
TUNNEL, BRIDGE = {"tunnels": [[0.2, 0.6]]}, {"bridges": [[0.2, 0.6]]}
KNOT = [[20, 300], [900, 300], [900, 120], [506, 120], [506, 500]]
TO_ONE_HOLE = [[0, 150], [700, 150], [1000, 350]], [[0, 680], [700, 680], [1010, 360]]
# What the first and the second track are marked as, and which of them is on top.
STACKS = [
    ({}, {}, 1),
    (BRIDGE, {}, 0),
    ({}, BRIDGE, 1),
    (BRIDGE, BRIDGE, 1),
    ({}, TUNNEL, 0),
    (TUNNEL, {}, 1),
    (BRIDGE, TUNNEL, 0),
]


@pytest.mark.parametrize(("first", "second", "top"), STACKS)
def test_only_the_ball_on_top_is_in_reach_and_in_sight(level_of, first, second, top):
    crossed = level_of(ACROSS | first, DOWN | second)
    mask = paint_board(crossed).covers
    for index, track in enumerate(crossed.course.tracks):
        distance = track.nearest(CROSSING)
        assert crossed.course.hides(index, distance) == (index != top)
        assert hidden(crossed, mask, index, distance) == (index != top)


def test_two_tunnels_that_cross_hide_both_chains(level_of):
    course = level_of(ACROSS | TUNNEL, DOWN | TUNNEL).course
    assert all(course.hides(index, track.nearest(CROSSING)) for index, track in enumerate(course.tracks))


@pytest.mark.parametrize("tunnel", [[0.05, 0.28], [0.43, 0.7]])
def test_a_ball_between_its_tunnel_and_a_bridge_is_cut_only_by_the_arch(level_of, tunnel):
    crossed = level_of(ACROSS, DOWN | {"tunnels": [tunnel]})
    mask, (start, end) = paint_board(crossed).covers, crossed.course.tracks[1].tunnels[0]
    for distance, part in product(np.arange(3, 7, 0.1), (-0.45, 0, 0.45)):
        if min(abs(distance + part - start), abs(distance + part - end)) > 0.25:
            assert hidden(crossed, mask, 1, distance, part) == (start < distance + part < end)


@pytest.mark.parametrize("weapon", ["shot", "tongue", "laser"])
@pytest.mark.parametrize(
    ("first", "second", "top"), [({}, {}, 1), (BRIDGE, {}, 0), ({}, {"tunnels": [[0.2, 0.5]]}, 0)]
)
def test_whatever_is_aimed_at_a_crossing_reaches_the_chain_on_top(weapon, first, second, top):
    openings = "_" * 11 + "R", "_" * 5 + "G"  # A ball each, at the crossing.
    tracks = [ACROSS | first | {"opening": openings[0]}, DOWN | second | {"opening": openings[1]}]
    still = {"speed": 0, "goal": 0, "powerups": ["laser"], "tongue": True, "shots": "BB"}
    game = new_game(level(mode="adventure", frog=[760, 560], tracks=tracks, **still), seed=1)
    if weapon == "laser":
        game.feature(Laser).shots = 1
    game.step([Aim(*CROSSING), Lick() if weapon == "tongue" else Fire()])
    settle(game)
    assert [chain(game, index) == "RG"[index] for index in (0, 1)] == [top == 1, top == 0]


@pytest.mark.parametrize(("marks", "top"), [({}, "later"), ({"bridges": [[0.2, 0.35]]}, "earlier")])
def test_a_classic_track_can_bridge_its_own_later_stretch(marks, top):
    fields = classic_fields(points=KNOT, frog=[506, 590])
    fields["tracks"][0] |= marks
    course = level(**fields).course
    passes = {"earlier": (506 - 20) / 60, "later": course.tracks[0].length - 200 / 60}
    assert [name for name, distance in passes.items() if not course.hides(0, distance)] == [top]


def test_tracks_that_end_together_share_a_hole_and_neither_hides_the_other(level_of):
    shared = level_of(*TO_ONE_HOLE, [[0, 400], [300, 400]])
    holes = holes_of(shared.course.tracks, shared.frog)
    assert [hole.tracks for hole in holes] == [(0, 1), (2,)]
    assert holes[0].at == pytest.approx((1005, 355))
    assert math.cos(holes[0].heading) > 0.9  # It faces both ways in.
    assert "bridge" not in {cover.kind for cover in shared.course.covers}
    assert not any(shared.course.hides(i, track.length - 0.2) for i, track in enumerate(shared.course.tracks))


@pytest.mark.parametrize("quick", [0, 1])
def test_either_chain_loses_the_game_at_a_shared_hole(level_of, quick):
    tracks = [{"points": each, "speed": 8 if i == quick else 0.1} for i, each in enumerate(TO_ONE_HOLE)]
    game = new_game(level_of(*tracks), seed=1)
    events = run_until(game, lambda: game.outcome)
    assert (game.outcome, of_kind(events, "swallowed")[0].track) == ("lost", quick)


@pytest.mark.parametrize("tracks", [(ACROSS | BRIDGE, DOWN), (ACROSS, DOWN | TUNNEL), TO_ONE_HOLE])
def test_a_clean_crossing_or_junction_gets_no_warning(tracks):
    assert warnings(*tracks, frog=[760, 480] if tracks != TO_ONE_HOLE else [500, 420]) == []


@pytest.mark.parametrize(
    ("tracks", "words", "where"),
    [
        ([ACROSS | BRIDGE | {"tunnels": [[0.5, 0.7]]}], "overlaps a tunnel", ("tracks", 0, "bridges", 0)),
        ([ACROSS, DOWN | {"tunnels": [[0.1, 0.35]]}], "ends in the crossing", ("tracks", 1, "tunnels", 0)),
        (
            [ACROSS, [[0, 120], [300, 200], [500, 295], [800, 300], [1100, 300]]],
            "run together",
            ("tracks", 1),
        ),
    ],
)
def test_a_muddled_crossing_or_junction_gets_a_located_warning(tracks, words, where):
    finding = next(finding for finding in warnings(*tracks) if words in finding.message)
    assert finding.where[: len(where)] == where
    assert finding.spot


def test_the_window_shows_the_chain_that_passes_over_a_tunnel(player, tmp_path):
    tracks = [ACROSS | {"opening": "R" * 14}, DOWN | TUNNEL | {"opening": "Y" * 12}]
    fields = {"mode": "adventure", "frog": [900, 560], "speed": 0, "goal": 0, "tracks": tracks}
    game = player.play(write_level(tmp_path, fields))
    player.wait(1)
    picture = player.picture()
    balls = (min(game.balls, key=lambda ball: math.dist((ball.x, ball.y), (506, y))) for y in (290, 390, 520))
    assert [player.ball_drawn_at(ball.x, ball.y, 44, picture) for ball in balls] == ["red", None, "yellow"]


@pytest.mark.parametrize("near", [0, 1])
def test_a_shared_creature_gapes_at_whichever_chain_is_near(player, tmp_path, near):
    def throat(balls):
        tracks = [{"points": points, "opening": "R"} for points in TO_ONE_HOLE]
        tracks[near]["opening"] = "R" * balls
        fields = {"mode": "adventure", "frog": [400, 400], "speed": 0.1, "goal": 0, "tracks": tracks}
        player.play(write_level(tmp_path, fields))
        player.wait(1.5)
        return np.asarray(player.picture().crop((995, 345, 1015, 365))).mean()

    assert throat(22) < 0.5 * throat(2)
