"""A Windows Python under Wine, with a copy of the checkout. All of it is kept in build/wine."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from functools import partial
from pathlib import Path

from benchmarks.screen import xvfb

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "wine"
SCREEN = 1600, 900
_PYTHON, _WHEELS, _PREFIX = WORK / "python", WORK / "wheels", WORK / "prefix"
DRIVE = _PREFIX / "drive_c"
CHECKOUT = DRIVE / "Jeux vidéo" / "spitty-frog"  # A space and an accent, as in many a user's name.
_VERSION = "3.11"
# pip on Linux passes over what a package needs only on Windows.
_ONLY_ON_WINDOWS = "colorama", "pefile", "pywin32-ctypes", "tzdata"
_PROGRAMS = {
    "wine": "install Wine 8 or newer, for 64 bits",
    "wineserver": "it comes with Wine",
    "micromamba": "it fetches conda-forge's Python for Windows",
    "Xvfb": "the window opens on it",
    "xdotool": "it plays the game",
    "ld": "it is in binutils, and makes a library that Wine 8 lacks",
    "setxkbmap": "it changes the keyboard's layout",
    "fc-match": "it is in fontconfig, and finds a font to lend",
    "git": "it lists the files to copy",
}
_WINE = {
    "WINEPREFIX": str(_PREFIX),
    "WINEDEBUG": "-all",
    # Wine would ask to install Mono and Gecko, add to the desktop's menu, and wait in its debugger.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
}


def windows_path(path):
    return f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"


class Windows:
    def __init__(self, screen):
        self.screen = screen
        ours = ("PIP_", "PYTHON", "FROG_", "LANG", "LC_", "SSL_", "VIRTUAL_ENV", "WAYLAND_")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= _WINE | {
            "DISPLAY": screen,
            "LANG": "C.UTF-8",  # How Wine reads the names of files.
            "WINEPATH": windows_path(_PYTHON / "Library" / "bin"),
            "PYTHONUNBUFFERED": "1",
            "PIP_NO_INDEX": "1",
            "PIP_COMPILE": "0",  # Under Wine it takes minutes.
            "PIP_FIND_LINKS": windows_path(_WHEELS),
        }

    def start(self, *command, cwd=CHECKOUT, **variables):
        """Its output is a pipe, since under Wine a Python can't start with a file in its place."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=cwd,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        )

    def output(self, *command):
        lines = []
        status = self._run(command, lines.append)
        assert status == 0, f"it ended with status {status}:\n{''.join(lines)}"
        return "".join(lines)

    def run_py(self, *arguments):
        """The two commands of the README, as on a Windows machine that has only Python."""
        status = self._run([_PYTHON / "python.exe", "run.py", *arguments], partial(print, end="", flush=True))
        assert status == 0, f"run.py {' '.join(arguments)} ended with status {status}"

    def _run(self, command, take_line):
        """A service that Wine starts on the way inherits the pipe, so its end may never come."""
        process = self.start(*command)
        reader = threading.Thread(target=lambda: list(map(take_line, process.stdout)), daemon=True)
        reader.start()
        process.wait()
        reader.join(5)
        return process.returncode

    @property
    def python(self):
        return CHECKOUT / ".venv" / "Scripts" / "python.exe"

    def quietly(self, *command):
        """With no pipe: Wine's services would inherit it, and keep it open."""
        nothing = subprocess.DEVNULL
        return subprocess.run(command, env=self.environment, stdin=nothing, stdout=nothing, stderr=nothing)


@contextlib.contextmanager
def windows():
    if sys.platform != "linux":
        sys.exit("This runs Windows programs on Linux. Elsewhere, use `python run.py test` and `package`.")
    if missing := [f"  {name}: {why}" for name, why in _PROGRAMS.items() if not shutil.which(name)]:
        sys.exit("\n".join(["These programs are missing:", *missing]))
    _PREFIX.mkdir(parents=True, exist_ok=True)
    _fetch_python()
    _fetch_wheels()
    with xvfb("{}x{}".format(*SCREEN)) as screen:
        machine = Windows(screen)
        machine.quietly("wineserver", "--persistent")
        try:
            if machine.quietly("wine", "winecfg", "-v", "win10").returncode:
                sys.exit(f"Wine could not start. To see why: WINEPREFIX={_PREFIX} wine winecfg")
            _add_what_wine_lacks()
            _copy_checkout()
            machine.run_py("--version")
            yield machine
        finally:
            machine.quietly("wineserver", "--kill")  # That of our prefix alone.


def _add_what_wine_lacks():
    """Windows 10 has all of these."""
    system = DRIVE / "windows" / "system32"
    # Wine's own C runtime has no `crealf`, which numpy calls. Microsoft's comes with the Python.
    shutil.copy(_PYTHON / "ucrtbase.dll", system)
    # A font for other scripts, in the place of Segoe UI.
    font = subprocess.check_output(["fc-match", "--format=%{file}", "DejaVu Sans:bold"], text=True)
    shutil.copy(font, DRIVE / "windows" / "Fonts")
    # All that is written in Rust, as pydantic is, gets random bytes here. An older function does the same.
    if not (library := system / "bcryptprimitives.dll").exists():
        exports = WORK / "bcryptprimitives.def"
        exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry=0", exports, "-o", library], check=True)


def _fetch_python():
    if not (_PYTHON / "python.exe").exists():
        print("Fetching Python for Windows...", flush=True)
        places = ["--root-prefix", WORK / "mamba", "--prefix", _PYTHON]
        source = ["--platform=win-64", "--override-channels", "--channel=conda-forge", f"python={_VERSION}"]
        if subprocess.run(["micromamba", "create", "--yes", "--quiet", *places, *source]).returncode:
            sys.exit("micromamba could not fetch it; see above.")
        # On Linux, micromamba puts pip in a `lib` beside Python's `Lib`, and Wine would take either.
        shutil.rmtree(_PYTHON / "lib", ignore_errors=True)


def _fetch_wheels():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, stamp = settings["project"], _WHEELS / "wanted.txt"
    extras = [each for extra in ("dev", "package") for each in project["optional-dependencies"][extra]]
    wanted = [*settings["build-system"]["requires"], *project["dependencies"], *extras, *_ONLY_ON_WINDOWS]
    if stamp.exists() and stamp.read_text().splitlines() == wanted:
        return
    print("Fetching the packages for Windows...", flush=True)
    kind = ["--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--dest", _WHEELS]
    if subprocess.run([*pip, *kind, *wanted]).returncode:
        sys.exit("pip could not fetch them; see above.")
    stamp.write_text("\n".join(wanted))


def _copy_checkout():
    """With changes that are not committed yet. The copy keeps its own .venv."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = [name for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0") if name]
    names = [name for name in names if (ROOT / name).is_file()]
    stamp = WORK / "copied.txt"
    for gone in set(stamp.read_text().splitlines() if stamp.exists() else ()) - set(names):
        (CHECKOUT / gone).unlink(missing_ok=True)
    for name in names:
        (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, CHECKOUT / name)
    stamp.write_text("\n".join(names))
