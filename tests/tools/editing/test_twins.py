import json
from random import Random

import pytest

from frog import LevelError
from frog.marbles.levelfile.symmetry import FLIP, HALF_TURN, MIRROR
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.toolbox import Tool, Toolbox
from tests.tools.editing.test_toolbox import points, use

TEXT = """{
  "mode": "versus",
  "frogs": [[300, 430], {"x": 980, "y": 430}],
  "tracks": [
    {"points": [[-30, 130], [450, 130], [560, 400], [400, 650], [100, 600]]},
    {"x-note": 1, "points": [
      [1310, 130], // the way in
      [830,   130], [720, 400], [880, 650], [1180, 600]
    ]}
  ]
}
"""


@pytest.fixture
def draft(tmp_path):
    (path := tmp_path / "duel.json").write_text(TEXT)
    return Draft(path)


def test_a_drag_on_either_side_moves_the_twin_and_changes_nothing_else(draft):
    toolbox = Toolbox(draft)
    use(toolbox, None, (450, 130), (440, 150), (430, 160))
    use(toolbox, None, (980, 430), (1000, 400))
    moved = TEXT.replace("450, 130", "430, 160").replace("830,   130", "850,   160")
    assert draft.text == moved.replace("300, 430", "280, 400").replace('980, "y": 430', '1000, "y": 400')
    draft.undo()
    assert draft.text == moved


def test_a_track_shares_its_points_tunnels_opening_and_speed(draft):
    toolbox = Toolbox(draft)
    use(toolbox, Tool.TUNNEL, (1200, 125), (1000, 120))
    use(toolbox, None, draft.tracks[0].point(4), (130, 200))
    use(toolbox, Tool.BALLS, draft.tracks[1].point(2.5))
    draft.put(("tracks", 1, "speed"), 2)
    first, second = draft.file.tracks
    assert (first.tunnels, first.opening, first.speed) == (second.tunnels, "__R", 2)
    assert (len(first.tunnels), second.points[1], "// the way in" in draft.text) == (1, (1150, 200), True)
    draft.reset(("tracks", 0, "speed"))
    assert "speed" not in draft.text


def test_things_come_and_go_in_pairs_but_are_single_in_the_middle(draft):
    toolbox = Toolbox(draft)
    use(toolbox, Tool.PAD, (1100, 300))
    use(toolbox, Tool.BUMPER, (645, 200))
    use(toolbox, Tool.WALL, (640, 500), (640, 550), (640, 600))
    use(toolbox, None, (560, 280), (560, 330))
    fields = json.loads(draft.text.replace("// the way in", ""))
    assert (fields["pads"], fields["bumpers"]) == ([[1100, 300], [180, 300]], [[640, 200, 30]])
    assert fields["walls"] == [[[640, 500], [640, 600]], [[560, 280], [560, 330]], [[720, 280], [720, 330]]]
    use(toolbox, Tool.MOVE, (640, 200), (600, 200))
    assert draft.file.bumpers == [(600, 200, 30), (680, 200, 30)]
    use(toolbox, None, (680, 200), (644, 220))
    assert draft.file.bumpers == [(640, 220, 30)]
    use(toolbox, None, (180, 300))
    use(toolbox, None, (720, 330), shift=True)
    toolbox.delete()
    assert (draft.file.pads, len(draft.file.walls)) == ([], 1)


def test_switched_off_one_side_changes_and_can_be_copied_either_way(draft):
    toolbox, draft.keeps_symmetry = Toolbox(draft), False
    use(toolbox, None, (720, 400), (740, 420))
    use(toolbox, Tool.COIN, (100, 250))
    use(toolbox, None, (1200, 300))
    assert (draft.symmetry, points(draft)[2]) == (None, [560, 400])
    draft.copy_side(1, MIRROR)
    assert (points(draft)[2], draft.file.coins) == ([540, 420], [(1200, 300), (80, 300)])
    draft.copy_side(0, HALF_TURN)
    use(toolbox, Tool.MOVE, (300, 430), (310, 440))
    assert (draft.kept_symmetry, draft.file.frogs[1]) == (HALF_TURN, (970, 344))


def test_a_track_is_drawn_for_the_nearer_frog_and_neither_can_be_removed(draft):
    toolbox = Toolbox(draft)
    use(toolbox, Tool.DRAW, (1270, 200), (800, 200), (800, 600), (1200, 600))
    assert (points(draft, 1)[0], points(draft)[0]) == ([1310, 200], [-30, 200])
    toolbox.choose_all()
    with pytest.raises(RefusedError, match="each needs a track"):
        toolbox.delete()
    assert [tool for tool in Tool if not toolbox.offers(tool)] == [Tool.TRACK, Tool.RAIL, Tool.BOSS]


def test_an_svg_track_is_copied_as_points(draft):
    draft.redraw(0, [[0, 200], [500, 200]])
    draft.put(("tracks", 0, "svg"), "M 0 200 C 700 100 700 700 100 600")
    draft.reset(("tracks", 0, "points"))
    assert draft.symmetry is None
    draft.copy_side(0, MIRROR)
    assert (points(draft, 1)[0], draft.symmetry.turns) == ([1280, 200], False)


@pytest.mark.parametrize("symmetry", [MIRROR, FLIP, HALF_TURN])
def test_no_run_of_edits_breaks_the_symmetry(draft, symmetry):
    draft.move(("frogs", 0), (300, 290))
    draft.copy_side(0, symmetry)
    random, toolbox = Random(1), Toolbox(draft)
    tools = [Tool.MOVE] * 5 + [tool for tool in Tool if toolbox.offers(tool)]
    commands = toolbox.delete, toolbox.reverse, toolbox.choose_all, lambda: toolbox.nudge(10, 1)

    def place():
        held = handles.shown_at(random.choice(list(handles.handles(draft))))
        return random.choice([held, held, (640, 392), (random.randrange(1280), random.randrange(720))])

    for _ in range(30):
        try:
            use(toolbox, random.choice(tools), place(), place(), shift=random.random() < 0.2)
            if random.random() < 0.3:
                random.choice(commands)()
        except (RefusedError, LevelError):
            toolbox.end_drag()
        assert draft.symmetry, draft.text
