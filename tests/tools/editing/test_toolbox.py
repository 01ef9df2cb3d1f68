import math

import pytest

from frog.tools.editing import handles
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.toolbox import Tool, Toolbox
from tests.scenario import classic_fields, write_level

ARCH = [[-30, 300], [300, 200], [600, 200], [900, 300]]


def use(toolbox, tool, start, *through, shift=False):
    if tool:
        toolbox.pick(tool)
    toolbox.point(*start)
    toolbox.press(shift)
    for point in through:
        toolbox.point(*point)
    toolbox.release()


def points(draft, track=0):
    return [list(point) for point in draft.file.tracks[track].points]


def ends(draft, kind):
    return sorted(round(place) for each in handles.handles(draft) if each.kind == kind for place in each.at)


def test_each_mechanic_has_a_tool(adventure):
    toolbox = Toolbox(draft := adventure("RGB", points=ARCH))
    use(toolbox, Tool.PAD, (900, 600))
    use(toolbox, Tool.BUMPER, (1100, 200), (1100, 245))
    use(toolbox, Tool.WALL, (1000, 400), (1200, 400))
    use(toolbox, None, (1200, 400), (1200, 600))
    use(toolbox, Tool.MOVE, (1100, 402), (1100, 350))
    use(toolbox, Tool.BOSS, (300, 100))
    use(toolbox, None, (600, 100))
    use(toolbox, Tool.BRIDGE, (550, 200), (350, 200))
    assert draft.inspection.level
    assert (draft.file.pads, draft.file.bumpers) == ([(900, 600)], [(1100, 200, 45)])
    assert draft.file.walls == [[(1000, 400), (1100, 350), (1200, 400), (1200, 600)]]
    assert draft.file.boss.path == [(300, 100), (600, 100)]
    assert ends(draft, "bridge") == pytest.approx([200, 200, 350, 550], abs=2)


def test_a_rail_takes_the_frog_and_goes_whole(adventure):
    use(toolbox := Toolbox(draft := adventure("RGB")), Tool.RAIL, (200, 500), (800, 500))
    assert (draft.file.rail, draft.file.frog) == (((200, 500), (800, 500)), (500, 500))
    toolbox.delete()
    assert draft.file.rail is None


def test_a_shaky_stroke_becomes_a_few_points_that_follow_it(adventure):
    toolbox = Toolbox(draft := adventure("RGB", tunnels=[[0.1, 0.2]]))
    stroke = [(x, 300 + 120 * math.sin(x / 200) + 4 * (-1) ** (x // 10)) for x in range(20, 1200, 10)]
    use(toolbox, Tool.DRAW, *stroke)
    track = draft.tracks[0]
    assert (len(points(draft)) < 12, points(draft)[0][0] < 0, draft.file.tracks[0].tunnels) == (
        True,
        True,
        [],
    )
    assert max(math.dist(at, track.point(track.nearest(at))) for at in stroke) < 20


def test_in_classic_the_frog_and_the_end_of_the_track_keep_together(tmp_path):
    toolbox = Toolbox(draft := Draft(write_level(tmp_path, classic_fields("RG"))))
    use(toolbox, Tool.DRAW, (10, 200), (400, 220), (800, 300), (800, 500))
    assert math.dist(draft.file.frog, (800, 500)) < 70
    use(toolbox, Tool.MOVE, draft.file.frog, (300, 600))
    assert draft.inspection.level
    with pytest.raises(RefusedError, match="Classic level has no use for this tool"):
        toolbox.pick(Tool.PAD)


def test_a_box_and_shift_choose_and_a_drag_moves_them_all_on_the_grid(adventure):
    toolbox = Toolbox(draft := adventure(points=ARCH))
    use(toolbox, None, (200, 100), (700, 240))
    use(toolbox, None, (900, 300), shift=True)
    use(toolbox, None, (300, 200), shift=True)
    toolbox.grid = 40
    use(toolbox, None, (600, 200), (633, 247))
    assert points(draft) == [[-30, 300], [300, 200], [640, 240], [940, 340]]


def test_a_corner_scales_from_the_opposite_one_and_the_entrance_stays_off_the_board(adventure):
    toolbox = Toolbox(draft := adventure(points=ARCH))
    use(toolbox, None, (450, 200), shift=True)
    x, y = toolbox.box.corners[2]
    use(toolbox, None, (x, y), (x - 443, y + 100))
    assert points(draft) == [[-30, 400], [157, 200], [307, 200], [457, 400]]


def test_mirroring_takes_everything_across_and_twice_changes_nothing(adventure):
    toolbox = Toolbox(draft := adventure(points=ARCH, tunnels=[[0.2, 0.3]], bumpers=[[100, 600, 20]]))
    toolbox.mirror(0)
    assert (points(draft)[:2], draft.file.frog) == ([[1310, 300], [980, 200]], (880, 600))
    assert (draft.file.bumpers, draft.file.tracks[0].tunnels) == ([(1180, 600, 20)], [(0.2, 0.3)])
    toolbox.mirror(0)
    assert not draft.unsaved


def test_reversing_leaves_tunnels_and_bridges_where_they_are(adventure):
    toolbox = Toolbox(draft := adventure(points=ARCH, tunnels=[[0.2, 0.3]], track={"bridges": [[0.5, 0.9]]}))
    before = ends(draft, "tunnel"), ends(draft, "bridge")
    toolbox.reverse()
    assert (points(draft), ends(draft, "tunnel"), ends(draft, "bridge")) == (ARCH[::-1], *before)


def test_deleting_everything_leaves_the_frog_and_a_track(adventure):
    draft = adventure(
        points=ARCH, coins=[[9, 9], [99, 99]], boss={"kind": "bat", "path": [[500, 90], [600, 90]]}
    )
    use(toolbox := Toolbox(draft), Tool.TRACK, (1270, 500), (900, 500))
    toolbox.choose_all()
    toolbox.delete()
    assert (len(draft.file.tracks), points(draft), draft.file.coins, draft.file.boss) == (1, ARCH, [], None)


def test_the_opening_is_painted_on_its_track(adventure):
    toolbox, at = Toolbox(draft := adventure("R")), lambda place: draft.tracks[0].point(place + 0.5)
    toolbox.brush = "(B)"
    use(toolbox, Tool.BALLS, at(6), at(3))
    toolbox.brush = "#"
    use(toolbox, None, at(4), shift=True)
    assert draft.file.tracks[0].opening == "R__(B)#(B)(B)(B)"
    for place in 7, 5:
        toolbox.point(*at(place))
        toolbox.delete_at_pointer()
    assert draft.file.tracks[0].opening == "R__(B)#_(B)"


def test_a_level_that_was_saved_with_errors_opens_again_to_be_mended(adventure):
    use(Toolbox(draft := adventure("RGB")), Tool.BUMPER, (490, 600), (540, 600))
    draft.save()
    again = Draft(draft.path)
    assert again.inspection.level is None
    again.reset(("bumpers",))
    assert again.level is again.inspection.level
