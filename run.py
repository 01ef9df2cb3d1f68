"""Sets up Spitty Frog on a machine that has only Python, and runs it.

python run.py [ARGUMENTS]   play; any arguments go to the frog command
python run.py test          lint, types, import rules and tests; any more arguments go to pytest
python run.py package       make a download that needs no Python, in dist/
python run.py wine          on Linux, try the game with a Windows Python
python run.py bench         measure the speed
python run.py soak          two hours of kills, random games, fuzzing and random clicks
python run.py assets        rebuild the art and sound from resources/source
python run.py pictures      remake the pictures in docs/images
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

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
WITH_XVFB = {"test", "bench", "soak", "pictures", "wine"}
EXTRAS = {
    "test": "[dev]",
    "soak": "[dev,fuzz]",
    "assets": "[assets]",
    "wine": "[dev]",
    "package": "[package]",
}
WINDOWLESS = {"check", "new", "preview", "playtest", "scores", "assets", "--help", "--version"}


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


def test(arguments: list[str]) -> int:
    checks = (
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [PYTHON.with_name("lint-imports")],
        [PYTHON, "-m", "pytest", "--numprocesses=2", *arguments],
    )
    return max(abs(run(*check)) for check in checks)


def play(arguments: list[str]) -> int:
    command = [str(PYTHON), "-m", "frog", *arguments]
    if os.name == "nt":
        return subprocess.run(command).returncode
    sys.stdout.flush()
    return os.execv(command[0], command)  # The game takes our place, and so gets our signals.


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Spitty Frog needs Python 3.11 or newer.")
    task = arguments[0] if arguments else ""
    if sys.platform == "linux":
        wanted = {} if task in WINDOWLESS else TO_PLAY | (TO_TEST if task in WITH_XVFB else {})
        if task == "package":
            wanted = wanted | {"binutils": "objdump"}
        if not importlib.util.find_spec("ensurepip"):
            wanted = wanted | {f"python3.{sys.version_info.minor}-venv": "ensurepip"}
        install_system_packages(wanted)
    install_project(EXTRAS.get(task, ""))
    if task == "test":
        return test(arguments[1:])
    if task in ("bench", "soak"):
        return run(PYTHON, "-m", "benchmarks" if task == "bench" else "tests.soak", *arguments[1:])
    if task == "wine":
        return run(PYTHON, "-m", "tests.wine", *arguments[1:])
    if task == "package":
        return run(PYTHON, "packaging/package.py", *arguments[1:])
    if task == "assets":
        return run(PYTHON, "resources/source/build.py")
    if task == "pictures":
        return run(PYTHON, "-m", "docs.source.pictures", *arguments[1:])
    return play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
