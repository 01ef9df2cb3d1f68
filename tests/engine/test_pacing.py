"""When frames begin and are shown, and how much detail they get. The clocks here are made up."""

from itertools import groupby, pairwise

import pyglet
import pytest

from frog.engine import pacer
from frog.engine.governor import Governor

PERIOD = 1 / 60


class Time:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


def held_frames(monkeypatch, costs, rate=60):
    """When each began, and when it was shown."""
    time, frames = Time(), []
    clock = pyglet.clock.Clock(time.perf_counter)
    monkeypatch.setattr(pacer, "time", time)
    for name in ("schedule_once", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(clock, name))

    def frame(_seconds):
        began = time.now
        time.sleep(costs[len(frames)])
        paced.hold()
        frames.append((began, time.now))

    paced = pacer.Pacer(frame, lambda: rate)
    paced.start()
    while len(frames) < len(costs):
        clock.tick()
        time.sleep(clock.get_sleep_time(True) + 1e-6)
    return frames


@pytest.mark.parametrize("rate", [30, 60])
def test_cheap_and_dear_frames_are_shown_evenly_and_before_the_next_begins(monkeypatch, rate):
    frames = held_frames(monkeypatch, [0.002, 0.013, 0.004, 0.011, 0.001, 0.009], rate)
    assert [b[1] - a[1] for a, b in pairwise(frames)] == pytest.approx([1 / rate] * 5)
    assert max(shown - began for began, shown in frames) < 0.016


def test_a_late_frame_is_not_held_and_the_rest_get_back_in_step(monkeypatch):
    frames = held_frames(monkeypatch, [0.005, 0.021, 0.005, 0.005])
    assert frames[1][1] - frames[1][0] == pytest.approx(0.021)
    assert frames[3][1] - frames[0][1] == pytest.approx(3 * PERIOD)


def details(governor, seconds, cost, rate=60):
    """Frame by frame, on a machine where one takes `cost(detail)`."""
    seen = []
    while seconds > 0:
        governor.note(taken := max(1 / rate, cost(governor.detail)), rate)
        seconds -= taken
        seen.append(governor.detail)
    return seen


def changes(seen):
    return [detail for detail, _ in groupby(seen)]


def test_a_slow_machine_loses_detail_within_a_second_and_gets_it_back_by_steps():
    governor = Governor()
    assert changes(details(governor, 1, lambda _: 0.022)) == [1, 0.6, 0.3]
    assert changes(details(governor, 2, lambda _: 0)) == [0.3]
    assert changes(details(governor, 6, lambda _: 0)) == [0.3, 0.6, 1]


def test_a_burst_that_is_far_too_much_is_thinned_within_five_frames():
    assert details(Governor(), 1, lambda _: 0.025).index(0.6) < 5


@pytest.mark.parametrize(("rate", "cost"), [(30, 0.03), (144, 0.012), (60.6, PERIOD)])
def test_a_frame_cap_a_fast_display_or_a_stall_costs_no_detail(rate, cost):
    governor = Governor()
    for _ in range(10):
        governor.note(0.1, rate)
        details(governor, 1, lambda _: cost, rate)
    assert governor.times_lowered == 0


def test_a_machine_that_only_just_manages_is_seldom_tried_again():
    governor, cost = Governor(), lambda detail: 0.02 if detail == 1 else 0.015
    assert changes(details(governor, 100, cost))[:4] == [1, 0.6, 1, 0.6]
    later = details(governor, 200, cost)
    assert changes(later).count(1) <= 3
    assert set(later) == {1, 0.6}
