"""An imported level keeps to its drawing."""

import json
import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frog import LevelError
from frog.content.painter.pen import Pen
from frog.marbles.painter.markup import mark_up_marbles
from frog.modes.loading import inspect_file
from frog.tools.importers.drawing import Drawing, ImportOptions
from frog.tools.importers.strokes import chosen_lines
from frog.tools.starter import write_starter
from frog.tools.thinning import resampled
from tests.commands import call
from tests.scenario import write_level
from tests.tools.test_importers import ends, svg

LANES = [[[100, y], [1100, y]] for y in (130, 260, 650)]


def drawn(*lines):
    return svg("".join(f'<polyline points="{" ".join(f"{x},{y}" for x, y in line)}"/>' for line in lines))


def spiral(turns, stretch=1, count=600):
    parts = np.linspace(1, 0.02, count)
    angles = parts * turns * math.tau
    return np.column_stack([640 + 280 * stretch * parts * np.cos(angles), 390 + 280 * parts * np.sin(angles)])


@pytest.fixture
def imported(tmp_path):
    def make(*lines, mode="adventure", **options):
        (tmp_path / "drawing.svg").write_text(drawn(*lines))
        path = tmp_path / "level.json"
        path.unlink(missing_ok=True)
        return write_starter(path, mode, tmp_path / "drawing.svg", options=ImportOptions(**options))

    return make


def hairpins(gap):
    rows = [[(160, 100 + row * gap), (1100, 100 + row * gap)][:: (-1) ** row] for row in range(4)]
    return np.array([*(point for row in rows for point in row), (160, 520), (400, 520)], float)


def furthest(line, inspection):
    samples = inspection.level.course.tracks[0].samples
    return np.linalg.norm(resampled(line, 20)[:, None] - samples, axis=2).min(axis=1).max()


@pytest.mark.parametrize(("gap", "smallest"), [(50, 22), (76, 32), (100, 44)])
def test_hairpins_stay_where_they_were_drawn_with_balls_that_fit(imported, gap, smallest):
    inspection = imported(hairpins(gap))
    assert inspection.problems == []
    assert furthest(hairpins(gap), inspection) < 35
    assert smallest <= inspection.file.ball_size <= gap / 1.5


def test_balls_that_are_asked_for_and_dont_fit_get_a_warning_and_melt_nothing(imported):
    inspection = imported(hairpins(76), ball_size=64)
    assert inspection.file.ball_size == 64
    assert "too tight" in inspection.problems[0].message
    across, down = np.ptp(inspection.level.course.tracks[0].samples, axis=0)
    assert across / down == pytest.approx(940 / 420, rel=0.03)


@settings(max_examples=25)
@given(st.permutations(range(5)), st.lists(st.booleans(), min_size=5, max_size=5), st.floats(0, 8))
def test_strokes_that_meet_are_one_line_in_any_order_and_direction(order, backward, slip):
    corners = np.array([(0, 0), (500, 0), (900, 0), (900, 400), (400, 500), (100, 400)], float)
    strokes = [np.array([np.add(start, (0, slip)), end]) for start, end in pairwise(corners)]
    drawing = Drawing([strokes[n][::-1] if backward[n] else strokes[n] for n in order], (0, 0))
    (line,) = chosen_lines(drawing, 4, ImportOptions())
    assert sorted([line[0, 0], line[-1, 0]]) == [0, 100]
    assert line[0, 0] == 0 or any(backward)


def test_a_line_of_a_thousand_pieces_is_one_and_two_that_share_a_hole_are_two(imported):
    assert len(imported(*pairwise(spiral(1, 1.8, 1000))).file.tracks) == 1
    assert len(imported([(0, 150), (1000, 400)], [(0, 650), (1000, 400)]).file.tracks) == 2


@pytest.mark.parametrize("mode", ["adventure", "classic"])
@pytest.mark.parametrize(("turns", "stretch", "way"), [(2, 1, -1), (4, 1.8, -1), (6, 1, 1)])
def test_a_spiral_runs_inward_to_a_frog_in_its_eye(imported, mode, turns, stretch, way):
    notes = []
    inspection = imported(spiral(turns, stretch)[::way], mode=mode, tell=notes.append)
    samples, frog = inspection.level.course.tracks[0].samples, inspection.level.frog
    assert inspection.problems == []
    assert math.dist(frog, (samples.min(axis=0) + samples.max(axis=0)) / 2) < 90
    assert math.dist(samples[-1], frog) < 200 < math.dist(samples[0], frog)
    assert inspection.file.ball_size <= 320 / turns / 1.4
    assert any("--reverse" in note for note in notes) == (way < 0)


def test_reverse_turns_back_whatever_would_have_been_made(imported):
    assert ends(imported(LANES[0], reverse=True)) == [1100, 130, 100, 130]
    outward = imported(spiral(2)[::-1], reverse=True).file.tracks[0].points
    assert math.dist(outward[0], (640, 390)) < math.dist(outward[-1], (640, 390))


@pytest.mark.parametrize(
    ("lines", "mode", "words"),
    [((3,), "adventure", r"no line 3.*2 runs from \[100, 650\]"), ((0, 1), "classic", "room for 1 track")],
)
def test_lines_that_cant_be_taken_are_explained(imported, lines, mode, words):
    with pytest.raises(LevelError, match=words):
        imported(*LANES, mode=mode, lines=lines)


def test_the_options_on_the_command_line(tmp_path):
    (drawing := tmp_path / "lanes.svg").write_text(drawn(*LANES))
    path = tmp_path / "level.json"
    assert call("new", path, "--reverse").returncode == 2
    call("new", path, "--from", drawing, "--lines", "2,0", "--reverse", "--ball-size", 30)
    level = json.loads(path.read_text())
    assert [track["points"][0] for track in level["tracks"]] == [[1100, 650], [1100, 130]]
    assert level["ball_size"] == 30


def test_a_preview_of_500_points_numbers_a_few_round_ones_and_both_ends(tmp_path):
    fields = {"mode": "adventure", "frog": [60, 660], "tracks": [{"points": spiral(3, 1.8, 500).tolist()}]}
    inspection, pen, numbers = inspect_file(write_level(tmp_path, fields)), Pen((1280, 720)), []
    pen.text = lambda _at, text, size, *_: size == 14 and numbers.append(int(text))
    mark_up_marbles(pen, inspection.level, inspection.file)
    assert numbers[:2] == [0, 499]
    assert 15 < len(numbers) <= 30
    assert all(number % 20 == 0 for number in numbers[2:])
