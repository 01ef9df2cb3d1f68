"""From a file to a Level."""

import os
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.fields import MAX_PROBLEMS, keyword
from frog.content.levelfile.messages import describe, did_you_mean
from frog.content.levelfile.model import FORMAT, LevelFile
from frog.content.levelfile.problems import Finding, LevelError, Problem, plain, quoted
from frog.core.level import Level
from frog.marbles.levelfile.build import Builder
from frog.modes.loading import MODES


def load_level(path: str | os.PathLike[str]) -> Level:
    """Read a level file, or raise a LevelError that lists everything wrong with it."""
    return level_from(read_document(Path(path)))


def level_from(document: Document) -> Level:
    _, level, findings = interpret(document)
    if level is None:
        raise LevelError(locate(document, findings))
    return level


def interpret(document: Document) -> tuple[LevelFile | None, Level | None, list[Finding]]:
    """The fields, if each is sound by itself; the level, if they are sound together; and the errors."""
    file, findings = _fields(document.value)
    if file is None:
        return None, None, findings
    builder = Builder(plain(Path(document.file).stem))
    level = builder.level(file)
    return (None, None, findings + builder.findings) if findings else (file, level, builder.findings)


def locate(document: Document, findings: list[Finding]) -> list[Problem]:
    problems = sorted(map(document.problem, findings[:MAX_PROBLEMS]), key=lambda p: (p.line, p.column))
    if len(findings) > MAX_PROBLEMS:
        last = problems[-1]
        problems.append(
            Problem(last.file, last.line, last.column, last.severity, "and more; mend these first")
        )
    return problems


def _fields(data: Any) -> tuple[LevelFile | None, list[Finding]]:
    """The fields as far as they can be trusted, and what is wrong with them."""
    if not isinstance(data, dict):
        return None, [Finding((), 'a level is one JSON object, as in {"mode": "classic", ...}')]
    if _is_newer(data.get("format")):
        message = f"this level was made by a newer version; update Spitty Frog, which reads format {FORMAT}"
        return None, [Finding(("format",), message)]

    findings = []
    mode = keyword(data.get("mode"))
    if not isinstance(mode, str) or mode not in MODES:
        findings.append(_bad_mode(mode))
        mode = min(MODES, key=lambda name: len(data.keys() - MODES[name].model_fields.keys()))
    model = MODES[mode]
    data = data | {"mode": mode}
    try:
        file = model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        guessed = bool(findings)
        findings += [describe(error, model) for error in errors[: MAX_PROBLEMS + 1]]
        return None if guessed else _without(model, data, {error["loc"][0] for error in errors}), findings
    return None if findings else file, findings


def _without(model: type[LevelFile], data: dict[str, Any], faulty: set[str | int]) -> LevelFile | None:
    """The file less its faulty fields, so that the same run can report on its geometry too."""
    if faulty & {"ball_size", "tracks", "frog"}:
        return None
    return model.model_validate({key: data[key] for key in data.keys() & model.model_fields.keys() - faulty})


def _is_newer(version: Any) -> bool:
    try:
        return float(version) >= FORMAT + 1
    except (TypeError, ValueError):
        return False


def _bad_mode(mode: object) -> Finding:
    choices = " or ".join(map(quoted, MODES))
    if mode is None:
        return Finding(("mode",), f'"mode" is missing; add it, as {choices}')
    if not isinstance(mode, str):
        return Finding(("mode",), f"mode must be {choices}")
    return Finding(("mode",), f"mode must be {choices}, not {quoted(mode)}{did_you_mean(mode, MODES)}")
