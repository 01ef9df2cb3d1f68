"""From a document to a Level, or to everything that there is to say about it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from frog.content.levelfile.document import Document
from frog.content.levelfile.fields import MAX_PROBLEMS, keyword
from frog.content.levelfile.findings import Finding, plain, quoted
from frog.content.levelfile.fingerprint import fingerprint
from frog.content.levelfile.messages import describe, did_you_mean
from frog.content.levelfile.model import FORMAT, FileModels, LevelFile
from frog.content.levelfile.problems import LevelError, Problem
from frog.core.level import Level, Source


@dataclass(frozen=True)
class Inspection:
    """With a level, the only errors are about its picture and its music, for which the theme stands in."""

    problems: list[Problem]
    findings: list[Finding] = field(default_factory=list)
    file: LevelFile | None = None
    level: Level | None = None

    def playable(self) -> Level:
        if self.level is None:
            raise LevelError(self.problems)
        return self.level


class LevelReader:
    def __init__(self, models: FileModels) -> None:
        self._models = models

    def interpret(self, document: Document) -> tuple[LevelFile | None, Level | None, list[Finding]]:
        """The fields, if each is sound by itself; the level, if they are sound together; and the errors."""
        file, findings = _fields(document.value, self._models)
        if file is None:
            return None, None, findings
        conflicts: list[Finding] = []
        level = file.build(plain(Path(document.file).stem), conflicts)
        if findings:
            return None, None, findings + conflicts
        source = Source(document.file, document.text)
        return file, level and replace(level, fingerprint=fingerprint(file), source=source), conflicts


def locate(document: Document, findings: list[Finding]) -> list[Problem]:
    problems = sorted(map(document.problem, findings[:MAX_PROBLEMS]), key=lambda p: (p.line, p.column))
    if len(findings) > MAX_PROBLEMS:
        last = problems[-1]
        problems.append(
            Problem(last.file, last.line, last.column, last.severity, "and more; mend these first")
        )
    return problems


def _fields(data: Any, models: FileModels) -> tuple[LevelFile | None, list[Finding]]:
    """The fields as far as they can be trusted, and what is wrong with them."""
    if not isinstance(data, dict):
        return None, [Finding((), 'a level is one JSON object, as in {"mode": "classic", ...}')]
    if _is_newer(data.get("format")):
        message = f"this level was made by a newer version; update Spitty Frog, which reads format {FORMAT}"
        return None, [Finding(("format",), message)]

    findings = []
    mode = keyword(data.get("mode"))
    if not isinstance(mode, str) or mode not in models:
        findings.append(_bad_mode(mode, models))
        mode = min(models, key=lambda name: len(data.keys() - models[name].model_fields.keys()))
    model = models[mode]
    data = data | {"mode": mode}
    try:
        file = model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        guessed = bool(findings)
        findings += [describe(error, model, models) for error in errors[: MAX_PROBLEMS + 1]]
        return None if guessed else _without(model, data, {error["loc"][0] for error in errors}), findings
    return None if findings else file, findings


def _without(model: type[LevelFile], data: dict[str, Any], faulty: set[str | int]) -> LevelFile | None:
    """The file less its faulty fields, so that the same run can report on its geometry too."""
    if faulty & model.essential:
        return None
    return model.model_validate({key: data[key] for key in data.keys() & model.model_fields.keys() - faulty})


def _is_newer(version: Any) -> bool:
    try:
        return float(version) >= FORMAT + 1
    except (TypeError, ValueError):
        return False


def _bad_mode(mode: object, models: FileModels) -> Finding:
    choices = " or ".join(map(quoted, models))
    if mode is None:
        return Finding(("mode",), f'"mode" is missing; add it, as {choices}')
    if not isinstance(mode, str):
        return Finding(("mode",), f"mode must be {choices}")
    return Finding(("mode",), f"mode must be {choices}, not {quoted(mode)}{did_you_mean(mode, models)}")
