import sys
import tempfile
from pathlib import Path

from tests.soak import dailies, games, kills, monkey, puzzles

_PARTS = {
    "kills": kills.soak,
    "games": lambda _: games.soak(minutes=20),
    "puzzles": lambda _: puzzles.soak(),
    "dailies": lambda _: dailies.soak(),
    "window": lambda folder: monkey.soak(folder, minutes=10),
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - _PARTS.keys():
        sys.exit(f"There is no soak named {unknown.pop()}; choose from {', '.join(_PARTS)}.")
    for name in sys.argv[1:] or _PARTS:
        with tempfile.TemporaryDirectory() as folder:
            print(f"{name}: {_PARTS[name](Path(folder))}", flush=True)
