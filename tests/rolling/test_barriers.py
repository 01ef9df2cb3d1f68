"""Walls and bumpers."""

import math
from itertools import pairwise

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from frog import Aim, Fire
from frog.core.geometry import between
from frog.marbles.rules.barriers import Barrier, Barriers
from frog.marbles.rules.frog import FROG_RADIUS
from tests.scenario import HAIRPIN, adventure, chain, of_kind, points, settle

SIDE_WALL = [[700, 250], [700, 700]]


def bank_toward(game, x, y):
    """Off the side wall, by aiming at the place's mirror image."""
    return game.step([Aim(2 * (700 - 8 - 22) - x, y), Fire()]) + settle(game)


def test_a_bank_shot_adds_one_to_its_multiplier():
    game = adventure("_____GBBRRBY", shots="R", walls=[SIDE_WALL])
    events = bank_toward(game, game.balls[3].x + 35, 188)
    assert points(events) == [60, 260]
    assert [bonus.id for bonus in of_kind(events, "scored")[0].bonuses] == ["bank"]
    (rebound,) = of_kind(events, "rebounded")
    assert (rebound.x, abs(rebound.normal)) == pytest.approx((670, math.pi), abs=0.02)


def test_it_is_on_top_of_a_gap_bonus():
    opening = "_____GBBRRY" + "_" * 27 + "P" + "_" * 12 + "W"
    game = adventure(opening, points=HAIRPIN, shots="R", walls=[[[700, 400], [700, 700]]], frog=[560, 650])
    events = bank_toward(game, game.balls[3].x + 35, 188)
    assert points(events) == [120]
    assert of_kind(events, "scored")[0].bonuses == (("gap", 3), ("bank", 0))


def test_a_shot_rebounds_three_times_and_bursts_at_the_fourth():
    game = adventure("RGB", walls=[SIDE_WALL, [[100, 250], [100, 700]]])
    events = game.step([Aim(700, 600), Fire()]) + settle(game)
    assert [round(event.x) for event in events[1:]] == [670, 130, 670, 130]
    assert [event.kind for event in events[1:]] == ["rebounded"] * 3 + ["missed"]
    assert chain(game) == "RGB"


def test_a_bumper_turns_a_shot_by_its_normal():
    offset = (22 + 40) / math.sqrt(2)
    game = adventure("RGB", bumpers=[[800, 600 + offset, 40]])
    game.step([Aim(900, 600), Fire()])
    assert game.shots.flying[0].legs[1].angle == pytest.approx(-math.pi / 2)


def test_a_wall_close_to_the_frog_cannot_be_fired_through():
    game = adventure("RGB", walls=[[[469, 300], [469, 700]]], ball_size=60)
    events = game.step([Aim(900, 600), Fire()]) + settle(game)
    assert of_kind(events, "missed")[0].x < 0


def test_a_shot_that_comes_nearly_along_a_wall_meets_its_end():
    (leg, _) = Barriers([Barrier((400, 300), (900, 300), 8)], 44).flight((200, 272), -0.005, FROG_RADIUS)
    assert math.dist(leg.line[1], (400, 300)) == pytest.approx(30, abs=0.02)


spots = st.tuples(st.integers(0, 1280), st.integers(0, 720))
lines = st.lists(spots, min_size=2, max_size=5)


@settings(max_examples=80, phases=[Phase.generate])
@given(st.lists(lines, max_size=3), st.lists(st.tuples(spots, st.integers(8, 90)), max_size=3), st.data())
def test_no_flight_enters_a_barrier_and_every_one_ends(walls, bumpers, data):
    """It aims at the walls' corners, where it would be likeliest to slip through or stick."""
    pieces = [Barrier(*ends, 8) for wall in walls for ends in pairwise(wall)]
    pieces += [Barrier(at, at, radius) for at, radius in bumpers]
    frog, size = data.draw(spots), data.draw(st.sampled_from([12, 44, 96]))
    assume(pieces and all(piece.clearance(frog) >= FROG_RADIUS for piece in pieces))
    barriers = Barriers(pieces, size)
    for x, y in (piece.end for piece in pieces):
        legs = barriers.flight(frog, math.atan2(y - frog[1], x - frog[0]), FROG_RADIUS)
        assert 1 < len(legs) <= 4
        for leg in legs:
            assert 0 <= leg.start <= leg.end
            for place in (between(*leg.line, part / 60) for part in range(61)):
                if 0 <= place[0] <= 1280 and 0 <= place[1] <= 720:
                    assert min(piece.clearance(place) for piece in pieces) > size / 2 - 1e-3
