"""Tries the game with a Windows Python, under Wine."""

import subprocess
import sys

from tests.wine import download, tour
from tests.wine.player import PICTURES
from tests.wine.windows import ROOT, windows


def _seeds(machine):
    here = subprocess.check_output([sys.executable, "-m", "tests.wine.seeds"], cwd=ROOT, text=True)
    there = machine.output(machine.python, "-m", "tests.wine.seeds")
    pairs = list(zip(here.splitlines(), there.splitlines(), strict=True))
    for kind, what, must_agree in (
        ("daily", "daily boards", True),
        ("deals", "deals", True),
        ("angles", "angles' sin, cos and atan2", False),
        ("games", "bot games", False),  # A last bit can tip a close call.
    ):
        found = [(ours, theirs) for ours, theirs in pairs if ours.startswith(kind)]
        other = [(ours, theirs) for ours, theirs in found if ours != theirs]
        print(f"  {len(found) - len(other)} of {len(found)} {what} are the same as on Linux")
        assert not (must_agree and other), other


_PARTS = {
    "tests": lambda machine: machine.run_py("test"),
    "seeds": _seeds,
    "window": tour.tour,
    "package": download.build_and_play,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - _PARTS.keys():
        sys.exit(f"There is no part named {unknown.pop()}; choose from {', '.join(_PARTS)}.")
    failed = []
    with windows() as machine:
        for name in sys.argv[1:] or _PARTS:
            print(f"{name}:", flush=True)
            try:
                _PARTS[name](machine)
            except AssertionError as error:
                print(f"  failed: {error}", flush=True)
                failed.append(name)
    if PICTURES.exists():
        print(f"The screenshots are in {PICTURES.relative_to(ROOT)}.")
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
