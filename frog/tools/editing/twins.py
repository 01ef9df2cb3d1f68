"""Keeps the two sides of a board alike. Each function gives the text, with as little changed as can be."""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from frog.content.levelfile import splice
from frog.content.levelfile.document import Document
from frog.content.levelfile.findings import Where
from frog.marbles.levelfile.symmetry import (
    PAIRED,
    SCATTERED,
    Layout,
    Symmetry,
    is_line,
    middle_of,
    same,
    same_thing,
    symmetry_of,
)

_SNAP = 16  # Pixels. What is this near to its own image goes to the middle, and needs no twin.
_MOST_SPLICED = 8  # Items that come or go. With more, their list is written afresh.


def follow(text: str, symmetry: Symmetry, before: Layout, after: Layout, held: Where) -> str:
    """Does to each side what an edit did to the other. Where it changed both, the side of `held` leads."""
    if symmetry_of(after) not in (None, symmetry):  # The whole board has moved.
        return text
    lead = _side_of(before, held)
    for name in PAIRED:
        old, new = before[name], after[name]
        merged = _merged(old[lead], new[lead], symmetry.image(new[1 - lead]))
        for player, value in (lead, merged), (1 - lead, symmetry.image(merged)):
            text = _rewritten(text, (name, player), new[player], value)
    for name in SCATTERED:
        old, new = before[name], list(after[name])
        if len(old) == len(new):
            new, gone = _moved_in_pairs(symmetry, old, new, before["frogs"][lead]), []
        else:
            twins = symmetry.twins(old)
            bereft = [old[twin] for index, twin in twins.items() if old[index] not in new]
            gone = [index for index, thing in enumerate(new) if thing in bereft]
            new = [thing if thing in old else _centered(symmetry, thing) for thing in new]
        text = _paired_up(_rewritten(text, (name,), after[name], new), name, symmetry, new, gone)
    return text


def copy_side(text: str, symmetry: Symmetry, layout: Layout, player: int) -> str:
    """The other side becomes the image of this player's, whose track must have points."""
    for name in PAIRED:
        image = symmetry.image(layout[name][player])
        text = _rewritten(text, (name, 1 - player), layout[name][1 - player], image)
    frog = layout["frogs"][player]
    for name in SCATTERED:
        things = [_centered(symmetry, thing) for thing in layout[name]]
        twins = symmetry.twins(things)
        gone = [
            index
            for index, thing in enumerate(things)
            if index not in twins and _away(thing, frog) > _away(thing, symmetry.image(frog))
        ]
        text = _paired_up(_rewritten(text, (name,), layout[name], things), name, symmetry, things, gone)
    return text


def double_of(layout: Layout, where: Where) -> Where | None:
    """If the thing at `where` has met its twin in the middle, the later of the two."""
    if where[0] not in SCATTERED:
        return None
    things = layout[str(where[0])]
    alike = [index for index, thing in enumerate(things) if same_thing(thing, things[int(where[1])])]
    return (where[0], alike[-1]) if len(alike) > 1 else None


def _side_of(layout: Layout, where: Where) -> int:
    match where:
        case (str(name), int(player), *_) if name in PAIRED:
            return player
        case (str(name), int(index), *_) if name in SCATTERED and index < len(layout[name]):
            return min((0, 1), key=lambda player: _away(layout[name][index], layout["frogs"][player]))
    return 0


def _away(thing: Any, frog: Any) -> float:
    return math.dist(middle_of(thing), frog)


def _merged(old: Any, ours: Any, theirs: Any) -> Any:
    """Each part as whichever changed it has it, and as ours if both did."""
    if same(old, ours) or same(old, theirs):
        return theirs if same(old, ours) and not same(old, theirs) else ours
    if isinstance(old, dict):
        parts = {key: _merged(old.get(key), ours.get(key), theirs.get(key)) for key in ours | theirs}
        return {key: part for key, part in parts.items() if part is not None}
    if all(isinstance(each, list) and len(each) == len(old) for each in (old, ours, theirs)) and is_line(old):
        return list(map(_merged, old, ours, theirs))
    return ours


def _moved_in_pairs(symmetry: Symmetry, old: list[Any], new: list[Any], frog: Any) -> list[Any]:
    """Those nearer to `frog` lead."""
    moved = list(new)
    for index, twin in symmetry.twins(old).items():
        leads = (_away(old[index], frog), index) <= (_away(old[twin], frog), twin)
        if leads and (old[index], old[twin]) != (new[index], new[twin]):
            way = 1 if same(symmetry.image(old[index]), old[twin]) else -1  # A wall may run the other way.
            merged = _centered(symmetry, _merged(old[index], new[index], symmetry.image(new[twin])[::way]))
            moved[twin], moved[index] = symmetry.image(merged)[::way], merged
    return moved


def _centered(symmetry: Symmetry, thing: Any) -> Any:
    def halfway(one: Any, other: Any) -> Any:
        return list(map(halfway, one, other)) if isinstance(one, list) else round((one + other) / 2, 2)

    image = symmetry.image(thing)
    for other in (image, image[::-1]) if is_line(thing) else (image,):
        if same(thing, other, _SNAP):
            return halfway(thing, other)
    return thing


def _paired_up(text: str, name: str, symmetry: Symmetry, things: list[Any], gone: list[int]) -> str:
    """New twins go last, so that what is being dragged keeps its index."""
    kept = [thing for index, thing in enumerate(things) if index not in gone]
    for index in reversed(gone):
        text = splice.remove(Document(text, ""), (name, index))
    twins = symmetry.twins(kept)
    images = [symmetry.image(thing) for index, thing in enumerate(kept) if index not in twins]
    for index, image in enumerate(images, len(kept)):
        text = splice.insert(Document(text, ""), (name,), index, _plain(image))
    return text


def _rewritten(text: str, where: Where, old: Any, new: Any) -> str:
    if old == new:
        return text
    if isinstance(old, dict):
        for key in new | old:
            text = _rewritten(text, (*where, key), old.get(key), new.get(key))
        return text
    document = Document(text, "")
    if new is None:
        return splice.unset(document, where)
    if old and isinstance(old, list):
        if (places := dict(_places(where, old, new))) and all(places.values()):
            return splice.put_numbers(document, places)
        if len(old) == len(new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                text = _rewritten(text, (*where, index), *pair)
            return text
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        going, coming = range(head, len(old) - tail), range(head, len(new) - tail)
        if (head or tail) and len(going) + len(coming) <= _MOST_SPLICED:
            for index in reversed(going):
                text = splice.remove(Document(text, ""), (*where, index))
            for index in coming:
                text = splice.insert(Document(text, ""), where, index, _plain(new[index]))
            return text
    return splice.put(document, where, _plain(new))


def _places(where: Where, old: list[Any], new: list[Any]) -> Iterator[tuple[Where, list[float]]]:
    """The lists of numbers that differ, and an empty one where the shapes do."""
    if len(old) != len(new):
        yield where, []
    elif not is_line(old):
        yield where, new
    else:
        for index, pair in enumerate(zip(old, new, strict=True)):
            if pair[0] != pair[1]:
                yield from _places((*where, index), *pair)


def _shared(one: list[Any], other: list[Any]) -> int:
    return sum(takewhile(bool, map(same, one, other)))


def _plain(value: Any) -> Any:
    """640, not 640.0."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
