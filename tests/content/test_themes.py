"""Whatever folder is in resources/themes must be a whole theme."""

import numpy as np
import pytest
import soundfile

from frog.content.themes import load_theme, theme_names
from frog.engine.art import sprites
from frog.modes.dash.closures import closure
from frog.modes.dash.lawn import load_lawn
from frog.modes.dash.rules.lanes import LANES
from frog.system.paths import MUSIC, THEMES, music_file

TRACK_PICTURES = "channel tunnel bridge entrance portal landing sill post chevron chevron-danger"
BOARD_PICTURES = "bed caustics frog-pad pedestal wall wall-post rail rail-end bumper-base divide"
WILDLIFE_SPRITES = {
    "fish": ["fish-body", "fish-tail"],
    "butterflies": ["butterfly"],
    "snow": ["snowflake"],
    "snails": ["snail-body", "snail-shell"],
    "drips": ["drip"],
    "crabs": ["crab-0", "crab-1", "crab-2"],
    "sparks": ["spark"],
}


@pytest.mark.parametrize("folder", sorted(THEMES.iterdir()), ids=lambda folder: folder.name)
def test_a_theme_has_its_music(folder):
    assert {"theme.json", "music.ogg"} <= {path.name for path in folder.iterdir()}


@pytest.mark.parametrize("name", sorted(path.stem for path in (*THEMES.iterdir(), *MUSIC.iterdir())))
def test_music_is_long_enough_has_headroom_and_loops_without_a_click(name):
    samples, rate = soundfile.read(music_file(name))
    assert len(samples) / rate >= 30
    assert 0.1 < np.abs(samples).max() < 0.4
    assert abs(samples[0] - samples[-1]) < np.percentile(np.abs(np.diff(samples)), 90)


@pytest.mark.parametrize("name", theme_names("lawn"))
def test_a_garden_has_every_picture_that_it_needs_and_no_other(name):
    lawn = load_lawn(name)
    wanted = set()
    for element in (*lawn.scenery, *lawn.light, *lawn.lamps):
        wanted |= set(element.pictures) if element.kind == "band" else {element.picture}
    assert wanted == {path.stem for path in (THEMES / name / "scenery").iterdir()}
    moving = {piece.sprite for lane in LANES for piece in closure(name, lane)}
    moving |= {f"{name}/{wildlife.sprite}" for wildlife in lawn.wildlife if wildlife.kind != "fireflies"}
    assert moving == {sprite for sprite in sprites.files() if sprite.startswith(f"{name}/")}


@pytest.mark.parametrize("name", theme_names("channel"))
def test_a_theme_has_every_picture_that_it_needs(name):
    theme = load_theme(name)
    placed = [cluster.leader for cluster in theme.clusters]
    placed += [companion.prop for cluster in theme.clusters for companion in cluster.companions]
    assert set(placed) - theme.props.keys() == set()
    wanted = {*TRACK_PICTURES.split(), *BOARD_PICTURES.split(), *theme.curb_growth}
    wanted |= {picture for prop in theme.props.values() for picture in prop.pictures}
    assert wanted - {path.stem for path in (THEMES / name / "scenery").iterdir()} == set()
    moving = ["raft", "bumper", *(f"hole-{part}" for part in ("under", 0, 1, 2, 3))]
    moving += [sprite for kind in theme.wildlife for sprite in WILDLIFE_SPRITES.get(kind, [])]
    assert {f"{name}/{sprite}" for sprite in moving} - sprites.files().keys() == set()
