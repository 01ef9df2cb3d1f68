"""What any mode in the list must do. A new mode is tested here by being listed."""

import ast
import copy
import subprocess
import sys
from pathlib import Path

import pytest

from frog import Fire, load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import BOT_SKILLS
from frog.modes import MODES, new_bot
from frog.system.paths import RESOURCES
from frog.tools.starter import write_starter

each_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
PACKAGE = Path(__file__).parents[2] / "frog"


@each_mode
def test_a_bot_plays_its_starter_and_a_copy_of_the_game_plays_the_same(mode, tmp_path):
    game = new_game(write_starter(tmp_path / "a.json", mode.id).playable(), seed=1)
    twin, bot = copy.deepcopy(game), new_bot(game, BOT_SKILLS["expert"], 1)
    for _ in range(1200):
        commands = bot()
        assert game.step(commands) == twin.step(commands)
    assert game.score == twin.score > 0


@each_mode
def test_a_command_for_a_player_that_it_lacks_is_refused(mode):
    with pytest.raises(ValueError, match="player"):
        new_game(load_level(catalog.first_level(mode.id))).step([Fire(player=9)])


@each_mode
def test_its_first_level_is_played_paused_and_left_in_the_window(mode, player):
    level = load_level(path := catalog.first_level(mode.id))
    player.play(path)
    if level.players > 1:
        player.choose("Start")
    player.key("space")
    player.wait(0.3)
    assert player.game.level.name == level.name
    assert level.players > 1 or any(level.name in text for text in player.texts)
    player.key("p")
    assert level.name in player.texts
    player.choose("Menu")
    assert player.scene == "MenuScene"


@each_mode
def test_every_sound_that_it_names_exists(mode, window):
    from frog.rolling.view.cues import rolling_cues

    of_any_feature = rolling_cues(getattr(mode.file, "mechanics", ()))
    cues = mode.frontend.cues(new_game(load_level(catalog.first_level(mode.id))))
    named = {cue for cue in (*cues.values(), *of_any_feature.values()) if isinstance(cue, str)}
    assert named - {path.stem for path in (RESOURCES / "sound").iterdir()} == set()


def test_the_api_and_the_tools_load_no_display_code():
    script = (
        "import sys, frog, frog.tools.playtest, frog.tools.editing.draft, typer.testing\n"
        "from frog.cli.commands import commands; typer.testing.CliRunner().invoke(commands, '--help')\n"
        "from frog.content.packs.catalog import first_level; from frog.tools.preview import preview\n"
        "from frog.modes import MODES; from frog.modes.loading import inspect_file\n"
        "for mode in MODES: preview(inspect_file(first_level(mode)))\n"
        "print([name for name in sys.modules if name.startswith(('pyglet.gl', 'pyglet.window'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_no_code_outside_modes_asks_for_one_by_its_id():
    for path in set(PACKAGE.rglob("*.py")) - set((PACKAGE / "modes").rglob("*.py")):
        constants = [
            node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)
        ]
        assert MODES.keys().isdisjoint(constants), path
