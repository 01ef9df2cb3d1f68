import json
import os

import pytest

from frog import LevelError, load_level
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft
from tests.scenario import adventure_fields

BY_HAND = """// My pond
{
\t"Mode": "adventure",
\t"x-todo": {"frog": [1, 2]},
\t"frog": {"x": 640, "y": 500, "x-why": "é"}, /* middle */
\t"coins": null,
\t"tracks": [{"points": [
\t\t[0, 200], // way in
\t\t[400,   180],
\t\t[800, 200],  [1100, 300], // bend
\t]}]
}
"""
POINTS = "tracks", 0, "points"


@pytest.fixture
def draft(tmp_path):
    def make(text=BY_HAND, encoding="utf-8"):
        (tmp_path / "a.json").write_bytes(text.encode(encoding))
        return Draft(tmp_path / "a.json")

    return make


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_save_changes_only_what_was_moved(draft, encoding, newline):
    text = BY_HAND.replace("\n", newline)
    draft = draft(text, encoding)
    draft.move((*POINTS, 1), (410, 150))
    draft.move(("frog",), (600, 520))
    draft.save()
    expected = text.replace("[400,   180]", "[410,   150]").replace('640, "y": 500', '600, "y": 520')
    assert draft.path.read_bytes() == expected.encode(encoding)


def test_new_points_follow_the_authors_layout_and_leave_remarks_with_their_own(draft):
    draft = draft()
    handles.add_point(draft, POINTS, (200, 190), None)
    handles.add_point(draft, POINTS, (950, 240), None)
    assert draft.text == BY_HAND.replace("way in\n", "way in\n\t\t[200, 190],\n").replace(
        "[800, 200],", "[800, 200], [950, 240],"
    )
    draft.remove((*POINTS, 4))
    draft.remove((*POINTS, 1))
    assert draft.text.replace("], [1100", "],  [1100") == BY_HAND


def test_an_svg_track_becomes_points_in_one_step(draft):
    fields = adventure_fields() | {"tracks": [{"svg": "M 0 200 C 400 100 800 400 1200 200"}]}
    draft = draft(json.dumps(fields))
    length = draft.level.course.tracks[0].length
    handles.make_editable(draft, 0)
    assert draft.file.tracks[0].svg is None
    assert draft.level.course.tracks[0].length == pytest.approx(length, rel=0.01)
    draft.undo()
    assert not draft.unsaved


def test_a_failed_save_leaves_the_file_and_no_litter(draft, monkeypatch, tmp_path):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    draft = draft()
    draft.move(("frog",), (1, 2))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        draft.save()
    assert draft.path.read_bytes() == BY_HAND.encode()
    assert (draft.unsaved, list(tmp_path.iterdir())) == (True, [draft.path])


def test_a_broken_file_on_disk_does_not_replace_the_draft(draft):
    draft = draft()
    draft.path.write_text("{")
    assert draft.changed_on_disk
    with pytest.raises(LevelError):
        draft.reload()
    draft.save()
    assert load_level(draft.path).frog == (640, 500)


def test_work_is_saved_and_rescued_after_the_file_came_back_in_an_encoding_that_cannot_hold_it(draft):
    mine = BY_HAND.replace("My pond", "Мой пруд")
    draft = draft(mine)
    draft.path.write_bytes(BY_HAND.encode("cp1252"))
    draft.reload()
    draft.undo()
    copy = draft.save_aside()
    draft.redo()
    draft.restore(copy)
    draft.save()
    assert draft.path.read_bytes() == copy.read_bytes() == mine.encode()


def test_a_file_in_an_encoding_that_we_do_not_read_keeps_its_bytes(draft):
    text = BY_HAND.replace("é", "Мой пруд")
    draft = draft(text, "cp1251")
    draft.move(("frog",), (600, 500))
    draft.save()
    assert draft.path.read_bytes() == text.replace("640", "600").encode("cp1251")
