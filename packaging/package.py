"""Makes a download that needs no Python, for the system that it runs on, and tries it."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import archives
import icons
import notices
from project import DIST, DOWNLOAD, HERE, NAME, ROOT, SYSTEM, TITLE, WORK

MOST_MEGABYTES = 60


def freeze() -> Path:
    """Gives the download's folder, with the program in it."""
    frozen, folder = WORK / "frozen", DIST / DOWNLOAD
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={frozen}"]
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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py package", description=__doc__)
    parser.parse_args()

    print(f"Building {DOWNLOAD}, which takes a few minutes...", flush=True)
    WORK.mkdir(parents=True, exist_ok=True)
    icons.write(WORK)
    folder = freeze()
    if SYSTEM == "linux":
        finish_for_linux(folder)
    shutil.copyfile(HERE / "files" / f"readme-{SYSTEM}.txt", folder / "README.txt")
    notices.write(folder)
    archive = archives.pack(folder)
    megabytes = archive.stat().st_size / 1e6
    print(f"Wrote {archive.relative_to(ROOT)}: {megabytes:.1f} MB", flush=True)
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
