"""Level files as text, and onto the disk without ever leaving half of one."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

from frog.content.levelfile.document import file_error
from frog.system.moving import move

_LINE = 130


def formatted(value: Any, indent: str = "") -> str:
    """JSON as a person would lay it out: what is short stays on one line, and points fill their lines."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or (
        indent and len(indent) + len(flat) < _LINE and flat[:2] != "[{"
    ):
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {formatted(item, inner)}" for key, item in value.items()]
    elif isinstance(value[0], dict):
        lines = [formatted(item, inner) for item in value]
    else:
        lines = [", ".join(map(json.dumps, value[start : start + 6])) for start in range(0, len(value), 6)]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{flat[-1]}"


def line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"


def create(path: Path, content: str | bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content if isinstance(content, bytes) else content.replace("\n", os.linesep).encode())
    except OSError as error:
        if os.path.lexists(path):
            raise file_error(
                path, "this file exists already, and is left alone; choose another name"
            ) from None
        raise file_error(path, f"the file can't be written: {error.strerror}") from None


def replace(path: Path, data: bytes) -> None:
    """Raises OSError, and then the file is as it was."""
    path = path.resolve()  # A link stays a link.
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and os.name != "nt":  # There a read-only draft could not be removed.
            shutil.copymode(path, draft)
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)
