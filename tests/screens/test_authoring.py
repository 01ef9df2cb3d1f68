import json
import time

import numpy as np
import pytest

from frog import load_level
from frog.tools.editing.draft import Draft
from tests.scenario import adventure_fields, classic_fields, write_level

BEND = [[20, 150], [500, 150], [1100, 150]]


def moved(y):
    return adventure_fields("RYB", points=[[20, y], [1120, y]])


def is_channel(picture, x, y):
    """Dark and warm, and not green as a lily pad is."""
    red, green, blue = np.asarray(picture)[y - 3 : y + 3, x - 3 : x + 3].mean(axis=(0, 1))
    return blue < red < 110 and green < red + 5


def saying(player, words):
    return any(words in text for text in player.texts)


@pytest.mark.parametrize("by_renaming", [False, True])
def test_a_save_shows_at_once_and_the_channel_moves_with_its_points(player, tmp_path, by_renaming):
    path = write_level(tmp_path, moved(150))
    player.play(path)
    if by_renaming:
        path.rename(tmp_path / "level.json~")
        player.wait(0.1)
        write_level(tmp_path, moved(300), "new").rename(path)
    else:
        write_level(tmp_path, moved(300))
    player.wait(0.15)
    picture = player.picture()
    assert (is_channel(picture, 700, 300), is_channel(picture, 700, 150)) == (True, False)
    assert not saying(player, "error")


def test_a_broken_save_shows_its_errors_and_keeps_the_last_good_level(player, tmp_path):
    path = write_level(tmp_path, classic_fields("GYBRR", shots="R"))
    game = player.play(path)
    path.write_text(path.read_text().replace('"classic",', '"classic"'))
    player.wait(1)
    assert player.game is game
    assert saying(player, "level.json:2:20: error: a comma is missing")
    write_level(tmp_path, classic_fields("GYBRR", shots="R"))
    player.wait(0.2)
    assert not saying(player, "error")
    player.click(260, 170)
    player.wait_for(lambda: player.game.score)
    assert player.app.storage.records == {}


def test_a_reload_without_focus_shows_the_whole_board_and_waits(player, tmp_path):
    player.play(write_level(tmp_path, moved(150)))
    player.xdotool("windowfocus", "--sync", player.window._get_root())
    write_level(tmp_path, moved(300))
    player.wait(1)
    assert (player.scene, player.game.steps < 5, "Paused" in player.texts) == ("WaitingScene", True, False)


def test_a_bot_plays_starts_over_and_sets_no_record(player, tmp_path):
    game = player.play(write_level(tmp_path, adventure_fields("____RR", shots="R")), bot="expert")
    assert "Expert bot" in player.texts
    player.wait_for(lambda: player.game is not game)
    assert (game.outcome, player.app.storage.records) == ("won", {})


def test_a_file_dropped_in_the_players_folder_is_listed_and_plays_beside_a_broken_one(player, home):
    player.choose("Levels")
    player.choose("Yours")
    (home / "levels/broken.json").write_text('{\n"mode": "clasic"}')
    write_level(home / "levels", moved(200) | {"name": "Mine"}, "mine.json")
    player.wait(1.1)
    broken, mine = player.app.stack.top.buttons.buttons[:2]
    assert {"Mine", "broken.json"} <= set(player.texts)
    assert saying(player, "Line 1")
    player.click(*broken.box[:2])
    player.wait(0.5)
    player.click(*mine.box[:2])
    player.wait(0.5)
    assert player.game.level.name == "Mine"
    player.key("Escape")
    player.choose("Levels")
    assert "broken.json" in player.texts


@pytest.fixture
def draft(player, tmp_path, monkeypatch):
    player.exits = []
    monkeypatch.setattr("pyglet.app.event_loop.exit", lambda: player.exits.append(True))
    draft = Draft(write_level(tmp_path, adventure_fields("RYB", points=BEND, smooth=True)))
    player.app.flow.edit(draft)
    player.wait(0.45)
    return draft


def drag(player, start, *through):
    player.point(*start)
    player.xdotool("mousedown", 1)
    for point in through:
        player.point(*point)
        player.wait(0.02)
    player.xdotool("mouseup", 1)


def test_dragging_adding_deleting_undoing_and_saving(player, draft):
    def points():
        return [list(point) for point in draft.file.tracks[0].points]

    drag(player, (500, 150), (500, 200), (500, 300))
    assert points() == [[20, 150], [500, 300], [1100, 150]]
    deadline = time.monotonic() + 20
    while not is_channel(player.picture(), 530, 312):
        assert time.monotonic() < deadline
    player.key("ctrl+z")
    assert points() == BEND
    drag(player, (800, 150), (800, 180))
    player.click(500, 150, button=3)
    assert points() == [[20, 150], [800, 180], [1100, 150]]
    drag(player, (400, 600), (400, 200))
    assert saying(player, "runs over the frog")
    player.key("ctrl+z", "ctrl+z", "ctrl+y", "ctrl+s")
    assert json.loads(draft.path.read_text())["tracks"][0]["points"] == [[20, 150], [800, 180], [1100, 150]]
    assert load_level(draft.path).frog == (400, 600)


CORNER = [(20, 150), (300, 150), (900, 150), (1100, 300)]


