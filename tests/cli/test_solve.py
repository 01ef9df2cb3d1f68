import json

from frog import Aim, Fire, Hop, Lick, Swap, load_level
from tests.commands import command
from tests.puzzles import replay
from tests.scenario import adventure_fields, classic_fields, write_level

COMMANDS = {"aim": Aim, "fire": Fire, "swap": Swap, "lick": Lick, "hop": Hop}
NO_WAY = adventure_fields("___GBRRYG", shots="R", shot_limit=1)


def test_a_folder_gets_an_answer_for_each_level_and_the_commands_win(tmp_path):
    hidden = {"walls": [[[100, 330], [620, 330]]], "pads": [[900, 500]], "tongue": True}
    fields = adventure_fields("_______RRYRGG", shots="BG", shot_limit=2, **hidden)
    levels = {"1.json": fields, "2.json": NO_WAY, "3.json": classic_fields()}
    paths = [write_level(tmp_path / "mixed", fields, name) for name, fields in levels.items()]
    result = command("solve", tmp_path / "mixed", "--json")
    rows = json.loads(result.stdout)
    assert [(row["solvable"], row["shots"]) for row in rows] == [(True, 1), (False, None), (None, None)]
    assert (result.returncode, "3.json: not a puzzle" in result.stderr) == (0, True)
    script = [(each.pop("step"), COMMANDS[each.pop("command")](**each)) for each in rows[0]["commands"]]
    assert {Hop, Lick, Fire} <= {type(each) for _, each in script}
    assert replay(load_level(paths[0]), script).outcome == "won"


def test_check_warns_of_a_puzzle_with_no_way(tmp_path):
    result = command("check", write_level(tmp_path, NO_WAY))
    assert (result.returncode, "warning: this puzzle can't be cleared" in result.stdout) == (0, True)
