"""How a chain moves. Chains are written entrance first, and _ is a gap of one ball."""

import math
from itertools import pairwise

import pytest

from frog import Aim, Fire
from frog.marbles.rules.missiles import Leg, Shot
from frog.rolling.rules.scoring import Combo
from tests.scenario import (
    HAIRPIN,
    adventure,
    chain,
    fire_at,
    of_kind,
    play_at,
    points,
    run,
    run_until,
    settle,
)


def distances(game):
    return [ball.distance for ball in game.chains[0]]


def drop(game, color, distance):
    """A shot about to come down on the track, wherever the frog is."""
    x, y = game.chains[0].track.point(distance)
    game.shots.launch(Shot([Leg((x, y + 45), -math.pi / 2)], 968, color=color))


def color(letter):
    from frog.marbles.rules.balls import BY_LETTER

    return BY_LETTER[letter]


def test_only_the_rear_segment_is_driven_until_it_reaches_the_next():
    game = adventure("RY___BG", speed=1.5, points=HAIRPIN)
    run(game, 120)
    assert distances(game) == pytest.approx([2, 3, 5.5, 6.5])
    run(game, 240)
    assert distances(game) == pytest.approx([5, 6, 7, 8])


def test_a_level_opens_with_a_fast_roll_in():
    game = adventure(speed=1.5, goal=2000, points=HAIRPIN)
    assert all(ball.hidden for ball in game.balls)
    run(game, 180)
    assert game.chains[0].front / game.chains[0].track.length == pytest.approx(0.37, abs=0.02)
    assert "_" not in chain(game)


def test_the_chain_eases_to_a_quarter_of_its_speed_at_the_hole():
    game = adventure("RY", speed=2)
    run_until(game, lambda: game.chains[0].front > 24.8)
    head = game.chains[0].segments[0].head
    assert (head.distance - head.last_distance) * 120 == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(("side", "expected"), [(1, "RYBPGW"), (-1, "RYPBGW")])
def test_a_shot_goes_in_on_the_side_that_it_touches_and_pushes_only_the_balls_ahead(side, expected):
    game = adventure("______RYBGW", shots="P")
    play_at(game, 2, side)
    assert chain(game) == expected
    assert distances(game) == pytest.approx([6.5, 7.5, 8.5, 9.5, 10.5, 11.5])


def test_an_insertion_takes_about_a_fifth_of_a_second():
    game = adventure("______RYBGW", shots="P")
    fire_at(game, 2)
    run_until(game, lambda: game.chains[0].landing)
    start = game.steps
    settle(game)
    assert 0.15 < (game.steps - start) / 120 < 0.27


@pytest.mark.parametrize(
    ("track", "frog", "opening", "ball", "side", "still"),
    [
        ([[900, 20], [900, 700]], [400, 300], "___RYBGW", 2, 1, 3),
        ([[900, 700], [900, 20]], [400, 400], "___RYBGW", 2, -1, 2),
        ([[20, 150], [1120, 150]], [400, 600], "RY______BGW", 2, -1, 5),
    ],
)
def test_no_ball_jumps_and_those_behind_do_not_move(track, frog, opening, ball, side, still):
    game = adventure(opening, shots="P", points=track, frog=frog)
    before = {each: each.distance for each in game.chains[0]}
    fire_at(game, ball, side)
    for _ in range(120):
        places = {each: each.position(game.chains[0].track) for each in game.chains[0]}
        game.step([])
        assert all(math.dist(each.position(game.chains[0].track), at) < 7 for each, at in places.items())
    assert "P" in chain(game)
    assert sum(each.distance == at for each, at in before.items()) == still


def test_a_shot_pushes_across_a_gap_that_is_too_small_for_it():
    game = adventure("____RYB_GW", shots="PO")
    play_at(game, 1)
    play_at(game, 1)
    assert chain(game) == "RYOPBGW"


def test_three_touching_balls_pop_and_the_segment_splits():
    game = adventure("____GRRB", shots="R")
    assert points(play_at(game, 1)) == [30]
    assert chain(game) == "G___B"


def test_a_run_that_does_not_include_the_shot_stays():
    game = adventure("____RRRGB", shots="Y")
    play_at(game, 4)
    assert chain(game) == "RRRGBY"


def test_a_shot_that_fills_a_gap_makes_a_match_of_its_own():
    game = adventure("____GRR_BY", shots="B")
    game.chains[0].segments[1].balls[1].color = color("B")
    assert points(play_at(game, 3, side=-1)) == [30]
    assert chain(game) == "GRR"


def test_a_matching_gap_is_pulled_shut_faster_and_faster():
    game = adventure("GR__________RB")
    places = []
    while not game.chains[0].is_settled:
        places.append(game.chains[0].front)
        game.step([])
    speeds = [(a - b) * 120 for a, b in pairwise(places)]
    assert (speeds[0], speeds[60]) == pytest.approx((3, 3 + 39 / 2))
    assert chain(game) == "GRRB"


@pytest.mark.parametrize(("opening", "knock"), [("_____GR__RB", 0.5), ("_____GRR__RB", 1.4)])
def test_contact_knocks_the_chain_back(opening, knock):
    game = adventure(opening, speed=1e-9)
    assert of_kind(settle(game), "joined")
    assert distances(game)[0] == pytest.approx(5.5 - knock)


