"""What is wrong with the files that a level names."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from frog.content import files
from frog.content.levelfile.findings import Finding
from frog.content.levelfile.messages import did_you_mean
from frog.core.level import Asset, AssetError


def asset_errors(assets: Iterable[Asset], thorough: bool) -> Iterator[Finding]:
    for asset in assets:
        if fault := fault_of(asset, thorough):
            yield Finding((asset.field,), fault)


@lru_cache(maxsize=256)  # The editor asks at every change, and a pack's levels share their files.
def fault_of(asset: Asset, thorough: bool = False) -> str:
    """The decoders are imported late, as most levels need neither."""
    from frog.content.media.pictures import check_picture
    from frog.content.media.tunes import check_tune

    try:
        (check_picture if asset.field == "background" else check_tune)(asset, thorough)
    except AssetError as error:
        return f"{error}{_suggestion(Path(asset.path)) if asset.path and not asset.stamp else ''}"
    return ""


def _suggestion(missing: Path) -> str:
    try:
        nearby = [
            path.name for path in islice(files.walk(missing.parent), 200) if path.parent == missing.parent
        ]
    except (OSError, ValueError):
        return ""
    return did_you_mean(missing.name, [name for name in nearby if not name.endswith(".json")])
