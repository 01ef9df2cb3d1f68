"""JSON as people save it: any common encoding, comments, trailing commas and loosely written keys."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np

from frog.content import files
from frog.content.levelfile.findings import REPEAT_MARK, Finding, Severity, Where
from frog.content.levelfile.problems import LevelError, Problem
from frog.content.levelfile.syntax_hints import explain

MAX_BYTES = 2_000_000
MAX_DEPTH = 20

_UP_TO_A_COMMENT = re.compile(
    r'((?:[^"/]++|"(?:[^"\\\n]++|\\.?)*+"?|/(?![/*]))*+)(//.*|/\*[\s\S]*?\*/|/\*[\s\S]*|\Z)'
)
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_NOT_NEWLINE = re.compile(r"[^\n]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f\u3000\u200b\ufeff\f]")
_NESTING = bytes(1 if byte in b"[{" else 255 if byte in b"]}" else 0 for byte in range(256))
_NOT_TEXT = b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"%PDF", b"PK\x03\x04", b"\x1f\x8b"
_UTF_8 = "ascii", "utf_8"
_LEGACY = "cp1252", "latin_1"  # What older Windows editors write, and one that reads any bytes at all.
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_ENCODINGS = [*_UTF_8, *_LEGACY, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_WIDE = "utf-32-le", "surrogatepass"


def normal_key(key: str) -> str:
    key = key.strip().lower().encode(errors="backslashreplace").decode()  # A lone surrogate stops pydantic.
    if key.startswith("x-"):
        return key
    return key.replace("colour", "color").replace("power-ups", "powerups").replace(REPEAT_MARK, " ")


@dataclass(frozen=True)
class Member:
    """Where one entry of an object or list is in the text."""

    name: str | int
    key_start: int
    start: int
    end: int


class Document:
    """A parsed file that can give the place in the text of any value."""

    def __init__(self, text: str, file: str, encoding: str = "utf_8") -> None:
        self.file, self.encoding = file, encoding
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._skipper = json.JSONDecoder(parse_int=float)
        self._members: dict[int, tuple[dict[str | int, Member], Iterator[Member]]] = {}
        self.strict, self._depths = self._strict_json()
        try:
            self.value: Any = json.loads(self.strict, parse_int=float, object_pairs_hook=_normal_object)
        except json.JSONDecodeError as error:
            offset, message = explain(self.strict, error)
            if not encoding.startswith("utf") and not text[: offset + 1].rpartition("\n")[2].isascii():
                message += "; or, as this file is not Unicode and may have been misread, save it as UTF-8"
            raise self._refusal(offset, message) from None

    def problem(self, finding: Finding) -> Problem:
        member = self.find(finding.where)
        offset = member.key_start if finding.at_key else member.start
        return self._problem_at(finding.offset or offset, finding.message, finding.severity)

    def warnings(self) -> list[Finding]:
        """About the file as a whole, whatever its fields say."""
        if self.encoding not in _LEGACY or not (letter := _NOT_ASCII.search(self.text)):
            return []
        message = "this file is not Unicode, so it was read as Windows-1252; it is better saved as UTF-8"
        return [Finding((), message, "warning", offset=letter.start())]

    def find(self, where: Where) -> Member:
        """The member at `where`, or the nearest one above it that exists."""
        start = len(self.strict) - len(self.strict.lstrip())
        member = Member("", start, start, len(self.strict.rstrip()))
        for name in where:
            # Members are read only as far as they are needed, and once, so that huge lists stay quick.
            known, unread = self._members.setdefault(member.start, ({}, self.members(member.start)))
            while name not in known and (following := next(unread, None)):
                known[following.name] = following
            if name not in known:
                break
            member = known[name]
        return member

    def members(self, start: int) -> Iterator[Member]:
        """The entries of the object or list that opens at `start`."""
        if self.strict[start] not in "[{":
            return
        counts: dict[str, int] = {}
        position, index = self._next_value(start + 1), 0
        while self.strict[position] not in "]}":
            key_start = position
            name: str | int = index
            if self.strict[start] == "{":
                key, position = self._skipper.raw_decode(self.strict, position)
                name, position = _counted(normal_key(key), counts), self._next_value(position)
            end = self._end_of(position)
            yield Member(name, key_start, position, end)
            position, index = self._next_value(end), index + 1

    def _next_value(self, position: int) -> int:
        between = _BETWEEN_VALUES.match(self.strict, position)
        return between.end() if between else position

    def _end_of(self, start: int) -> int:
        if self.strict[start] in "[{":
            return self._depths.index(self._depths[start] - 1, start) + 1
        return self._skipper.raw_decode(self.strict, start)[1]

    def _strict_json(self) -> tuple[str, bytes]:
        """The text with what strict JSON forbids turned to spaces, and each character's depth of nesting."""
        text = _UP_TO_A_COMMENT.sub(self._blank_comment, self.text.replace("\t", " "))
        unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"__").replace(b'\\"', b"__")
        outside = ~np.logical_xor.accumulate(np.frombuffer(unescaped, np.uint8) == ord('"'))
        depths = np.cumsum(np.frombuffer(unescaped.translate(_NESTING), np.int8) * outside, dtype=np.int8)
        if (too_deep := depths > MAX_DEPTH).any():
            message = f"brackets are nested more than {MAX_DEPTH} deep, which is the limit; flatten them"
            raise self._refusal(int(too_deep.argmax()), message)

        # What is blanked inside a string is put back.
        blanked = _codes(_TRAILING_COMMA.sub(" ", _ODD_SPACE.sub(" ", text)))
        return np.where(outside, blanked, _codes(text)).tobytes().decode(*_WIDE), depths.tobytes()

    def _blank_comment(self, match: re.Match[str]) -> str:
        before, comment = match.groups()
        if not comment.startswith("/*"):
            return before + " " * len(comment)
        if not comment[2:].endswith("*/"):
            raise self._refusal(match.start(2), "this comment never ends; close it with */")
        return before + _NOT_NEWLINE.sub(" ", comment)

    def _problem_at(self, offset: int, message: str, severity: Severity = "error") -> Problem:
        line = self.text.count("\n", 0, offset) + 1
        return Problem(self.file, line, offset - self.text.rfind("\n", 0, offset), severity, message)

    def _refusal(self, offset: int, message: str) -> LevelError:
        return LevelError([self._problem_at(offset, message)])


