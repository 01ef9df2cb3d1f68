"""Looks inside a bundle for the smoke test. It is frozen with the game, and is not shipped."""

import hashlib
import json
import pkgutil
import signal
import sys
from importlib import import_module

import pyglet
import soundfile

import frog
from frog import cli
from frog.system import paths
from frog.tools.schema import schema_text


def _imported(module: str) -> str:
    try:
        import_module(module)
    except Exception as error:  # Without OpenGL some fail, and then they do from source too.
        return f"{module}: {error!r}"
    return module


def describe() -> None:
    """All that a bundle could lose unnoticed."""
    pyglet.options.shadow_window = False
    for name in sorted(found.name for found in pkgutil.walk_packages(frog.__path__, "frog.", print)):
        if name != "frog.__main__":
            print(_imported(name))
    for folder in (paths.RESOURCES, paths.LEVELS):
        for file in sorted(filter(lambda file: file.is_file(), folder.rglob("*"))):
            name = file.relative_to(folder).as_posix()
            if not name.startswith("source/") and file.suffix not in (".po", ".pot") and file.name[0] != ".":
                print(name, hashlib.sha256(file.read_bytes()).hexdigest())
    print(schema_text())  # It holds every field's docstring, as the editor's help does.
    print(json.dumps(soundfile.read(paths.music_file("pond"), 64, 44100, dtype="int16")[0].tolist()))


def play_briefly() -> None:
    """Runs the command, whose window closes once it has been drawing for a while."""

    def close(seconds: float) -> None:
        print("played")
        signal.raise_signal(signal.SIGTERM)

    # The count starts with the first turn of the window's loop.
    pyglet.clock.schedule_once(lambda _: pyglet.clock.schedule_once(close, 3), 0)
    cli.main()


if __name__ == "__main__":
    play_briefly() if sys.argv[1:] else describe()
