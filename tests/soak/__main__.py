import argparse
import os
import sys
import tempfile
import traceback
from pathlib import Path

from tests.soak import dailies, games, kills, monkey, puzzles
from tests.soak.fuzz import runs
from tests.soak.fuzz.targets import TARGETS

_PARTS = {
    "kills": lambda folder, _: kills.soak(folder),
    "games": lambda _, options: games.soak(options.seeds, options.cores),
    "fuzz": lambda folder, options: runs.soak(folder, options.target or TARGETS, options.minutes),
    "puzzles": lambda *_: puzzles.soak(),
    "dailies": lambda *_: dailies.soak(),
    "window": lambda folder, options: monkey.soak(folder, options.minutes),
}


def seeds(text):
    first, _, last = text.partition("-")
    if not (chosen := range(int(first), int(last or first) + 1)):
        raise ValueError(text)
    return chosen


def main():
    parser = argparse.ArgumentParser("python run.py soak", description="Long runs that look for rare faults.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(_PARTS)}; by default, all")
    parser.add_argument("--seeds", type=seeds, default="0-9999", help="the games to play, as in 0-4999 or 17")
    parser.add_argument("--cores", type=int, default=os.cpu_count(), help="for the games")
    parser.add_argument("--target", action="append", choices=TARGETS, help="what to fuzz; by default, all")
    parser.add_argument("--minutes", type=float, default=10, help="for each fuzz target, and for the window")
    options = parser.parse_args()
    if unknown := set(options.parts) - _PARTS.keys():
        parser.error(f"there is no soak named {unknown.pop()}; choose from {', '.join(_PARTS)}")
    has_failed = False
    for name in options.parts or _PARTS:
        with tempfile.TemporaryDirectory() as folder:
            try:
                print(f"{name}: {_PARTS[name](Path(folder), options)}", flush=True)
            except AssertionError:
                traceback.print_exc()
                has_failed = True
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
