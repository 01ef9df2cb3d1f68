from typing import Annotated, Literal

import pydantic
import pytest

from frog import LevelError
from frog.content.levelfile.fields import Section
from frog.modes import MODES
from frog.tools.editing import form, painting
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.form import Kind
from tests.scenario import classic_fields, write_level


def field(draft, *where):
    every = [*form.level_fields(draft), *form.track_fields(draft, 0)]
    return next(each for top in every for each in (top, *top.parts) if each.where == where)


@pytest.mark.parametrize("mode", ["adventure", "classic"])
def test_every_field_of_a_marble_level_is_in_the_form_with_its_description(mode):
    fields = form.fields_of(MODES[mode].file)
    assert {each.where[0] for each in fields} == MODES[mode].file.model_fields.keys() - {"mode", "format"}
    assert all(each.description for top in fields for each in (top, *top.parts))


def test_fields_that_the_editor_has_never_heard_of_get_their_controls():
    class Wind(Section):
        gusts: bool = False

    class Later(Section):
        tide: Annotated[float, pydantic.Field(gt=0, le=5)] = 2
        sky: Literal["clear", "rain"] = "clear"
        pests: list[Literal["gnat", "wasp"]] = pydantic.Field(default=[])
        wind: Wind | None = None
        nests: list[list[int]] | None = None

    tide, sky, pests, wind, nests = form.fields_of(Later)
    assert (tide.kind, tide.range, tide.default) == (Kind.NUMBER, "Over 0, up to 5.", 2)
    assert (sky.kind, pests.kind, pests.choices) == (Kind.CHOICE, Kind.SET, ("gnat", "wasp"))
    assert (wind.parts[0].where, wind.parts[0].kind, nests.kind) == (
        ("wind", "gusts"),
        Kind.SWITCH,
        Kind.DATA,
    )


@pytest.mark.parametrize("text", ["007", "null", '{"a": [1]} // \\n', "Пруд 池 🐸"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_text_stays_text_in_any_encoding(adventure, text, encoding):
    path = adventure().path
    path.write_bytes(f"// é\n{path.read_text()}".encode(encoding))
    form.enter(draft := Draft(path), field(draft, "name"), text)
    draft.save()
    assert (Draft(path).file.name, path.read_bytes().decode(encoding)[:4]) == (text, "// é")


@pytest.mark.parametrize(
    ("name", "text", "value"), [("speed", "0,5", 0.5), ("goal", "12,000", 12000), ("par", " ", 120)]
)
def test_numbers_are_read_as_people_type_them(adventure, name, text, value):
    form.enter(draft := adventure(par=50), field(draft, name), text)
    assert draft.value((name,)) == value


@pytest.mark.parametrize(
    ("text", "words"), [("fast", "not a number"), ("nan", "not a number"), ("31", "at most 30")]
)
def test_a_bad_number_is_refused_and_changes_nothing(adventure, text, words):
    with pytest.raises((RefusedError, LevelError), match=words):
        form.enter(draft := adventure(), field(draft, "speed"), text)
    assert not draft.unsaved


@pytest.mark.parametrize(
    ("name", "start", "way", "end"),
    [
        ("speed", 1.25, 1, 1.3),
        ("speed", 0, -1, 0),
        ("goal", 1000, -1, 990),
        ("goal", 1000, 1, 1100),
        ("par", 0.1, -1, 0.1),
    ],
)
def test_a_step_suits_the_number_and_stops_at_its_limit(adventure, name, start, way, end):
    form.step(draft := adventure(**{name: start}), field(draft, name), way)
    assert draft.value((name,)) == end


def test_a_section_comes_with_its_first_field_and_goes_with_its_last(adventure):
    form.enter(draft := adventure(), field(draft, "specials", "ice"), "0.1")
    assert draft.written(("specials",)) == {"ice": 0.1}
    draft.reset(("specials", "ice"))
    assert "specials" not in draft.text


def test_an_emptied_box_is_null_where_that_differs_from_the_default(tmp_path):
    draft = Draft(write_level(tmp_path, classic_fields("RG", ramp={})))
    form.enter(draft, field(draft, "ramp", "colors"), "")
    assert draft.file.ramp.colors is None


def test_an_svg_path_takes_the_place_of_the_points_and_they_of_it(adventure):
    form.enter(draft := adventure(), svg := field(draft, "tracks", 0, "svg"), "M 0 200 H 900")
    assert (draft.file.tracks[0].points, draft.inspection.level is None) == (None, False)
    form.enter(draft, svg, "")
    assert (draft.file.tracks[0].svg, draft.file.tracks[0].points[-1]) == (None, (900, 200))


def test_a_chosen_palette_is_dealt_whole(adventure):
    painting.set_palette(draft := adventure(colors=4), ["B", "P"])
    assert (draft.level.palette, draft.level.colors) == (("blue", "purple"), 2)
