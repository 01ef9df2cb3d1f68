"""Says what a JSON syntax error means, and how to mend it."""

import json
import re
import unicodedata

_EXAMPLE = '{"mode": "classic", ...}'
_FENCE = re.compile(r"^ *(```|~~~)", re.MULTILINE)


def explain(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    """The offset to point at, and the message."""
    at = error.pos
    before, rest = text[:at].rstrip(), text[at : at + 40]
    if not text.strip():
        return 0, f"the file is empty; a level looks like {_EXAMPLE}"
    if fence := _FENCE.search(text):
        return fence.start(1), "this is a Markdown code fence; keep only the text between the fences"
    if error.msg.startswith(("Unterminated string", "Invalid control")):
        return at, 'this text is not closed; end it with " on the same line'
    if error.msg.startswith("Invalid \\"):
        return at, "a backslash in text must be doubled: \\\\"
    if not rest:
        return len(before), "the file ends too early; close each [ with ] and each { with }"
    if rest[0] in "'“”‘’„":  # noqa: RUF001
        return at, 'text and keys need straight double quotes, as in "mode"'
    if unicodedata.east_asian_width(rest[0]) == "F":
        return at, f"this {rest[0]} is a full-width character; type {unicodedata.normalize('NFKC', rest[0])}"
    if rest[0] == "#":
        return at, "a comment starts with //, not #"
    if error.msg == "Extra data":
        return at, "there is more after the level's closing }; remove it, or move the } to the end"
    if error.msg.startswith("Expecting ':'"):
        return len(before), "a colon is missing after this key"
    if error.msg.startswith("Expecting ','"):
        return _missing_comma(at, before, rest)
    if error.msg.startswith("Expecting property name"):
        if before.endswith(",") and before[-2:-1].isdigit() and rest[0].isdigit():
            return len(before) - 1, "this looks like a decimal comma; write a point, as in 1.5"
        return at, 'a key in double quotes belongs here, as in "mode"'
    if not before:
        return at, f"this is not JSON; a level looks like {_EXAMPLE}"
    if re.match(r"[+-]?\.\d|\+\d", rest):
        return at, "a number starts with a digit or a minus, as in 0.5"
    if rest[0].isalpha():
        return at, "text needs double quotes; only true, false and null, in lower case, go without"
    return at, "a value is missing here; add it, or remove the extra comma"


def _missing_comma(at: int, before: str, rest: str) -> tuple[int, str]:
    if rest[0] in "]}":
        return at, f"this {rest[0]} doesn't match the bracket that is open; close that one first"
    if at == len(before) and before[-1].isdigit() and (rest[0].isalnum() or rest[0] in ".%"):
        return at, "write a plain number, with no unit or leading zero, as in 12 or 0.5"
    return len(before), "a comma is missing here; put one between each value and the next"
