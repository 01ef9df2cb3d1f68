"""Gives each target its corpus and its dictionary, runs it for a time, and reports."""

import importlib.util
import math
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.soak.fuzz.targets import TARGETS

_MOST_MB = 1500
# atheris never frees the array that a comparison gives, so a fresh process goes on from the same corpus.
_MINUTES_A_PROCESS = 2
_LONGEST_INPUT = 200_000
_PATIENCE = 120  # Seconds, for a loop outside Python. One inside it is a find much sooner.


def soak(folder, names, minutes):
    assert importlib.util.find_spec("atheris"), "this needs atheris, which is in the extra [fuzz]"
    finds = Path(tempfile.mkdtemp(prefix="frog-finds-"))  # They outlive the run.
    lines = []
    for name in names:
        print(f"Fuzzing {name} for {minutes:g} min...", flush=True)
        lines.append(_fuzz(name, minutes, folder / name, finds))
    report = "\n  ".join([f"{minutes:g} min each", *lines])
    assert not any(finds.iterdir()), (
        f"{report}\n  To see a find again: python -m tests.soak.fuzz TARGET {finds / 'FILE'}"
    )
    shutil.rmtree(finds)
    return report


def _fuzz(name, minutes, folder, finds):
    (corpus := folder / "corpus").mkdir(parents=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in TARGETS[name].words)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
    processes = math.ceil(minutes / _MINUTES_A_PROCESS)
    options = {
        "dict": folder / "words",
        "max_total_time": round(60 * minutes / processes),
        "max_len": _LONGEST_INPUT,
        "len_control": 0,
        "timeout": _PATIENCE,
        "report_slow_units": _PATIENCE,
        "rss_limit_mb": _MOST_MB,
        "artifact_prefix": finds / f"{name}-",
        "print_final_stats": 1,
    }
    flags = [f"-{option}={value}" for option, value in options.items()]
    command = [sys.executable, "-m", f"{__package__}.guided", name, finds, corpus, *flags]
    figures = []
    for _ in range(processes):
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
        found = len(list(finds.glob(f"{name}-*")))
        if done.returncode:
            assert found, done.stderr[-3000:]
            return f"{name}: stopped early; finds: {found}\n{done.stderr[-3000:]}"
        figures.append([_last(label, done.stderr) for label in ("executed_units", "cov", "rss_mb")])
    inputs, edges, megabytes = zip(*figures, strict=True)
    return (
        f"{name}: {sum(inputs):,} inputs, {max(edges):,} edges, at most {max(megabytes)} MB; finds: {found}"
    )


def _last(label, log):
    return int(re.findall(rf"{label}: +(\d+)", log)[-1])
