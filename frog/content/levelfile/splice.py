"""Changes one value in a file's text, and leaves every comment, space and other key where it was."""

import json
import re
from typing import Any

from frog.content.levelfile.document import Document, Member
from frog.content.levelfile.findings import Where
from frog.content.levelfile.write import formatted


def put(document: Document, where: Where, value: Any) -> str:
    """Replace the value at `where`, or add it to its object."""
    members = _members(document, where[:-1])
    if old := next((member for member in members if member.name == where[-1]), None):
        new = formatted(value, _indent(document.text, old.key_start) or " ")
        return document.text[: old.start] + new + document.text[old.end :]
    return _insert(document, where[:-1], len(members), value, key=f"{json.dumps(where[-1])}: ")


def put_pair(document: Document, where: Where, pair: tuple[float, float]) -> str:
    """Replace the two numbers of `[x, y]` or of `{"x": 1, "y": 2}`."""
    numbers = {0: pair[0], "x": pair[0], 1: pair[1], "y": pair[1]}
    text = document.text
    for member in reversed(_members(document, where)):
        if member.name in numbers:
            text = f"{text[: member.start]}{numbers[member.name]:g}{text[member.end :]}"
    return text


def insert(document: Document, where: Where, index: int, value: Any) -> str:
    """Add an item to the list at `where`, or make the list if there is none."""
    found = document.find(where)
    if found.name != where[-1] or document.strict[found.start] != "[":
        return put(document, where, [value])
    return _insert(document, where, index, value)


def remove(document: Document, where: Where) -> str:
    text, members = document.text, _members(document, where[:-1])
    index = next(index for index, member in enumerate(members) if member.name == where[-1])
    start, end = members[index].key_start, members[index].end
    if (comma := _comma_after(document, members[index])) is not None:
        text = text[:comma] + text[comma + 1 :]
        end = len(text) - len(text[end:].lstrip(" "))
    elif index:
        comma = document.strict.index(",", members[index - 1].end)
        text, start, end = text[:comma] + text[comma + 1 :], start - 1, end - 1
    before, after = text[:start], text[end:]
    if after.startswith("\n") or (comma is not None and comma <= start and before.rstrip(" \t")[-1] != "\n"):
        before = before.rstrip(" \t").removesuffix("\n")
    return before + after


def _insert(document: Document, where: Where, index: int, value: Any, key: str = "") -> str:
    text, members = document.text, _members(document, where)
    if not members:
        at = document.find(where).start + 1
        return text[:at] + key + formatted(value, " ") + text[at:]
    neighbor = members[max(0, index - 1)]
    indent = _indent(text, neighbor.key_start)
    new = key + formatted(value, indent or " ")
    line_start, line_end = text.rfind("\n", 0, neighbor.key_start) + 1, text.find("\n", neighbor.end)
    rest_of_line = document.strict[neighbor.end : line_end]
    alone = (
        not text[line_start : neighbor.key_start].strip() and line_end > 0 and not rest_of_line.strip(" ,")
    )
    if index == 0:
        at = neighbor.key_start
        return text[:at] + new + (f",\n{indent}" if alone else ", ") + text[at:]
    remark = text[neighbor.end : line_end]
    if not alone or remark.count("/*") != remark.count("*/"):
        return f"{text[: neighbor.end]}, {new}{text[neighbor.end :]}"
    # On a line of its own, below any remark that belongs to its neighbor.
    if (comma := _comma_after(document, neighbor)) is not None and comma < line_end:
        return f"{text[:line_end]}\n{indent}{new},{text[line_end:]}"
    return f"{text[: neighbor.end]},{remark}\n{indent}{new}{text[line_end:]}"


def _members(document: Document, where: Where) -> list[Member]:
    return list(document.members(document.find(where).start))


def _comma_after(document: Document, member: Member) -> int | None:
    """Searched for in the original text, since the strict text has no trailing commas."""
    match = re.compile(r"(?:\s|//.*|/\*[\s\S]*?\*/)*+,").match(document.text, member.end)
    return match.end() - 1 if match else None


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip())]
