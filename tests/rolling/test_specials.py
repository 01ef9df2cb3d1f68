"""Stone, wild and ice balls, and the laser, paint and wild power-ups."""

from collections import Counter

import pytest

from frog import Aim, Fire
from frog.marbles.rules.balls import Ice
from tests.scenario import HAIRPIN, adventure, chain, classic, fire_at, mark, of_kind, play_at, points, run


@pytest.mark.parametrize(
    ("opening", "shot", "at", "left", "scored"),
    [
        ("G#RR#B", "R", 2, "GB", [30, 20]),
        ("G##RRB", "R", 3, "G#B", [30, 10]),
        ("GR#RB", "R", 1, "GRR#RB", []),
        ("YGG#RRGP", "R", 4, "YP", [30, 10, 130]),
        ("GR*B", "R", 1, "GB", [30]),
        ("GR*RY", "B", 3, "GR*RBY", []),
        ("GRR*BY", "B", 4, "GRRY", [30]),
        ("GRRBBY", "*", 2, "GY", [50]),
        ("GRRBY", "*", 2, "GBY", [30]),
        ("GRBY", "*", 1, "GR*BY", []),
        ("G#**#Y", "*", 2, "GY", [30, 20]),
        ("GB*RRBY", "R", 3, "GBBY", [40]),
        ("G*BRRBY", "R", 3, "GY", [30, 130]),
        ("G(R)RB", "R", 2, "GRB", [20]),
        ("G#(R)(R)B", "R", 2, "G#RRB", [10]),
        ("G(R)(R)R(R)B", "R", 3, "GB", [20, 130]),
        ("G(B)(B)RR(B)Y", "R", 3, "GBBBY", [30]),
    ],
)
def test_a_shot_among_special_balls(opening, shot, at, left, scored):
    game = adventure("____" + opening, shots=shot)
    events = play_at(game, at)
    assert (chain(game).replace("_", ""), points(events)) == (left, scored)


def test_the_api_names_them():
    balls = adventure("#*(B)R").balls
    assert [(ball.color, ball.frozen) for ball in balls] == [
        ("stone", False),
        ("wild", False),
        ("blue", True),
        ("red", False),
    ]


def test_a_gap_closes_on_a_wild_ball_but_not_between_stones():
    game = adventure("R*__B#__#G")
    run(game, 240)
    assert chain(game) == "R*B#____#G"


@pytest.mark.parametrize("shot", "RP")
def test_wilds_left_alone_match_any_shot(shot):
    game = adventure("______**", shots=shot)
    play_at(game, 0)
    assert game.outcome == "won"


def test_stones_crumble_when_they_are_all_that_will_be_left():
    game = adventure("____##RR#_#", shots="R")
    assert points(play_at(game, 2))[:3] == [30, 20, 20]
    assert game.outcome == "won"
    game = adventure("###", goal=5000, speed=1)
    run(game, 120)
    assert chain(game).endswith("###")


def test_the_frog_is_never_dealt_a_stone_or_a_wild_ball():
    game = adventure("#*#*G#*", frog=[400, 600])
    for _ in range(12):
        assert {game.loaded, *game.upcoming} == {"green"}
        game.step([Aim(400, 700), Fire()])
        run(game, 25)


def test_specials_are_dealt_by_their_chances():
    game = adventure(goal=1000, speed=1, specials={"stone": 0.05, "wild": 0.02, "ice": 0.1})
    dealt = Counter("ice" if isinstance(marble, Ice) else marble for marble in game.emitter.deal(10_000))
    assert [dealt[kind] / 10_000 for kind in ("stone", "wild", "ice")] == pytest.approx(
        [0.05, 0.02, 0.1], rel=0.2
    )


def test_a_palette_chooses_the_colors_and_their_number():
    assert set(adventure(goal=1000, palette="bp wc").emitter.deal(200)) == {"blue", "purple", "white", "cyan"}
    assert set(adventure(goal=1000, palette="OCR", colors=2).emitter.deal(200)) == {"orange", "cyan"}
    game = classic(palette="POW", ramp={"every": 0.1})
    run(game, 1200)
    assert {ball.color for ball in game.balls} == {"purple", "orange", "white"}


def set_off(power, opening, **fields):
    """The power-up is on a pair of whites at the rear."""
    game = adventure("__WW_" + opening, **fields)
    mark(game, 0, power)
    play_at(game, 0)
    return game


def test_a_bomb_and_a_cannonball_destroy_stone_and_ice():
    assert chain(set_off("bomb", "#" + "_" * 9 + "G", shots="W")) == "G"
    assert chain(set_off("bomb", "(R)" + "_" * 9 + "G", shots="W")) == "G"
    game = set_off("triple", "___(R)#____G", shots="W")
    play_at(game, 0)
    assert chain(game) == "G"


def test_a_ball_is_destroyed_only_once():
    game = adventure("____G#RR" + "_" * 6 + "B", shots="R")
    mark(game, 1, "bomb")
    assert points(play_at(game, 2)) == [30, 10, 10]


def test_the_laser_is_three_instant_shots_that_each_destroy_the_first_ball_in_line():
    game = set_off("laser", "_G#(R)BY", shots="WP")
    for left in ("G_(R)BY", "G__BY", "G___Y"):
        events = game.step([Aim(game.balls[1].x, game.balls[1].y), Fire()])
        assert (chain(game), points(events), len(of_kind(events, "beamed"))) == (left, [10], 1)
        run(game, 24)
    assert of_kind(fire_at(game, 0), "fired")[0].color == "purple"


def test_the_laser_stops_at_the_nearer_of_two_chains():
    game = set_off("laser", "___B" + "_" * 40 + "Y", shots="W", points=HAIRPIN, frog=[398, 600])
    game.step([Aim(game.balls[0].x, 150), Fire()])
    assert chain(game) == "B"


def test_paint_colors_the_balls_within_two_diameters_but_no_stone():
    game = set_off("paint", "GYBGY#BGY", shots="WRR")
    events = play_at(game, 3)
    assert len(of_kind(events, "painted")) == 1
    assert chain(game).replace("_", "") == "GBGY"
    assert not of_kind(play_at(game, 0), "painted")


def test_the_wild_power_up_makes_the_loaded_ball_wild():
    game = set_off("wild", "GYB", shots="WRB")
    assert (game.loaded, game.upcoming) == ("wild", ("blue",))


def test_the_new_power_ups_come_only_when_they_are_named():
    assert adventure("R", powerups=None).level.powerups == (
        "bomb",
        "slow",
        "reverse",
        "accuracy",
        "lightning",
        "triple",
    )
