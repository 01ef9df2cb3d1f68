"""Files from every release must open whole. Add fixtures for a new version; never change old ones."""

import re
import shutil
import sys
from pathlib import Path

import pytest

import frog
from frog.core.state import Kept, kept_by
from frog.modes.classic.rules.level import Ramp
from frog.modes.dash.rules.level import Stage
from frog.saves.progress import Run
from frog.saves.settings import Settings
from frog.saves.storage import Storage
from frog.screens.play.kept import KeptGames
from frog.system.paths import LEVELS
from tests.scenario import of_kind, run_until, snake

ROOT = Path(__file__).parents[1]
V1, V2 = ROOT / "tests/fixtures/v1", ROOT / "tests/fixtures/v2"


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


def version_2(home, player):
    """A player's part of the saves, the game that they left, and that game continued."""
    home.mkdir()
    shutil.copy(V2 / "saves.db", home)
    storage = Storage(home, player)
    games = KeptGames(storage, pytest.fail)
    opened = games.open(games.latest())
    storage.close()
    assert [each.name for each in storage.players] == ["Ada", "Борис"]
    assert not storage.notices
    return storage, opened.kept, opened.saved.start()


def test_a_version_2_save_opens_with_its_game_of_classic(home):
    storage, kept, game = version_2(home, "Ada")
    assert storage.records == {("classic", "classic/1-first-pond"): 2100}
    assert (kept.title, kept.key.id) == ("First Pond", "classic/1-first-pond")
    assert (snake(game), game.score, game.steps, game.ticker.steps_left) == ("RRYRYY", 2100, 669, 27)
    assert (game.shot.color, game.loaded, game.upcoming[:2]) == ("red", "blue", ("blue", "red"))
    run_until(game, lambda: game.outcome)


def test_a_version_2_save_opens_with_its_boss_fight(home):
    storage, kept, game = version_2(home, "Борис")
    assert storage.records == {("adventure", "adventure/1-1-first-ripple"): 2780}
    assert storage.stars("adventure/1-1-first-ripple") == 2
    assert (kept.origin.way, kept.run.level) == ("pack", "adventure/2-boss-idol")
    assert (kept.run.lives, kept.run.total, game.level.skill) == (2, 31200, "hard")
    assert (snake(game), game.score, game.steps) == ("BGGGGYBBBBYYRYGBBBBYGB", 3310, 2250)
    assert (game.boss.kind, game.boss.hits_left, len(game.shots.flying)) == ("idol", 4, 1)
    assert of_kind(run_until(game, lambda: game.outcome, most=100_000), "attack_landed")[0].attack == "stones"


def test_the_names_that_state_is_kept_under_stay():
    """A missing name takes its default, so one that was renamed would lose its state without a word."""
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("frog.")]
    classes = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
    declared = [
        {name for name, *_ in kept_by(each) + kept_by(each, False)}
        for each in classes
        if isinstance(vars(each).get("kept"), Kept)
    ]
    for line in (V2 / "kept-names.txt").read_text().splitlines():
        assert any(set(line.split()) <= names for names in declared), line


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
