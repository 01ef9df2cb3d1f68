import json
import zlib
from itertools import combinations

import numpy as np
import pytest
from typer.testing import CliRunner

from frog.cli.commands import commands
from frog.content.levelfile.document import Document
from frog.content.themes import theme_names
from frog.modes.loading import inspect
from frog.tools.generator import MODES_OFFERED, generate
from frog.tools.generator.dice import Dice
from frog.tools.generator.families import FAMILIES
from frog.tools.generator.words import words
from frog.tools.playtest import play
from tests.commands import command


def inspected(fields):
    return inspect(Document(json.dumps(fields), "board.json"))


@pytest.fixture(scope="module")
def deck():
    return [generate("adventure", seed, 8) for seed in range(len(FAMILIES))]


def test_seeds_in_a_row_go_through_every_family(deck):
    assert {board["description"] for board in deck} == {f"{family.description}." for family in FAMILIES}


def test_boards_are_clean_and_lie_in_different_places(deck):
    inspections = [inspected(board) for board in deck]
    assert [each.problems for each in inspections] == [[]] * len(deck)
    tracks = [each.level.course.tracks[0] for each in inspections]
    shapes = [track.points(np.linspace(0, track.length, 50)) for track in tracks]
    assert min(np.hypot(*(one - other).T).mean() for one, other in combinations(shapes, 2)) > 60


@pytest.mark.parametrize("mode", ["adventure", "classic"])
def test_every_difficulty_gives_a_clean_board_with_its_words(mode):
    for difficulty in range(1, 11):
        inspection = inspected(generate(mode, -difficulty, difficulty))
        level = inspection.level
        assert (inspection.problems, level.mode) == ([], mode)
        assert all([level.name, level.hint, 0 < len(level.description) <= 60])


@pytest.mark.parametrize("theme", theme_names("channel"))
def test_every_theme_has_words_of_its_own_for_names(deck, theme):
    def names(theme):
        return {
            words(Dice(str(seed)), FAMILIES[0], deck[0] | {"theme": theme})["name"].split()[0]
            for seed in range(40)
        }

    assert len(names(theme) - names("nowhere")) >= 5


def test_the_gentlest_boards_have_one_track_and_no_mechanics():
    for seed in range(8):
        board = generate("adventure", seed, 1)
        assert len(board["tracks"]) == 1
        assert not board.keys() & {"tongue", "specials", "rail", "walls", "bumpers"}


def test_the_expert_wins_a_hard_board(deck):
    assert play(inspected(deck[0]).level, "expert", seed=1).won


def test_a_seed_draws_the_same_layout_on_every_machine(deck):
    """After a change to a family or to the themes, put the new sum here."""
    layouts = [[board["frog"], *(track["points"] for track in board["tracks"])] for board in deck]
    assert zlib.crc32(json.dumps(layouts).encode()) == 2893898161


def test_the_seed_that_is_printed_gives_the_same_file_again(tmp_path):
    first = command("new", tmp_path / "a.json", "--random", "--difficulty", 9, PYTHONHASHSEED="1")
    options = first.stdout.splitlines()[0].partition(", from ")[2].split()
    command("new", tmp_path / "b.json", "--random", *options, PYTHONHASHSEED="2")
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--random --mode dash", "Snack Dash level can't be generated"),
        ("--random --from a.svg", "leave out --from"),
        ("--seed 0", "add --random"),
    ],
)
def test_options_that_do_not_go_together(tmp_path, options, words):
    result = CliRunner().invoke(commands, ["new", str(tmp_path / "a.json"), *options.split()])
    assert (result.exit_code, words in result.output, (tmp_path / "a.json").exists()) == (2, True, False)


def test_only_modes_that_it_can_finish_a_board_for_are_offered():
    """It draws until a board is sound, so a mode that needs other fields would keep it busy for ever."""
    assert set(MODES_OFFERED) == {"adventure", "classic"}
