"""Files from every release must open whole. Add fixtures for a new version; never change old ones."""

import re
import shutil
from pathlib import Path

import frog
from frog.modes.classic.rules.level import Ramp
from frog.modes.dash.rules.level import Stage
from frog.saves.progress import Run
from frog.saves.settings import Settings
from frog.saves.storage import Storage
from frog.system.paths import LEVELS
from tests.scenario import snake

ROOT = Path(__file__).parents[1]
V1 = ROOT / "tests/fixtures/v1"


def test_a_version_1_save_opens(home):
    home.mkdir()
    shutil.copy(V1 / "saves.db", home)
    storage = Storage(home)
    storage.close()
    first_board = "adventure/1-1-first-ripple"
    assert storage.records == {
        ("classic", "classic/1-first-pond"): 1900,
        ("adventure", first_board): 2780,
        ("endless", first_board): 9100,
        ("dash", "dash/1-garden-dash"): 64,
    }
    assert all((LEVELS / f"{level}.json").exists() for _, level in storage.records)
    assert storage.stars(first_board) == 2
    run = Run("adventure/1-2-lily-spiral", 2, 2780, 1, 3, 4, 61, 70, 120, 5, 6)
    assert Run.restored(storage.get("campaign")) == run
    assert Settings.restored(storage.get("settings")) == Settings(40, 70, False, 30, False, True, True, 75)
    assert not storage.notices


def test_a_version_1_classic_level_opens():
    level = frog.load_level(V1 / "classic.json")
    assert (level.name, level.author, level.hint) == ("Old Pond", "A. Frog", "Mind the tunnel")
    assert (level.colors, level.repeat, level.tick, level.ramp) == (3, 0.3, 1.5, Ramp(30, 6, 0.1, 1))
    assert level.course.tracks[0].tunnels == ((15.6, 18.72),)
    game = frog.new_game(level)
    assert (snake(game), game.loaded, game.upcoming[0]) == ("RRBY", "red", "blue")


def test_a_version_1_adventure_level_opens():
    level = frog.load_level(V1 / "adventure.json")
    assert (level.theme, level.difficulty, level.par, level.speed, level.goal) == ("temple", 4, 90, 2, 1500)
    assert (level.shot_limit, level.powerups, level.features["coins"]) == (
        200,
        ("bomb", "triple"),
        [(60, 360)],
    )
    assert level.openings == (("red", "red", None, "blue"), None)


def test_a_version_1_dash_level_opens():
    level = frog.load_level(V1 / "dash.json")
    assert (level.duration, level.food_points, level.bonus_points) == (40, 2, 7)
    assert level.stages[1] == Stage(15, (0.5, 1), (90, 140), 0.5, 60, frozenset({1, 9}))


def test_the_public_names_stay():
    released = {"STEPS_PER_SECOND", "Aim", "Fire", "LevelError", "Swap", "load_level", "new_game"}
    assert released <= set(frog.__all__)


def test_the_example_of_the_api_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference.md").read_text(), re.DOTALL)[0], {})
    assert "lost" in capsys.readouterr().out


def test_fingerprints_never_change():
    """Players' records are kept under them."""
    assert {path.stem: frog.load_level(path).fingerprint for path in V1.glob("*.json")} == {
        "adventure": "9b7aacf9fcc0b3fa9ead1b1c",
        "classic": "614f945e57cacef6810b1358",
        "dash": "b381043a7219ee0405781233",
    }
