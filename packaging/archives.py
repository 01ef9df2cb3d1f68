"""Each system's usual archive. Those of Linux and macOS must keep links and permissions."""

import shutil
import subprocess
import tarfile
from pathlib import Path

from project import SYSTEM


def pack(folder: Path) -> Path:
    archive = folder.with_name(folder.name + (".tar.gz" if SYSTEM == "linux" else ".zip"))
    archive.unlink(missing_ok=True)
    if SYSTEM == "linux":
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_ownerless)
    elif SYSTEM == "macos":
        subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    return archive


def unpack(archive: Path, into: Path) -> None:
    into.mkdir()
    if SYSTEM == "linux":
        subprocess.run(["tar", "-xf", archive, "-C", into], check=True)
    elif SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, into], check=True)
    else:
        shutil.unpack_archive(archive, into)


def _ownerless(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
