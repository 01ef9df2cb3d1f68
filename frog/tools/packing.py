"""Zips a pack for other people."""

import io
import posixpath
import zipfile
from pathlib import Path

from frog.content import files
from frog.content.archives import MAX_ENTRIES, MAX_UNPACKED, is_clutter
from frog.content.levelfile import splice, write
from frog.content.levelfile.document import file_error, read_document
from frog.content.levelfile.findings import quoted
from frog.content.packs.listing import MANIFEST
from frog.content.packs.manifest import fields_of
from frog.content.packs.pack import Pack
from frog.content.packs.reading import manifest_in, open_pack
from frog.tools.checking import Checked

_NOTICES = "readme", "license", "licence", "copying", "credits"  # They go along, as a license may demand.


def write_zip(folder: Path, checked: Checked, output: Path) -> int:
    """`checked` is of the pack, and has no errors. Gives the number of files. Raises LevelError."""
    pack, manifest = open_pack(folder), manifest_in(folder)
    used = {path.relative_to(pack.root).as_posix(): path for path in (*checked.levels, *_notices(pack))}
    used |= _assets(checked, pack)
    if (count := len(used) + bool(manifest)) > MAX_ENTRIES:
        raise file_error(folder, f"the pack has {count:,} files, over the limit of {MAX_ENTRIES:,}; split it")
    if sum(stamp[0] for stamp in map(files.stamp, used.values()) if stamp) > MAX_UNPACKED:
        raise file_error(folder, f"the pack is over the limit of {MAX_UNPACKED // 10**6} MB; make it smaller")
    data = io.BytesIO()
    try:
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            if manifest:
                _add(archive, MANIFEST, _with_its_id(manifest, pack))
            for name, path in used.items():
                _add(archive, name, files.read(path, MAX_UNPACKED))
        output.parent.mkdir(parents=True, exist_ok=True)
        write.replace(output, data.getvalue())
    except OSError as error:
        raise file_error(output, f"the zip can't be written: {error.strerror}") from None
    except UnicodeEncodeError as error:
        raise file_error(folder, f"the name {error.object!a} is not Unicode; rename that file") from None
    return count


def _add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    """With no date, so that the same pack gives the same zip."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o644 << 16
    archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def _assets(checked: Checked, pack: Pack) -> dict[str, Path]:
    """Each goes in under the name by which its level looks for it, which may be a link's."""
    found = {}
    for level, inspection in checked.levels.items():
        folder = level.parent.relative_to(pack.root).as_posix()
        for asset in inspection.playable().assets:
            name = posixpath.normpath(posixpath.join(folder, asset.name.replace("\\", "/")))
            if asset.path is None or name.startswith("../") or any(map(is_clutter, name.split("/"))):
                raise file_error(
                    level, f"a zip can't hold its {asset.field} as {quoted(asset.name)}; rename it"
                )
            found[name] = Path(asset.path)
    return found


def _notices(pack: Pack) -> list[Path]:
    fence = files.Fence(pack.root)
    named = (path for path in files.walk(pack.root) if path.stem.lower() in _NOTICES)
    return sorted(path for path in named if fence.admit(path) == path and files.stamp(path))


def _with_its_id(manifest: Path, pack: Pack) -> bytes:
    """Written out, so that players keep their records whatever the zip comes to be called."""
    document = read_document(manifest)
    return (document.text if fields_of(document).id else splice.put(document, ("id",), pack.id)).encode()
