"""Each kind of input, taken as far as the game takes it. What else a run needs is drawn from its bytes."""

import json
import re
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from frog import LevelError, load_level, new_game
from frog.content.packs.reading import open_pack
from frog.core.bots import EXPERT
from frog.core.skill import Skill
from frog.core.state import StateError
from frog.marbles.levelfile.letters import count_balls, read_balls, tidy_balls
from frog.modes import new_bot
from frog.modes.loading import inspect_file
from frog.modes.saved import SavedGame, can_be_saved, save_game
from frog.screens.play.kept import KeptGame
from frog.tools.checking import check_pack
from frog.tools.importers import read_drawing
from frog.tools.importers.drawing import ImportOptions
from frog.tools.importers.strokes import chosen_lines
from frog.tools.starter import write_starter
from tests.mixes import random_input
from tests.scenario import HOOK, classic_fields, level, write_level
from tests.soak.fuzz import seeds

_STEPS = 90
_FITTED = 0.15  # Of the drawings that can be read. Fitting one to the board is slow.
_PROBLEM = re.compile(r".+:[1-9]\d*:[1-9]\d*: (error|warning): \S.{5,1500}")


@dataclass(frozen=True)
class Target:
    use: Callable
    seeds: Callable[[], list[bytes]]
    words: list[str]

    def accepts(self, data, folder):
        """False for a clean refusal. It raises for any other error, and for a warning."""
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always", RuntimeWarning)
            try:
                self.use(data, folder, Random(data))
                is_accepted = True
            except (LevelError, StateError) as error:
                _check_problems(getattr(error, "problems", ()))
                is_accepted = False
            if warned:
                warnings.simplefilter("error")  # Again, to learn where.
                with suppress(LevelError, StateError):
                    self.use(data, folder, Random(data))
                raise warned[0].message
        return is_accepted


def _check_problems(problems):
    for problem in problems:
        assert _PROBLEM.fullmatch(str(problem)), problem
        str(problem).encode()


def _play(game, random):
    pilot = new_bot(game, EXPERT, 1) if random.random() < 0.3 else random_input(random, game.level.players)
    for _ in range(_STEPS):
        game.step(pilot())
    shown = [game.danger, game.room_left, game.stars, [(b.x, b.y) for b in getattr(game, "balls", ())]]
    json.dumps([shown, can_be_saved(game) and save_game(game)], allow_nan=False)


def _start(board, random):
    return new_game(board, 1, random.choice(list(Skill)), random.choice(["", "", *board.variants]))


def _level(data, folder, random):
    (path := folder / "level.json").write_bytes(data)
    inspection = inspect_file(path, thorough=True)
    _check_problems(inspection.problems)
    _play(_start(inspection.playable(), random), random)


def _pack(data, folder, _random):
    if not (root := folder / "pack").exists():
        for name in ("brook.json", "more/falls.json"):
            write_level(root, {"mode": "dash"}, name)
    (root / "pack.json").write_bytes(data)
    _check_problems(check_pack(root).problems)
    pack = open_pack(root)
    for path in pack.levels:
        f"{pack.name} {pack.number(path)} {pack.level_id(path)}".encode()


def _balls(data, _folder, random):
    text = data.decode(errors="replace")
    with suppress(ValueError):
        tidy = tidy_balls(text, "_#*(")
        assert len(read_balls(tidy)) == count_balls(tidy)
        assert tidy_balls(tidy, "_#*(") == tidy
    fields = classic_fields() | {
        "mode": random.choice(["classic", "adventure", "adventure"]),
        "ball_size": 30,
    }
    fields["frog"], track = [370, 500], fields["tracks"][0]
    match random.choice(["opening", "opening", "waves", "shots", "palette"]):
        case "opening":
            track["opening"] = text
        case "waves":
            fields["mode"], track["waves"] = "adventure", [text]
        case name:
            fields[name] = text
    _play(_start(level(**fields), random), random)


def _drawing(data, folder, random):
    if data.lstrip()[:1] in (b"M", b"m"):
        level(mode="adventure", frog=HOOK[-1], tracks=[{"svg": data.decode(errors="replace")}])
        return
    (drawing := folder / "drawing").write_bytes(data)
    (path := folder / "drawn.json").unlink(missing_ok=True)
    options = ImportOptions(reverse=random.random() < 0.2, ball_size=random.choice([None, None, 12, 96]))
    try:
        chosen_lines(read_drawing(drawing), 4, options)
        if random.random() < _FITTED:
            write_starter(path, random.choice(["adventure", "classic", "versus"]), drawing, options=options)
            load_level(path)
    except ValueError as error:
        _check_is_ours(error)
        raise LevelError([]) from None
    except LevelError as error:
        if type(error.__context__) is ValueError:
            _check_is_ours(error.__context__)
        raise


def _check_is_ours(error):
    """The importer shows the text of any ValueError, and one from numpy would tell an author nothing."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    if not (place.line.startswith("raise") and "site-packages" not in place.filename):
        raise error


def _saved_game(data, _folder, random):
    kept = KeptGame.read("slot", data.decode(errors="replace"))
    kept.title.encode()
    _play(SavedGame.read(kept.game).start(), random)


TARGETS = {
    "levels": Target(_level, seeds.levels, seeds.LEVEL_WORDS),
    "packs": Target(_pack, seeds.packs, seeds.PACK_WORDS),
    "balls": Target(_balls, seeds.ball_strings, seeds.BALL_WORDS),
    "drawings": Target(_drawing, seeds.drawings, seeds.DRAWING_WORDS),
    "saves": Target(_saved_game, seeds.saved_games, seeds.SAVE_WORDS),
}
