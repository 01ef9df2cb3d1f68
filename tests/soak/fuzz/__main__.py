"""Runs one input again, with no need of atheris: `python -m tests.soak.fuzz TARGET FILE`."""

import sys
import tempfile
from pathlib import Path

from tests.soak.fuzz.targets import TARGETS

name, file = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    print("accepted" if TARGETS[name].accepts(Path(file).read_bytes(), Path(folder)) else "cleanly refused")
