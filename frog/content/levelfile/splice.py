"""Changes one value in a file's text, and leaves every comment, space and other key where it was."""

import json
import re
from collections.abc import Mapping, Sequence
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


def assign(document: Document, where: Where, value: Any) -> str:
    """Like `put`, but it makes any object that is missing on the way, and leaves alone what is the same."""
    if len(where) > 1 and not isinstance(value_at(document, where[:-1]), dict | list):
        return assign(document, where[:-1], {where[-1]: value})
    old, text = value_at(document, where), document.text
    value = list(value) if isinstance(value, tuple) else value
    if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
        for index, item in enumerate(value):
            if item != old[index]:
                text = assign(Document(text, document.file), (*where, index), item)
        return text
    if isinstance(old, dict) and isinstance(value, list) and old.keys() >= {"x", "y"}:
        return put_numbers(document, {where: value})
    return text if old == value and old is not None else put(document, where, value)


def value_at(document: Document, where: Where) -> Any:
    """As it is written, or None."""
    value = document.value
    for name in where:
        if isinstance(value, list) and isinstance(name, int) and name < len(value):
            value = value[name]
        else:
            value = value.get(name) if isinstance(value, dict) else None
    return value


def has(document: Document, where: Where) -> bool:
    section = value_at(document, where[:-1])
    return isinstance(section, dict) and where[-1] in section


def put_numbers(document: Document, places: Mapping[Where, Sequence[float]]) -> str:
    """Replace the first numbers of each `[x, y, radius]`, or of each `{"x": 1, "y": 2}`."""
    changes = []
    for where, values in places.items():
        numbers: dict[object, float] = dict(zip(("x", "y", "radius"), values, strict=False))
        numbers.update(enumerate(values))
        changes += [
            (member.start, member.end, f"{numbers[member.name]:g}")
            for member in _members(document, where)
            if member.name in numbers and value_at(document, (*where, member.name)) != numbers[member.name]
        ]
    text = document.text
    for start, end, number in sorted(changes, reverse=True):
        text = text[:start] + number + text[end:]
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


def unset(document: Document, where: Where) -> str:
    """Remove a key if it is there, and then its object if nothing is left in that, not even a comment."""
    if not has(document, where):
        return document.text
    rest = Document(remove(document, where), document.file)
    section = rest.find(where[:-1])
    emptied = isinstance(section.name, str) and not rest.text[section.start + 1 : section.end - 1].strip()
    return unset(rest, where[:-1]) if emptied and where[:-1] else rest.text


def encodable(text: str, encoding: str) -> str:
    """With an escape for each character that the encoding lacks. Only a new string can have one."""
    lacking = (letter for letter in set(text) if letter.encode(encoding, "ignore").decode(encoding) != letter)
    return text.translate({ord(letter): json.dumps(letter)[1:-1] for letter in lacking})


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