def test_a_pull_back_stops_when_a_shot_spoils_the_match():
    game = adventure("RYY________Y")
    run(game, 5)
    drop(game, color("B"), 3)
    events = settle(game)
    lone = game.chains[0].front
    events += run(game, 240)
    assert chain(game) == "RYYB_______Y"
    assert game.chains[0].front == lone
    assert not of_kind(events, "popped")


def test_the_emitter_goes_on_when_its_newest_balls_pop():
    game = adventure("RRGB", shots="R", speed=1, goal=2000, repeat=0, colors=2, points=HAIRPIN)
    drop(game, color("R"), 1)
    assert of_kind(settle(game), "popped")
    green = next(ball for ball in game.chains[0] if ball.color == "green")
    stood_at = green.distance
    run_until(game, lambda: green.distance != stood_at)
    assert chain(game).endswith("RYGB")
    assert len(game.balls) >= 6


@pytest.mark.parametrize("order", ["RG", "GR"])
def test_two_shots_that_land_in_one_step_both_pop_once(order):
    game = adventure("RRBYGG")
    for letter in order:
        drop(game, color(letter), {"R": 1, "G": 5}[letter])
    assert len(of_kind(run(game, 1), "landed")) == 2
    assert points(settle(game)) == [30, 30]
    assert chain(game) == "BY"


def test_balls_rolled_back_out_of_the_entrance_come_in_again_in_order():
    game = adventure("BGPWYY___Y", speed=1, goal=2000, colors=1, points=HAIRPIN)
    run_until(game, lambda: game.score)
    before, rearmost = chain(game), distances(game)[0]
    settle(game)
    assert distances(game)[0] < rearmost - 0.5
    run(game, 600)
    assert chain(game).endswith(before)


def test_the_hole_eats_everything_and_the_level_is_lost_once():
    game = adventure("_" * 18 + "RR___B", speed=3)
    events = run_until(game, lambda: game.outcome) + run(game, 240)
    assert (game.outcome, game.balls) == ("lost", ())
    assert [len(of_kind(events, kind)) for kind in ("doomed", "swallowed", "ended")] == [1, 3, 1]


def test_a_shot_already_in_the_air_can_save_the_level():
    game = adventure("_" * 21 + "GBRR", speed=2, shots="R", frog=[1090, 700])
    run_until(game, lambda: game.chains[0].front > 24.9)
    events = play_at(game, 2)
    assert game.farthest[0] >= 25
    assert (chain(game), game.doomed, points(events)) == ("GB", False, [30])


def test_a_ball_in_a_tunnel_or_under_a_bridge_cannot_be_hit():
    game = adventure("______RYBGW", tunnels=[[0.2, 0.5]])
    assert of_kind(play_at(game, 2), "missed")

    loop = [[20, 300], [800, 300], [800, 100], [400, 100], [400, 500]]
    game = adventure("________R", points=loop, frog=[400, 650])
    assert game.balls[0].hidden
    assert game.board.first_in_line([Leg((400, 590), -math.pi / 2)]) is None
    assert of_kind(game.step([Aim(400, 0), Fire()]) + settle(game), "missed")


def test_a_ball_on_a_bridge_can_be_hit():
    loop = [[20, 300], [800, 300], [800, 100], [400, 100], [400, 500]]
    game = adventure("_" * 35 + "R", points=loop, frog=[400, 650], shots="B")
    game.step([Aim(400, 0), Fire()])
    settle(game)
    assert chain(game) == "RB"


def test_a_chain_that_is_out_of_sight_hurries_in():
    game = adventure("RY", points=[[-440, 150], [1200, 150]], speed=0.5)
    run(game, 300)
    assert not game.balls[-1].hidden


@pytest.mark.parametrize(("speed", "near_the_entrance"), [(1, 2.4), (3, 3), (0, 0)])
def test_a_slow_dealt_chain_speeds_up_while_it_is_shot_back_to_the_entrance(speed, near_the_entrance):
    game = adventure(speed=speed, goal=2000, points=HAIRPIN)
    rolling = game.chains[0]

    def measured():
        run(game, 60)
        start = rolling.front
        run(game, 12)
        return 10 * (rolling.front - start)

    run(game, 240)
    assert measured() == pytest.approx(speed, rel=0.02)
    rolling.remove(list(rolling.between(3, rolling.front)), Combo())
    assert measured() == pytest.approx(near_the_entrance, rel=0.03)


def test_reaching_the_goal_never_rolls_a_short_chain_out_of_sight():
    game = adventure("YGYBRRGY", speed=0.01, goal=30, shots="R")
    fire_at(game, 4)
    run_until(game, lambda: not game.emitting)
    for _ in range(240):
        game.step([])
        assert not game.balls[-1].hidden


def test_a_flight_turns_at_the_start_of_each_leg_and_meets_only_what_its_legs_cross():
    game = adventure("______RY______BG")
    legs = [
        Leg((300, 500), -math.pi / 2),
        Leg((300, 300), 0, start=200),
        Leg((680, 300), -math.pi / 2, start=580),
    ]
    game.shots.launch(Shot(legs, 968, color=color("P")))
    (landed,) = of_kind(settle(game), "landed")
    assert (landed.x, chain(game)) == (pytest.approx(680), "RY______BPG")
