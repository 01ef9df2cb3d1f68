"""`frog tune`."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog.cli.options import Variant
from frog.cli.terminal import progress_bar
from frog.content import files
from frog.content.levelfile.document import file_error, read_document
from frog.content.levelfile.findings import Where, plain
from frog.content.levelfile.messages import name_of
from frog.content.packs.reading import is_pack
from frog.core.formatting import format_clock
from frog.tools import checking
from frog.tools.difficulty import DIFFICULTIES, Target, target_for
from frog.tools.tuning.dials import Dials

if TYPE_CHECKING:
    from frog.tools.editing.draft import Draft
    from frog.tools.tuning.search import Tuning

_IN_A_ZIP = "a level in a zip can't be changed; unpack it, or leave out --write"


def tune(
    file: Path,
    difficulty: Annotated[
        int | None,
        typer.Option(min=DIFFICULTIES[0], max=DIFFICULTIES[-1], help="By default, the level's own."),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Put the numbers in the file.")] = False,
    challenge: Annotated[
        bool,
        typer.Option("--challenge", help="Find Challenge's target and ace instead. It takes a pack too."),
    ] = False,
) -> None:
    """Have bots find the speed, goal and par that give a level a difficulty."""
    from frog.tools.editing.draft import Draft
    from frog.tools.tuning import search

    if write and files.zip_holding(file):
        raise file_error(file, _IN_A_ZIP)
    if challenge:
        if difficulty:
            raise typer.BadParameter("it has no bearing on --challenge", param_hint="--difficulty")
        _tune_challenges(file, write)
        return
    if is_pack(file):
        raise file_error(file, "this is a pack; tune its levels one at a time")
    dials = Dials(read_document(file))
    draft = Draft(file) if write else None
    target = target_for(difficulty := difficulty or dials.difficulty)
    print(_aim(difficulty, target, dials), flush=True)
    with progress_bar("Tuning", total=1) as advance:
        tuning = search.tune(dials, target, advance)

    for where, number in tuning.numbers.items():
        print(f"  {name_of(where)}: {number:g} (was {dials.written[where]:g})")
    print(_outcome(target, tuning), flush=True)
    if not tuning.reached:
        print(f"Difficulty {difficulty} was not reached, and the file is as it was.", file=sys.stderr)
        sys.exit(_advice(target, tuning))
    if difficulty != dials.difficulty:
        print(
            f'The level\'s own "difficulty" stays at {dials.difficulty}. Players see it, '
            "and it affects play, so tune again if you change it."
        )
    if draft:
        _write(draft, tuning.numbers)
    print(plain(f"Wrote {file}") if draft else "Add --write to put these numbers in the file.")


def _tune_challenges(file: Path, write: bool) -> None:
    """Each board is written as soon as it is done, so a long pack can be interrupted."""
    from frog.tools.editing.draft import Draft
    from frog.tools.tuning.goals import GAMES, find_goals

    levels = checking.playable_levels([file])
    if not (boards := [path for path, level in levels.items() if Variant.CHALLENGE in level.variants]):
        raise file_error(
            file, "only an Adventure board that rolls, with no boss or shot_limit, has a Challenge"
        )
    if write and files.zip_holding(boards[0]):
        raise file_error(file, _IN_A_ZIP)
    print(f"The target is the casual bot's median of {GAMES} games, and the ace is the expert's.", flush=True)
    for path in boards:
        draft = Draft(path) if write else None
        with progress_bar("Playing", total=2 * GAMES) as advance:
            target, ace, lasted = find_goals(path, partial(advance, 1))
        found = f"target {target}, ace {ace}. The casual bot lasted in {lasted:.0%} of its games."
        print(plain(f"{path.name}: {found}"), flush=True)
        if draft:
            _write(draft, {("challenge",): {"target": target, "ace": ace}})
    print(plain(f"Wrote {file}") if write else "Add --write to put these numbers in the file.")


def _aim(difficulty: int, target: Target, dials: Dials) -> str:
    aim = f"Difficulty {difficulty}: the {target.bot} bot wins {target.win_rate:.0%} of its games"
    if dials.won_by:
        return f"{aim}. With {dials.won_by} there is no goal to tune."
    return f"{aim}, and a win takes the casual bot {format_clock(target.seconds)}."


def _outcome(target: Target, tuning: "Tuning") -> str:
    time = f" A win takes the casual bot about {format_clock(tuning.seconds)}." if tuning.seconds else ""
    return (
        f"Found in {tuning.games} bot games. In {tuning.checks} more, on fresh seeds, the {target.bot} bot "
        f"won {tuning.wins} ({tuning.wins / tuning.checks:.0%}).{time}"
    )


def _advice(target: Target, tuning: "Tuning") -> str:
    if tuning.wins / tuning.checks > target.win_rate:
        return "The level is too easy: try more colors, a lower repeat or a shorter track."
    return "The level is too hard: try fewer colors, a higher repeat, or more track in the frog's reach."


def _write(draft: "Draft", numbers: Mapping[Where, object]) -> None:
    if draft.changed_on_disk:
        raise file_error(
            draft.path, "the file changed while the bots played, and is left alone; tune it again"
        )
    for where, number in numbers.items():
        draft.put(where, number)
    try:
        draft.save()
    except OSError as error:
        raise file_error(draft.path, f"the file can't be written: {error.strerror}") from None
