"""Gamepads that pyglet doesn't know, and the lines that a player adds."""

import sys
from types import SimpleNamespace

import pytest

from frog.engine.input import mappings

GUID = "03000000aaaa0000bbbb000000010000"
OTHER = "03000000cccc0000dddd000000010000"


@pytest.fixture
def load(window, home, monkeypatch):
    """Gives how macOS would then look a pad up, and the notices."""
    from pyglet.input import controller

    before, backend = list(controller.mapping_list), SimpleNamespace(get_mapping=controller.get_mapping)
    monkeypatch.setitem(sys.modules, "pyglet.input.macos.darwin_hid", backend)
    home.mkdir()

    def load(file=None, variable="", encoding="utf-8"):
        if file:
            (home / mappings.FILE).write_text(file, encoding)
        monkeypatch.setenv(mappings.VARIABLE, variable)
        controller.mapping_list.insert(0, variable)  # As pyglet does on import.
        mappings.load((notices := []).append)
        return backend.get_mapping, notices

    yield load
    controller.mapping_list[:] = before


def test_a_known_model_keeps_its_layout_with_other_firmware(load):
    find, notices = load()
    assert (find("030000004c050000e60c000099090000")["name"], notices) == ("PS5 Controller", [])


@pytest.mark.parametrize(("guid", "start"), [(GUID, 9), ("030000005e040000ff0b000009050000", 11)])
def test_an_unknown_pad_can_aim_spit_and_pause(load, guid, start):
    found = load()[0](guid)
    assert [found[name].index for name in ("leftx", "lefty", "a", "b", "start")] == [0, 1, 0, 1, start]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_players_lines_for_this_system_come_first(load, encoding):
    with_checksum = GUID.replace("03000000", "0300f00d").upper()
    text = f"# Mine\n\n{with_checksum},Café,a:b5,x:,crc:f00d,\r\n{GUID},Phone,a:b6,platform:Android,\n"
    find, notices = load(text, encoding=encoding)
    assert (find(GUID)["a"].index, notices) == (5, [])


def test_the_variable_may_hold_several_lines_and_beats_the_file(load):
    find, _ = load(f"{GUID},File,a:b1", f"{GUID},One,a:b2,\n{OTHER},Two,a:b3,")
    assert (find(GUID)["a"].index, find(OTHER)["a"].index) == (2, 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Pad,a:b0", "GUID"),
        (GUID, "buttons"),
        (f"{GUID},Pad,dpup:h0", "dpup:h0"),
        (f"{GUID},Pad,a=b0", "a=b0"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_count(load, line, cause):
    find, notices = load(f"{OTHER},Good,a:b7\n{line}", line)
    assert notices[0].startswith("Line 2 of gamecontrollerdb.txt was skipped")
    assert notices[1].startswith("Line 1 of SDL_GAMECONTROLLERCONFIG was skipped")
    assert cause in notices[0]
    assert (find(OTHER)["a"].index, find(GUID)["name"]) == (7, "Gamepad")


def test_a_file_that_cannot_be_read_is_a_notice(load, home):
    (home / mappings.FILE).mkdir()
    assert load()[1][0].startswith("gamecontrollerdb.txt can't be read")


def test_every_line_of_pyglets_own_table_is_good(window):
    from pyglet.input.controller_db import mapping_list

    lines = [line for line in mapping_list if line.index(",") == len(GUID)]
    good, faults = mappings.parse("\n".join(lines), "table")
    assert (len(good), faults) == (len(lines), [])
