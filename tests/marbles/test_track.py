import math

import numpy as np
import pytest

from frog.core.geometry import spline, thinned
from frog.marbles.rules.course import Course
from frog.marbles.rules.track import Track


def track(*points, smooth=True):
    line = thinned(points)
    return Track(spline(line) if smooth else line, 40)


@pytest.mark.parametrize("smooth", [True, False])
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_headings_on_a_straight_run_are_steady_even_with_a_repeated_point(dx, dy, smooth):
    path = track(*[(400 + dx * step, 400 + dy * step) for step in (0, 0, 100, 100, 300, 300)], smooth=smooth)
    assert path.length == pytest.approx(7.5)
    for distance in np.linspace(-1, path.length + 1, 40):
        heading = path.heading(distance)
        assert (math.cos(heading), math.sin(heading)) == pytest.approx((dx, dy), abs=1e-6)


def test_the_spline_runs_through_its_points_at_an_even_pace():
    points = (0, 200), (300, 170), (320, 400), (900, 220), (1020, 570)
    path = track(*points)
    assert all(np.hypot(*(path.samples - point).T).min() < 1.1 for point in points)
    paces = [math.dist(path.point(d), path.point(d + 0.1)) for d in np.arange(0, path.length - 0.1, 0.3)]
    assert paces == pytest.approx([4] * len(paces), rel=0.01)


def test_where_tracks_cross_the_later_one_is_a_bridge():
    course = Course([track((0, 400), (800, 400)), track((400, 0), (400, 700))])
    (bridge,) = [cover for cover in course.covers if cover.kind == "bridge"]
    assert bridge.track == 1
    assert bridge.start < 9 < 11 < bridge.end
    assert [course.hides(0, distance) for distance in (8.5, 10, 11.5)] == [False, True, False]
    assert not course.hides(1, 10)
    assert course.elevation(0, 10) <= course.covers.index(bridge) < course.elevation(1, 10)


def test_a_hairpin_is_not_a_crossing():
    course = Course([track((0, 300), (600, 300), (600, 380), (0, 380), smooth=False)])
    assert [cover.kind for cover in course.covers] == ["entrance"]


def test_a_ball_off_the_board_is_out_of_reach():
    course = Course([track((-200, 400), (800, 400))])
    assert [course.hides(0, distance) for distance in (4.9, 5.1)] == [True, False]