def _codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode(*_WIDE), np.uint32)


def _counted(key: str, counts: dict[str, int]) -> str:
    counts[key] = counts.get(key, 0) + 1
    return key if counts[key] == 1 else f"{key}{REPEAT_MARK}{counts[key]}"


def _normal_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    counts: dict[str, int] = {}
    return {_counted(normal_key(key), counts): value for key, value in pairs} if pairs else {}


def file_error(path: Path | str, message: str) -> LevelError:
    return LevelError([Problem(str(path), 1, 1, "error", message)])


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise file_error(path, "this is a folder; name a file in it")
        data = files.read(path, limit + 1)
    except FileNotFoundError:
        raise file_error(path, "there is no such file; check the name and the folder") from None
    except (OSError, ValueError) as error:
        raise file_error(path, f"the file can't be read: {getattr(error, 'strerror', error)}") from None
    if data.startswith(_NOT_TEXT):
        raise file_error(path, "this is a picture or an archive; a level is JSON, and a drawing SVG or JSON")
    if len(data) > limit:
        raise file_error(path, f"the file is over the limit of {limit // 1_000_000} MB; use fewer points")
    return data


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding that writes it back the same way."""
    # An author's text may look like anything, so no reading is refused for looking odd or for its language.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, language_threshold=math.inf
    )
    # They come likeliest first, but what reads as UTF-8 is UTF-8. With NULs in it, it is a wider encoding.
    match = max(readings, key=lambda reading: reading.encoding in _UTF_8 and "\0" not in str(reading))
    utf_8 = "utf_8_sig" if match.bom else "utf_8"
    return str(match), utf_8 if match.encoding in _UTF_8 else match.encoding


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit))[0]


def read_document(path: Path) -> Document:
    text, encoding = decode(read_bytes(path))
    return Document(text, str(path), encoding)
