"""Whatever folder is in resources/themes must be a whole theme."""

import pytest

from frog.content.themes import load_theme, theme_names
from frog.engine.render import sprites
from frog.system.paths import THEMES

TRACK_PICTURES = "channel tunnel bridge entrance portal landing sill post chevron chevron-danger"
BOARD_PICTURES = "bed caustics frog-pad pedestal"
WILDLIFE_SPRITES = {"fish": ["fish-body", "fish-tail"], "butterflies": ["butterfly"], "snow": ["snowflake"]}


@pytest.mark.parametrize("folder", sorted(THEMES.iterdir()), ids=lambda folder: folder.name)
def test_a_theme_has_its_music(folder):
    assert {"theme.json", "music.ogg"} <= {path.name for path in folder.iterdir()}


@pytest.mark.parametrize("name", theme_names("channel"))
def test_a_theme_has_every_picture_that_it_needs(name):
    theme = load_theme(name)
    placed = [cluster.leader for cluster in theme.clusters]
    placed += [companion.prop for cluster in theme.clusters for companion in cluster.companions]
    assert set(placed) - theme.props.keys() == set()
    wanted = {*TRACK_PICTURES.split(), *BOARD_PICTURES.split(), *theme.curb_growth}
    wanted |= {picture for prop in theme.props.values() for picture in prop.pictures}
    assert wanted - {path.stem for path in (THEMES / name / "scenery").iterdir()} == set()
    moving = [f"hole-{part}" for part in ("under", 0, 1, 2, 3)]
    moving += [sprite for kind in theme.wildlife for sprite in WILDLIFE_SPRITES.get(kind, [])]
    assert {f"{name}/{sprite}" for sprite in moving} - sprites.files().keys() == set()
