"""Whatever is done in the editor, the file changes only where it was edited."""

import contextlib
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from frog import LevelError
from frog.content.levelfile.document import Document
from frog.tools.editing import form, handles, painting
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.form import Kind
from frog.tools.editing.toolbox import Tool, Toolbox
from tests.scenario import adventure_fields, classic_fields

BY_HAND = """// My pond
{
\t"Mode": "adventure",   "Colours": "5", // é
\t"x-todo": {"frog": [1, 2], "speed": 1.50},
\t"frog": {"x": 640, "y": 500, "x-why": "room"}, /* middle */
\t"coins": null, "specials": { /* none yet */ },
\t"powerups": ["Bomb",   "slow",], // gentle
\t"bumpers": [{"x": 200, "y": 600, "radius": 30.0}],
\t"walls": [[[900, 600], [1100, 650]]],
\t"boss": {"kind": "bat", "path": [[500, 100], [700, 100]]},
\t"tracks": [{"x-note": 1e3, "tunnels": [[0.1, 0.2]], "waves": [12, "rr bb"], "points": [
\t\t[0, 300], // way in
\t\t[400,   280],
\t\t[800, 300],  [1100, 400], // bend
\t]}]
}
"""
REMARKS = "// My pond", "// é", "/* middle */", "// gentle", '"x-why": "room"'
TEXTS = [
    *[BY_HAND] * 3,
    json.dumps(adventure_fields("R_G", smooth=True)),
    json.dumps(classic_fields("RG"), indent=2),
]
SPOTS = st.tuples(st.integers(-20, 1300), st.integers(0, 720))
NUMBER = st.integers(0, 200)
TYPED = st.sampled_from(
    ["", "3", "0,5", "1e9", "r(b)#", "10, 20, 30", 'a "b" \\ // c', "Пруд 池 🐸", "M0 9H900"]
)


def on_the_board(draft, toolbox, which, at):
    """At a handle, as often as not."""
    every = list(handles.handles(draft))
    return handles.shown_at(every[which % len(every)]) if which % 2 else at


def stroke(draft, toolbox, tool, which, start, end, shift):
    toolbox.pick(tool)
    toolbox.brush = ["R", "(B)", "#", "*", "_", ""][which % 6]
    toolbox.point(*on_the_board(draft, toolbox, which, start))
    toolbox.press(shift)
    toolbox.point(*end)
    toolbox.release()


def command(draft, toolbox, name, which):
    toolbox.choose_all() if which % 3 == 0 else toolbox.choose_next(which)
    arguments = {"mirror": [which % 2], "scale": [0.9], "nudge": [3, -1]}
    getattr(toolbox, name)(*arguments.get(name, ()))


def fill_in(draft, _toolbox, which, text, way):
    fields = [*form.level_fields(draft), *form.track_fields(draft, 0)]
    fields += [part for each in fields if each.kind is Kind.SECTION for part in each.parts]
    field = fields[which % len(fields)]
    others = {name: value for name, value in written(draft).items() if name != field.where[0]}
    try:
        if not way and not field.required:
            draft.reset(field.where)
        elif field.kind is Kind.SET:
            form.toggle(draft, field, field.choices[way])
        elif field.kind is Kind.NUMBER and way == 1:
            form.step(draft, field, 1)
        elif field.kind is Kind.BALLS and way == 1:
            painting.paint(draft, field.where, 1, 2, "Y")
        elif field.kind in (Kind.CHOICE, Kind.SWITCH):
            draft.put(field.where, field.choices[1] if field.choices else True)
        else:
            form.enter(draft, field, text)
    finally:
        assert others == {name: value for name, value in written(draft).items() if name != field.where[0]}


EDITS = st.one_of(
    st.tuples(st.just(stroke), st.sampled_from(Tool), NUMBER, SPOTS, SPOTS, st.booleans()),
    st.tuples(st.just(command), st.sampled_from(["mirror", "scale", "nudge", "reverse", "delete"]), NUMBER),
    st.tuples(st.just(fill_in), NUMBER, TYPED, st.integers(0, 2)),
)


def written(draft):
    return Document(draft.text, "").value


def sources(text):
    """Each field's value, and its text from its key on."""
    document = Document(text, "")
    members = document.members(document.find(()).start)
    return {each.name: (document.value[each.name], text[each.key_start : each.end]) for each in members}


@settings(max_examples=12)
@given(
    st.sampled_from(TEXTS),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n"]),
    st.lists(EDITS, min_size=3, max_size=8),
)
def test_any_edits_keep_the_rest_of_the_file_and_each_is_one_step_to_undo(
    tmp_path, text, encoding, newline, edits
):
    text = text if encoding != "cp1252" or "é" in text else f"// é\n{text}"
    (path := tmp_path / "a.json").write_bytes(
        original := (text + "\n").replace("\n", newline).encode(encoding)
    )
    draft = Draft(path)
    toolbox, history = Toolbox(draft), [draft.text]
    for edit, *arguments in edits:
        with contextlib.suppress(RefusedError, LevelError):
            edit(draft, toolbox, *arguments)
        before, after = sources(history[-1]), sources(draft.text)
        for name in before.keys() & after.keys():
            assert before[name][0] != after[name][0] or before[name] == after[name]
        assert before.get("x-todo") == after.get("x-todo")
        assert [draft.text.count(remark) for remark in REMARKS] == [text.count(remark) for remark in REMARKS]
        history += [draft.text] * (draft.text != history[-1])

    draft.save()
    assert path.read_bytes() == draft.text.replace("\n", newline).encode(encoding)
    assert Draft(path).file == draft.file
    for earlier in history[-2::-1]:
        draft.undo()
        assert draft.text == earlier
    draft.save()
    assert path.read_bytes() == original
    for later in history[1:]:
        draft.redo()
        assert draft.text == later