@pytest.mark.parametrize(
    "interruption", ["ctrl+z", "ctrl+y", "Delete", "Right", "Tab", "5", "ctrl+s", "Escape", "reload"]
)
def test_an_edit_in_the_middle_of_a_drag_ends_it_and_no_other_point_moves(
    player, draft, tmp_path, interruption
):
    draft.put(("tracks", 0, "points"), CORNER)
    draft.save()
    player.point(600, 150)
    player.xdotool("mousedown", 1)
    player.point(600, 250)
    player.wait(0.02)
    assert draft.file.tracks[0].points[2] == (600, 250)
    if interruption == "reload":
        write_level(tmp_path, adventure_fields("RYB", points=CORNER[::-1]))
        draft.reload()
    else:
        player.key(interruption)
    text = draft.text
    player.point(500, 350)
    player.wait(0.02)
    player.xdotool("mouseup", 1)
    assert (draft.text, player.scene, player.exits) == (text, "EditorScene", [])
    assert set(CORNER) <= set(draft.file.tracks[0].points)
    assert (len(draft.file.tracks[0].points) == 4) == (
        interruption in ("ctrl+z", "Delete", "Escape", "reload")
    )


def test_undoing_a_new_point_does_not_choose_its_neighbor(player, draft):
    player.click(300, 150)
    player.key("ctrl+z", "Down", "Delete")
    assert not draft.unsaved


def test_a_tunnel_is_dragged_out_either_way(player, draft):
    player.key("4")
    drag(player, (344, 150), (236, 150))
    assert draft.file.tracks[0].tunnels == [(0.2, 0.3)]


def test_tracks_tunnels_and_coins_are_added_and_played_with_one_key(player, draft):
    player.choose("Track")
    drag(player, (1278, 400), (900, 400))
    player.click(700, 380)
    player.key("4")
    drag(player, (236, 150), (344, 150))
    player.key("5")
    player.click(100, 500)
    player.key("Right", "shift+Down", "F5")
    player.wait(0.45)
    level = player.game.level
    assert draft.file.tracks[1].points == [(1310, 400), (900, 400), (700, 380)]
    assert (draft.file.tracks[0].tunnels, level.features["coins"], len(level.course.tracks)) == (
        [(0.2, 0.3)],
        [(101, 510)],
        2,
    )
    player.key("F5")
    player.wait(0.45)
    assert (player.scene, draft.unsaved) == ("EditorScene", True)


@pytest.mark.parametrize(
    ("answer", "frog", "exits"), [("Save", 500, 1), ("Discard", 400, 1), ("Cancel", 400, 0)]
)
def test_closing_asks_before_changes_are_lost(player, draft, answer, frog, exits):
    drag(player, (400, 600), (500, 600))
    player.app.on_close()
    assert "Save your changes?" in player.texts
    player.choose(answer)
    assert (load_level(draft.path).frog[0], len(player.exits)) == (frog, exits)
    player.stop()
    assert draft.path.with_name("level.json.unsaved").exists() == (answer == "Cancel")


def test_saved_is_not_said_of_a_later_change(player, draft):
    player.key("ctrl+s")
    assert "Saved." in player.texts
    drag(player, (400, 600), (500, 600))
    assert "Saved." not in player.texts


@pytest.mark.parametrize(
    ("answer", "frog", "copies"), [("Restore", 600, 1), ("Discard", 400, 1), ("Not now", 400, 2)]
)
def test_the_newest_work_set_aside_is_offered_and_kept_until_saved(player, draft, answer, frog, copies):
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
def test_editing_keeps_the_fields_that_the_editor_has_no_tool_for(player, tmp_path, mount):
    track = {"speed": 2, "bridges": [[0.1, 0.2]]}
    fields = adventure_fields("R#*(Y)", points=BEND, track=track, palette="RYW", tongue=True, **mount)
    fields |= {"walls": [[[100, 300], [200, 400]]], "bumpers": [[1000, 400, 30]], "specials": {"ice": 0.1}}
    if "pads" in mount:
        fields["boss"] = {"kind": "heron", "path": [[600, 330], [800, 330]]}
    else:
        fields["tracks"][0]["waves"] = [10, "RR#YY"]
    path = write_level(tmp_path, fields)
    player.app.flow.edit(Draft(path))
    player.wait(0.45)
    drag(player, (1100, 150), (900, 150))
    player.draw()
    player.key("ctrl+s")
    moved = {"points": [*BEND[:2], [900, 150]], "bridges": [pytest.approx([108 / 880, 216 / 880], abs=1e-3)]}
    assert json.loads(path.read_text()) == fields | {"tracks": [fields["tracks"][0] | moved]}


def test_a_damaged_copy_is_explained_and_left_alone(player, draft):
    (copy := draft.save_aside()).write_text("{")
    player.app.flow.edit(Draft(draft.path))
    player.wait(0.5)
    player.choose("Restore")
    player.key("ctrl+s")
    assert saying(player, "level.json.unsaved can't be restored")
    assert (copy.read_text(), load_level(draft.path).frog) == ("{", (400, 600))


def test_a_change_on_disk_is_loaded_unless_there_are_changes_here_too(player, draft, tmp_path):
    write_level(tmp_path, moved(300))
    player.wait(0.3)
    assert draft.file.tracks[0].points[0] == (20, 300)
    drag(player, (400, 600), (500, 600))
    write_level(tmp_path, moved(350))
    player.wait(0.3)
    player.choose("Keep mine")
    player.key("ctrl+s")
    assert load_level(draft.path).frog == (400, 600)
    player.choose("Overwrite")
    assert load_level(draft.path).frog == (500, 600)
