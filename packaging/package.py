"""Makes a download that needs no Python, for the system that it runs on, and tries it."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

import archives
import icons
import manual
import notices
import smoke
from project import DIST, DOWNLOAD, HERE, NAME, ROOT, SYSTEM, TITLE, WORK

MOST_MEGABYTES = 60


def freeze() -> Path:
    """Gives the download's folder, with the program in it."""
    frozen, folder = WORK / "frozen", DIST / DOWNLOAD
    options = ["--noconfirm", "--clean", "--log-level=ERROR", f"--workpath={WORK}", f"--distpath={frozen}"]
    if subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "frog.spec"]).returncode:
        sys.exit("PyInstaller failed; see above.")
    shutil.rmtree(folder, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(frozen / f"{TITLE}.app", folder)
    else:
        shutil.move(frozen / NAME, folder)
    return folder


def finish_for_linux(folder: Path) -> None:
    (folder / NAME).symlink_to("frog")
    shutil.copyfile(WORK / "icon.png", folder / f"{NAME}.png")
    shutil.copy(HERE / "files" / "add-to-menu.sh", folder)
    # A Python built from source has 30 MB of debugging symbols. The packages' libraries don't survive strip.
    python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
    if python:
        subprocess.run(["strip", "--strip-debug", *python], check=True)


def glibc_needed(folder: Path) -> str:
    """The newest version that any of its programs or libraries asks for."""
    command = ["objdump", "--private-headers", folder / "frog", *folder.rglob("*.so*")]
    headers = subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py package", description=__doc__)
    parser.add_argument("--no-smoke-test", action="store_true", help="don't try what was built")
    arguments = parser.parse_args()

    print(f"Building {DOWNLOAD}, which takes a few minutes...", flush=True)
    WORK.mkdir(parents=True, exist_ok=True)
    icons.write(WORK)
    folder = freeze()
    if SYSTEM == "linux":
        finish_for_linux(folder)
    shutil.copyfile(HERE / "files" / f"readme-{SYSTEM}.txt", folder / "README.txt")
    manual.write(folder / "manual")
    notices.write(folder)
    archive = archives.pack(folder)
    megabytes = archive.stat().st_size / 1e6
    print(f"Wrote {archive.relative_to(ROOT)}: {megabytes:.1f} MB", flush=True)
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")
    if SYSTEM == "linux":
        print(f"It needs glibc {glibc_needed(folder)} or newer.")
    if not arguments.no_smoke_test:
        print("Trying it, unpacked in another folder:", flush=True)
        smoke.test(archive)


if __name__ == "__main__":
    main()
