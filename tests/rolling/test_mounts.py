"""Pads and the rail."""

import math

import pytest

from frog import Aim, Fire, Hop
from tests.scenario import HAIRPIN, adventure, classic, of_kind, run

PADS = [[900, 600], [650, 400]]


def place(game):
    return round(game.frog.x), round(game.frog.y)


def test_a_hop_takes_a_quarter_of_a_second_and_the_frog_cannot_fire_on_the_way():
    game = adventure("RGB", pads=PADS)
    events = game.step([Aim(900, 100), Hop(1), Fire()]) + run(game, 15)
    assert place(game) == (650, 600)
    events += run(game, 15)
    assert (place(game), game.frog.angle) == ((900, 600), -math.pi / 2)
    assert [event.kind for event in events] == ["hopped", "alighted"]
    game.step([Hop(0)])
    run(game, 30)
    assert place(game) == (400, 600)


def test_a_press_late_in_a_hop_is_kept_for_the_landing():
    game = adventure("RGB", pads=PADS)
    game.step([Hop(1)])
    run(game, 20)
    assert of_kind(game.step([Fire(), Hop(2)]) + run(game, 40), "fired")
    assert place(game) == (650, 400)


@pytest.mark.parametrize("pad", [0, 3, -1])
def test_a_hop_to_no_other_pad_does_nothing(pad):
    for game in (adventure("RGB", pads=PADS), adventure("RGB"), classic("RGB")):
        before = place(game)
        assert (game.step([Hop(pad)]) + run(game, 40), place(game)) == ([], before)


def test_a_hop_takes_a_number():
    with pytest.raises(TypeError, match="pad's number"):
        adventure("RGB", pads=PADS).step([Hop("1")])


def test_the_frog_slides_to_the_nearest_point_and_fires_at_right_angles_toward_the_tracks():
    game = adventure("RGBYRGBYRGBY", rail=[[100, 650], [1000, 650]], shots="P")
    assert (place(game), game.frog.angle) == ((400, 650), -math.pi / 2)
    game.step([Aim(1200, 710)])
    assert (place(game), game.frog.angle) == ((1000, 650), -math.pi / 2)
    events = game.step([Aim(250, 700), Fire()]) + run(game, 80)
    assert of_kind(events, "landed")[0].x == pytest.approx(250)


def test_with_tracks_on_both_sides_it_faces_the_cursors():
    points = [HAIRPIN[0], [1200, 150], [1200, 650], [20, 650]]
    game = adventure("RGB", points=points, rail=[[900, 400], [100, 400]])
    for y, angle in ((500, math.pi / 2), (400, math.pi / 2), (399, -math.pi / 2)):
        game.step([Aim(300, y)])
        assert game.frog.angle == pytest.approx(angle)
