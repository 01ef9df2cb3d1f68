import json
import math

import pytest

from frog.tools.editing import handles
from frog.tools.editing.draft import Draft

POINTS = "tracks", 0, "points"
LOOP = [
    [0, 200],
    [300, 200],
    [600, 220],
    [800, 330],
    [620, 420],
    [520, 300],
    [640, 130],
    [900, 120],
    [1100, 200],
]


@pytest.fixture
def draft_of(tmp_path):
    def make(mode="adventure", frog=(300, 600), **track):
        (tmp_path / "a.json").write_text(json.dumps({"mode": mode, "frog": frog, "tracks": [track]}))
        return Draft(tmp_path / "a.json")

    return make


def mouths(draft):
    return [handle.at for handle in handles.handles(draft) if handle.kind == "tunnel"]


def furthest(before, after):
    return max(math.dist(*pair) for pair in zip(before, after, strict=True))


@pytest.mark.parametrize(
    "edit",
    [
        lambda draft: handles.add_point(draft, POINTS, (1150, 600), None, at_the_end=True),
        lambda draft: draft.insert(POINTS, 0, [-200, 500]),
        lambda draft: draft.move((*POINTS, 0), (-30, 200)),
        lambda draft: draft.move((*POINTS, 8), (1200, 500)),
        lambda draft: draft.remove((*POINTS, 8)),
        lambda draft: draft.remove((*POINTS, 0)),
    ],
)
def test_tunnels_stay_when_the_track_changes_elsewhere_and_one_undo_takes_it_all_back(draft_of, edit):
    draft = draft_of(points=LOOP, tunnels=[[0.33, 0.38], [0.5, 0.6]])
    before = mouths(draft)
    edit(draft)
    assert draft.unsaved
    assert furthest(before, mouths(draft)) < 1
    draft.undo()
    assert not draft.unsaved


@pytest.mark.parametrize("tunnels", [[], [[0.5, 0.6]]])
def test_bridges_stay_when_the_track_changes_and_go_with_their_stretch(draft_of, tunnels):
    def ends():
        return [draft.tracks[0].point(end) for bridge in draft.tracks[0].bridges for end in bridge]

    draft = draft_of(points=LOOP, tunnels=tunnels, bridges=[[0.2, 0.3], [0.94, 0.99]])
    before = ends()
    draft.insert(POINTS, 0, [-200, 500])
    assert furthest(before, ends()) < 1
    draft.remove((*POINTS, 9))
    assert furthest(before[:2], ends()) < 1


def test_a_tunnel_on_the_stretch_that_moves_goes_sideways_only_and_comes_back_with_it(draft_of):
    draft = draft_of(points=[[0, 200], [300, 200], [600, 200], [900, 200], [1200, 200]], tunnels=[[0.4, 0.6]])
    for y in range(201, 240):
        draft.move((*POINTS, 2), (600, y))
    assert [x for x, _ in mouths(draft)] == pytest.approx([480, 720], abs=6)
    draft.move((*POINTS, 2), (1250, 700))
    assert draft.inspection.level
    draft.move((*POINTS, 2), (600, 200))
    assert not draft.unsaved


def test_deleting_the_end_of_a_track_cuts_its_tunnels_short_or_takes_them_along(draft_of):
    draft = draft_of(points=[[0, 200], [500, 200], [1000, 200]], tunnels=[[0.7, 0.8], [0.4, 0.6]])
    draft.remove((*POINTS, 2))
    assert furthest([(400, 200), (500, 200)], mouths(draft)) < 1


def test_tunnels_stay_when_an_svg_track_becomes_points(draft_of):
    draft = draft_of(svg="M 0 200 L 900 200 L 900 450 L 500 450 L 500 90 L 1100 90", tunnels=[[0.2, 0.75]])
    before = mouths(draft)
    handles.make_editable(draft, 0)
    assert furthest(before, mouths(draft)) < 6


def test_tunnels_stay_while_a_classic_track_is_drawn_away_from_its_frog(draft_of):
    draft = draft_of("classic", (900, 200), points=[[0, 200], [400, 200], [800, 200]], tunnels=[[0.1, 0.3]])
    for at in (900, 500), (500, 600):
        handles.add_point(draft, POINTS, at, None, at_the_end=True)
    assert draft.inspection.level is None
    assert furthest([(80, 200), (240, 200)], mouths(draft)) < 1


def test_a_nudge_moves_a_tunnels_end_or_a_point_off_the_board_by_one_pixel(draft_of):
    draft = draft_of(points=[[-2000, 200], [1200, 200]], tunnels=[[0.75, 0.8]])
    entrance, _, mouth, *_ = handles.handles(draft)
    handles.nudge(draft, mouth, 1, 0)
    assert mouths(draft)[0] == pytest.approx((401, 200), abs=0.2)
    handles.nudge(draft, entrance, 0, -1)
    assert draft.file.tracks[0].points[0] == (-2000, 199)
