"""Sets up Spitty Frog on a machine that has only Python, and runs it.

python run.py [ARGUMENTS]   play; any arguments go to the frog command
python run.py test          lint, types, import rules and tests; any more arguments go to pytest
python run.py package       make a download that needs no Python, in dist/
python run.py wine          on Linux, try the game with a Windows Python
python run.py bench         measure the speed
python run.py soak          two hours of kills, random games, fuzzing and random clicks
python run.py assets        rebuild the art and sound from resources/source
python run.py pictures      remake the pictures in docs/images, or those that are named
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each Debian package, with the library or program by which other systems are checked.
TO_PLAY = {"libgl1": "GL", "libfontconfig1": "fontconfig", "libxrender1": "Xrender", "libopenal1": "openal"}
TO_TEST = {
    "xvfb": "Xvfb",
    "xdotool": "xdotool",
    "libgl1-mesa-dri": "GL",
    "git": "git",
    "fontconfig": "fc-match",
}
WITH_XVFB = TO_PLAY | TO_TEST
OPEN_A_WINDOW = {"play", "edit", "record"}  # Of the frog command's own; with none of them, it opens the menu.


class Task(NamedTuple):
    packages: dict[str, str]  # Of the system, on Linux.
    extras: str
    command: tuple[str, ...]  # For the Python in .venv.
    checks: tuple[tuple[object, ...], ...] = ()  # Run first. One that fails doesn't stop the rest.


LINTERS = (
    (PYTHON, "-m", "ruff", "check"),
    (PYTHON, "-m", "ruff", "format", "--check"),
    (PYTHON, "-m", "mypy"),
    (PYTHON.with_name("lint-imports"),),
)
TASKS = {
    "test": Task(WITH_XVFB, "[dev]", ("-m", "pytest", "--numprocesses=2"), LINTERS),
    "package": Task(TO_PLAY | {"binutils": "objdump"}, "[package]", ("packaging/package.py",)),
    "wine": Task(WITH_XVFB, "[dev]", ("-m", "tests.wine")),
    "bench": Task(WITH_XVFB, "[dev]", ("-m", "benchmarks")),
    "soak": Task(WITH_XVFB, "[dev,fuzz]", ("-m", "tests.soak")),
    "assets": Task({}, "[assets]", ("resources/source/build.py",)),
    "pictures": Task(WITH_XVFB, "", ("-m", "docs.source.pictures")),
}


def run(*command: object) -> int:
    return subprocess.run([str(word) for word in command], cwd=ROOT).returncode


def is_installed(package: str, sign: str) -> bool:
    if shutil.which("apt-get"):
        query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
        return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()
    return bool(shutil.which(sign) or ctypes.util.find_library(sign))


def install_system_packages(wanted: dict[str, str]) -> None:
    """Whatever stays missing is named here, and we go on: the game may well run without it."""
    missing = [package for package, sign in wanted.items() if not is_installed(package, sign)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        print(f"Install these with your package manager (the names are Debian's): {' '.join(missing)}")
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]  # type: ignore[attr-defined, unused-ignore]
    if sudo:
        print(f"Some system packages are missing. To install them: sudo apt-get install {' '.join(missing)}")
        if not (shutil.which("sudo") and sys.stdin.isatty() and agrees("Do that now? [Y/n] ")):
            return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    if run(*apt, "install", "--yes", "--no-install-recommends", *missing):
        print(f"These could not be installed: {' '.join(missing)}")


def agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def install_project(extras: str) -> None:
    """A stamp says what was installed, and where, so that later runs start at once."""
    stamp = VENV / f"installed{extras}.txt"
    wanted = f"{ROOT}\n{sys.version}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv, which takes a minute the first time...", flush=True)
    has_pip = (
        PYTHON.exists() and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    )
    if not has_pip and run(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not make .venv; see above. On Debian or Ubuntu, install python3-venv.")
    if run(
        PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"
    ):
        sys.exit("Could not install the Python packages; check your connection and run this again.")
    run(PYTHON, "-m", "compileall", "-q", "frog")  # pip does so for all but an editable package.
    stamp.write_bytes(wanted)


def opens_a_window(arguments: list[str]) -> bool:
    """Whether the frog command would, with these arguments."""
    if {"--help", "--version"} & set(arguments):
        return False
    return not arguments or arguments[0].startswith("-") or arguments[0] in OPEN_A_WINDOW


def play(arguments: list[str]) -> int:
    command = [str(PYTHON), "-m", "frog", *arguments]
    if os.name == "nt":
        return subprocess.run(command).returncode
    sys.stdout.flush()
    return os.execv(command[0], command)  # The game takes our place, and so gets our signals.


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Spitty Frog needs Python 3.11 or newer.")
    task = TASKS.get(arguments[0]) if arguments else None
    if sys.platform == "linux":
        wanted = task.packages if task else TO_PLAY if opens_a_window(arguments) else {}
        if not importlib.util.find_spec("ensurepip"):
            wanted = wanted | {f"python3.{sys.version_info.minor}-venv": "ensurepip"}
        install_system_packages(wanted)
    install_project(task.extras if task else "")
    if not task:
        return play(arguments)
    return max(abs(run(*command)) for command in (*task.checks, (PYTHON, *task.command, *arguments[1:])))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
