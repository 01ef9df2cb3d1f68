"""Tries an archive as a player would get it, and holds it to what the game does from source."""

import difflib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import archives
from project import DOWNLOAD, HERE, NAME, ROOT, SYSTEM, TITLE, VERSION, WORK

_EXE = ".exe" if SYSTEM == "windows" else ""
_PATIENCE = 300  # Seconds. Workers that can't start are started again for ever.
_LEVELS = {
    "tales/boss.json": "adventure/1-boss-heron.json",
    "tales/puzzle.json": "puzzle/1-chain-reaction.json",
}
_BAD_LEVEL = '{"mode": "adventure", "name": "Café", "sped": 3, "colors": 99, "frog": "here"}'
# Every game on it is lost in seconds, so `tune` soon gives up and says why.
_HOPELESS_LEVEL = """{"mode": "adventure", "frog": [640, 600], "goal": 5000,
"tracks": [{"points": [[20, 150], [300, 150]], "opening": "#####"}]}"""
_COMMANDS = (  # Each with its exit status.
    ("--help", 0),
    ("play --seed many", 2),
    ("check bad.json", 1),
    ("new tales/brook.json", 0),
    ("pack tales", 0),
    ("preview tales.zip/boss.json -o boss.png", 0),
    ("playtest tales/brook.json --bot expert --games 2 --json", 0),
    ("solve tales/puzzle.json --json", 0),
    ("tune hopeless.json", 1),
)
_NO_WINDOW = "found no display", "needs OpenGL", "needs the system library"


@dataclass(frozen=True)
class Place:
    """A working folder with a few levels in it, and the environment for programs that run there."""

    folder: Path
    environment: dict[str, str]

    @classmethod
    def make(cls, folder: Path, **variables: str) -> "Place":
        (folder / "tales").mkdir(parents=True)
        for name, shipped in _LEVELS.items():
            shutil.copyfile(ROOT / "levels" / shipped, folder / name)
        (folder / "bad.json").write_text(_BAD_LEVEL, encoding="cp1252")
        (folder / "hopeless.json").write_text(_HOPELESS_LEVEL, encoding="utf-8")
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        return cls(folder, environment | {"FROG_HOME": str(folder / "home"), **variables})

    def run(self, *command: str | Path) -> tuple[int, str]:
        try:
            done = subprocess.run(
                command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            sys.exit(f"The smoke test failed: `{' '.join(map(str, command))}` did not end.")
        return done.returncode, (done.stdout + done.stderr).replace(self.folder.name, "FOLDER")


def test(archive: Path) -> None:
    """Exits at the first fault."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        archives.unpack(archive, scratch / "Jeux vidéo")
        programs = scratch / "Jeux vidéo" / DOWNLOAD
        if SYSTEM == "macos":
            programs /= f"{TITLE}.app/Contents/MacOS"
        probe = Path(shutil.copy(WORK / "frog" / f"probe{_EXE}", programs))
        no_python = str(Path(os.environ["SYSTEMROOT"], "System32") if SYSTEM == "windows" else programs)
        bundle = Place.make(scratch / "for-the-bundle", PATH=no_python)
        source = Place.make(scratch / "for-the-source", PYTHONPATH=str(ROOT))

        _expect(
            "modules, data and schema", bundle.run(probe), 0, source.run(sys.executable, HERE / "probe.py")
        )
        _try_commands(programs, bundle, source)
        _try_window(probe, bundle)


def _try_commands(programs: Path, bundle: Place, source: Place) -> None:
    frog = programs / f"frog{_EXE}"
    _expect("frog --version", bundle.run(frog, "--version"), 0, (0, f"{TITLE} {VERSION}\n"))
    for command, status in _COMMANDS:
        wanted = source.run(sys.executable, "-m", "frog", *command.split())
        _expect(f"frog {command}", bundle.run(frog, *command.split()), status, wanted)
    if (bundle.folder / "boss.png").read_bytes() != (source.folder / "boss.png").read_bytes():
        sys.exit("The smoke test failed: the bundle draws another preview than the source does.")
    game = programs / (NAME if SYSTEM == "linux" else TITLE + _EXE)
    workers = bundle.run(game, "playtest", "tales/brook.json", "--bot=expert", "--games=1")
    _expect(f"worker processes of {game.name}", workers, 0)


def _try_window(probe: Path, bundle: Place) -> None:
    status, output = bundle.run(probe, "play", "tales.zip/boss.json", "--bot=expert", "--mute")
    if any(words in output for words in _NO_WINDOW):
        print(f"  not tried: the window. {output.strip()}")
    else:
        _expect("the window", (status if "played" in output else status or 1, output), 0)


def _expect(what: str, got: tuple[int, str], status: int, wanted: tuple[int, str] | None = None) -> None:
    if got[0] != status:
        sys.exit(f"The smoke test failed: {what} ended with status {got[0]}.\n{got[1][-4000:]}")
    if wanted and got[1] != wanted[1]:
        lines = difflib.unified_diff(
            wanted[1].splitlines(), got[1].splitlines(), "source", "bundle", lineterm=""
        )
        sys.exit(f"The smoke test failed: {what} differs.\n" + "\n".join(lines)[:4000])
    print(f"  ok: {what}", flush=True)
