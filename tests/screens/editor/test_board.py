import json

import pytest

from frog import load_level
from frog.tools.editing.draft import Draft
from tests.editor import BEND
from tests.scenario import adventure_fields, write_level
from tests.screens.test_authoring import is_channel, moved


def test_dragging_adding_deleting_undoing_and_saving(player, author, draft):
    def points():
        return [list(point) for point in draft.file.tracks[0].points]

    author.drag((500, 150), (500, 200), (500, 300))
    assert points() == [[20, 150], [500, 300], [1100, 150]]
    author.wait_for(lambda: is_channel(player.picture(), *map(round, author.on_screen((530, 314)))))
    player.key("ctrl+z")
    assert points() == BEND
    author.drag((800, 150), (800, 180))
    author.click(500, 150, button=3)
    assert points() == [[20, 150], [800, 180], [1100, 150]]
    author.drag((400, 600), (400, 200))
    assert author.says("runs over the frog")
    player.key("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+s")
    assert json.loads(draft.path.read_text())["tracks"][0]["points"] == [[20, 150], [800, 180], [1100, 150]]
    assert load_level(draft.path).frog == (400, 600)


CORNER = [(20, 150), (300, 150), (900, 150), (1100, 300)]


@pytest.mark.parametrize(
    "interruption", ["ctrl+z", "ctrl+y", "Delete", "Right", "Tab", "5", "ctrl+s", "Escape", "reload"]
)
def test_an_edit_in_the_middle_of_a_drag_ends_it_and_no_other_point_moves(
    player, author, draft, tmp_path, interruption
):
    draft.put(("tracks", 0, "points"), CORNER)
    draft.save()
    author.point(600, 150)
    player.xdotool("mousedown", 1)
    author.point(600, 250)
    player.wait(0.02)
    assert draft.file.tracks[0].points[2] == (600, 250)
    if interruption == "reload":
        write_level(tmp_path, adventure_fields("RYB", points=CORNER[::-1]))
        draft.reload()
    else:
        player.key(interruption)
    text = draft.text
    author.point(500, 350)
    player.wait(0.02)
    player.xdotool("mouseup", 1)
    assert (draft.text, player.scene, player.exits) == (text, "EditorScene", [])
    assert set(CORNER) <= set(draft.file.tracks[0].points)
    assert (len(draft.file.tracks[0].points) == 4) == (
        interruption in ("ctrl+z", "Delete", "Escape", "reload")
    )


def test_undoing_a_new_point_does_not_choose_its_neighbor(player, author, draft):
    author.click(300, 150)
    player.key("ctrl+z", "Down", "Delete")
    assert not draft.unsaved


def test_a_tunnel_is_dragged_out_either_way(player, author, draft):
    player.key("5")
    author.drag((344, 150), (236, 150))
    assert draft.file.tracks[0].tunnels == [pytest.approx((0.2, 0.3), abs=0.003)]


def test_tracks_tunnels_and_coins_are_added_and_played_with_one_key(player, author, draft):
    player.choose("Track")
    author.click(1278, 400)
    author.click(900, 400)
    author.click(700, 380)
    player.key("5")
    author.drag((236, 150), (344, 150))
    player.key("8")
    author.click(100, 500)
    player.key("Right", "shift+Down", "F5")
    player.wait(0.45)
    level = player.game.level
    assert draft.file.tracks[1].points == [(1310, 400), (900, 400), (700, 380)]
    assert (draft.file.tracks[0].tunnels, level.features["coins"], len(level.course.tracks)) == (
        [pytest.approx((0.2, 0.3), abs=0.003)],
        [(101, 510)],
        2,
    )
    player.key("F5")
    player.wait(0.45)
    assert (player.scene, draft.unsaved) == ("EditorScene", True)


@pytest.mark.parametrize(
    ("answer", "frog", "exits"), [("Save", 500, 1), ("Discard", 400, 1), ("Cancel", 400, 0)]
)
def test_closing_asks_before_changes_are_lost(player, author, draft, answer, frog, exits):
    author.drag((400, 600), (500, 600))
    player.app.on_close()
    assert "Save your changes?" in player.texts
    player.choose(answer)
    assert (load_level(draft.path).frog[0], len(player.exits)) == (frog, exits)
    player.stop()
    assert draft.path.with_name("level.json.unsaved").exists() == (answer == "Cancel")


def test_saved_is_not_said_of_a_later_change(player, author, draft):
    player.key("ctrl+s")
    assert "Saved." in player.texts
    author.drag((400, 600), (500, 600))
    assert "Saved." not in player.texts


@pytest.mark.parametrize(
    ("answer", "frog", "copies"), [("Restore", 600, 1), ("Discard", 400, 1), ("Not now", 400, 2)]
)
def test_the_newest_work_set_aside_is_offered_and_kept_until_saved(
    player, author, draft, answer, frog, copies
):
    for x in (500, 600):
        draft.move(("frog",), (x, 600))
        draft.save_aside()
    player.app.flow.edit(Draft(draft.path))
    player.wait(0.5)
    player.choose(answer)
    assert len(draft.copies_aside()) == (1 if answer == "Discard" else 2)
    player.key("ctrl+s")
    assert (load_level(draft.path).frog[0], len(draft.copies_aside())) == (frog, copies)
    assert load_level(draft.copies_aside()[0]).frog[0] == 500


@pytest.mark.parametrize("mount", [{"pads": [[900, 600]]}, {"rail": [[300, 600], [900, 600]]}])
def test_editing_a_point_keeps_every_other_field(player, author, tmp_path, mount):
    track = {"speed": 2, "bridges": [[0.1, 0.2]]}
    fields = adventure_fields("R#*(Y)", points=BEND, track=track, palette="RYW", tongue=True, **mount)
    fields |= {"walls": [[[100, 300], [200, 400]]], "bumpers": [[1000, 400, 30]], "specials": {"ice": 0.1}}
    if "pads" in mount:
        fields["boss"] = {"kind": "heron", "path": [[600, 330], [800, 330]]}
    else:
        fields["tracks"][0]["waves"] = [10, "RR#YY"]
    path = write_level(tmp_path, fields)
    author.open(path)
    author.drag((1100, 150), (900, 150))
    player.draw()
    player.key("ctrl+s")
    moved = {"points": [*BEND[:2], [900, 150]], "bridges": [pytest.approx([108 / 880, 216 / 880], abs=1e-3)]}
    assert json.loads(path.read_text()) == fields | {"tracks": [fields["tracks"][0] | moved]}


def test_a_damaged_copy_is_explained_and_left_alone(player, author, draft):
    (copy := draft.save_aside()).write_text("{")
    player.app.flow.edit(Draft(draft.path))
    player.wait(0.5)
    player.choose("Restore")
    player.key("ctrl+s")
    assert author.says("level.json.unsaved can't be restored")
    assert (copy.read_text(), load_level(draft.path).frog) == ("{", (400, 600))


def test_a_change_on_disk_is_loaded_unless_there_are_changes_here_too(player, author, draft, tmp_path):
    write_level(tmp_path, moved(300))
    player.wait(0.3)
    assert draft.file.tracks[0].points[0] == (20, 300)
    author.drag((400, 600), (500, 600))
    write_level(tmp_path, moved(350))
    player.wait(0.3)
    player.choose("Keep mine")
    player.key("ctrl+s")
    assert load_level(draft.path).frog == (400, 600)
    player.choose("Overwrite")
    assert load_level(draft.path).frog == (500, 600)
