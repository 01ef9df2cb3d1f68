"""Which of a gamepad's buttons is which, as lines in the format of SDL's gamecontrollerdb.txt."""

import os
import re
import sys
from collections.abc import Callable, Iterable

from frog.core.messages import tr
from frog.system import paths, pyglet_patches

FILE, VARIABLE = "gamecontrollerdb.txt", "SDL_GAMECONTROLLERCONFIG"
_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_GUID = re.compile("[0-9a-f]{32}")
_FIELD = re.compile(
    r"[+-]?\w+:(b\d{1,3}|[+-]?a\d{1,3}~?|h\d\.\d{1,2})?|(platform|crc|hint|type|face|sdk[<>]=):.*", re.ASCII
)
_VENDOR, _PRODUCT = slice(8, 12), slice(16, 20)  # Of a GUID.
_MICROSOFT = "5e04"
_STICK_AND_DPAD = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
# No further axis is guessed at: a trigger that was taken for a stick would hold the aim in a corner.
_PLAIN = (
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9"
)
_XBOX = (
    "a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,"
    "rightx:a2,righty:a3,righttrigger:a4,lefttrigger:a5"
)


def load(notify: Callable[[str], None]) -> None:
    """Put the player's own lines ahead of pyglet's table, and a guess behind it."""
    from pyglet.input import controller, controller_db

    pyglet_patches.forget_mappings_from(VARIABLE)
    for source, text in ((FILE, _read_file(notify)), (VARIABLE, os.environ.get(VARIABLE, ""))):
        lines, faults = parse(text, source)
        controller.add_mappings_from_string("\n".join(lines))
        if faults:
            notify(faults[0])
    pyglet_patches.map_unknown_gamepads(lambda guid: guess(guid, controller_db.mapping_list))


def parse(text: str, source: str) -> tuple[list[str], list[str]]:
    """The good lines that are for this system, and what is wrong with each bad one."""
    lines, faults = [], []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        is_for_another = "platform:" in line and f"platform:{_PLATFORM}" not in line
        if not line or line.startswith(("#", "xinput,")) or is_for_another:
            continue
        guid, *rest = (part.strip() for part in line.rstrip(",").split(","))
        guid, fields = guid.lower(), [field for field in rest[1:] if field]
        if not _GUID.fullmatch(guid) or not fields:
            faults.append(
                tr(
                    "Line {number} of {source} was skipped: it needs a gamepad's GUID, a name and buttons.",
                    number=number,
                    source=source,
                )
            )
        elif bad := next((field for field in fields if not _FIELD.fullmatch(field)), None):
            faults.append(
                tr(
                    "Line {number} of {source} was skipped: {field} is not like a:b0 or leftx:a0.",
                    number=number,
                    source=source,
                    field=bad[:24],
                )
            )
        else:  # Newer versions of SDL put a checksum in the GUID, where pyglet has zeros.
            lines.append(",".join([f"{guid[:4]}0000{guid[8:]}", rest[0], *fields]))
    return lines, faults


def guess(guid: str, known: Iterable[str]) -> str:
    """The line of the same model with another connection or firmware, or else a common layout."""
    for line in known:
        if (line[_VENDOR], line[_PRODUCT]) == (guid[_VENDOR], guid[_PRODUCT]):
            return guid + line[len(guid) :]
    return f"{guid},Gamepad,{_STICK_AND_DPAD},{_XBOX if guid[_VENDOR] == _MICROSOFT else _PLAIN}"


def _read_file(notify: Callable[[str], None]) -> str:
    try:
        data = (paths.home() / FILE).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        notify(tr("{source} can't be read ({error}).", source=FILE, error=error.strerror))
        return ""
    # Windows PowerShell writes UTF-16. Only a pad's name can be other than ASCII, and it is never shown.
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig", "replace")
