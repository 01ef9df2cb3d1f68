"""The commands that print tables."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog.cli.options import AsJson, BotName, Files, PlayerName, Variant
from frog.cli.progress import progress_bar
from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.core.formatting import counted, format_clock
from frog.core.skill import Skill, split_record_kind
from frog.modes.loading import load_level
from frog.saves.players import DEFAULT_NAME, same_name
from frog.saves.storage import Storage, cause_of
from frog.system import paths
from frog.tools import checking

if TYPE_CHECKING:
    from frog.tools.playtest import Report

_JSON_FIELDS = "level", "bot", "games", "win_rate", "median_seconds", "median_score"
_OF_TWO_PLAYERS = "rival", "draws"


def playtest(
    files: Files,
    games: Annotated[int, typer.Option(min=1, max=10_000, help="For each level and bot.")] = 10,
    bot: Annotated[BotName | None, typer.Option(help="By default, all three.", case_sensitive=False)] = None,
    rival: Annotated[
        BotName | None,
        typer.Option(
            help="The second frog's bot. By default, the same as the first's.", case_sensitive=False
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    skill: Annotated[Skill, typer.Option(help="Of a rolling board.", case_sensitive=False)] = Skill.NORMAL,
    variant: Annotated[
        Variant | None,
        typer.Option(help="Another way to play. Levels without it are left out.", case_sensitive=False),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play levels, and report how they did."""
    from frog.tools.playtest import playtest as run

    checked = checking.check(files)
    if checked.errors:
        raise LevelError(checked.errors)
    found = list(checked.levels)
    if variant and not (found := [path for path in found if variant in load_level(path).variants]):
        raise typer.BadParameter(f"none of these levels has the variant '{variant}'", param_hint="--variant")
    if rival and all(checked.levels[path].playable().players == 1 for path in found):
        raise typer.BadParameter("none of these levels is for two players", param_hint="--rival")
    bots = [bot] if bot else list(BotName)
    with progress_bar("Playing", total=len(found) * len(bots) * games) as advance:
        reports = run(
            found,
            [each.value for each in bots],
            games,
            seed,
            lambda: advance(1),
            skill,
            str(variant or ""),
            rival and rival.value,
        )
    if as_json:
        print(json.dumps([_report_as_json(row) for row in reports], indent=2))
        return
    if alone := [row for row in reports if not row.rival]:
        _print_games(alone, games)
    if rounds := [row for row in reports if row.rival]:
        _print_rounds(rounds, games)
        if skill is not Skill.NORMAL:
            print("--skill changes nothing on a board for two.")


def _report_as_json(report: "Report") -> dict[str, object]:
    return {name: getattr(report, name) for name in _JSON_FIELDS + (_OF_TWO_PLAYERS if report.rival else ())}


def _print_rounds(reports: list["Report"], games: int) -> None:
    rows: list[list[object]] = [
        [
            Path(row.level).name,
            row.bot,
            row.rival,
            "-" if row.win_rate is None else f"{row.win_rate:.0%}",
            row.draws,
            format_clock(row.median_seconds),
        ]
        for row in reports
    ]
    _print_table(["Level", "First frog", "Second frog", "Wins", "Draws", "Time"], rows, words=3)
    played = counted(games, "bot round")
    print(f"Median time of {played} each. Wins: the first frog's share, leaving out draws.")
    if any(row.bot == row.rival for row in reports):
        luck = min(0.5, games**-0.5)  # Two standard errors.
        print(
            f"Between equal bots about half is fair: luck alone gives {0.5 - luck:.0%} to {0.5 + luck:.0%}."
        )


def _print_games(reports: list["Report"], games: int) -> None:
    rows: list[list[object]] = [
        [
            Path(row.level).name,
            row.bot,
            "-" if row.win_rate is None else f"{row.win_rate:.0%}",
            format_clock(row.median_seconds),
            round(row.median_score),
            "-" if row.median_closest is None else f"{row.median_closest:.0f}",
        ]
        for row in reports
    ]
    _print_table(["Level", "Bot", "Wins", "Time", "Score", "Closest"], rows, words=2)
    played = counted(games, "bot game")
    print(f"Medians of {played} each. Closest: the least room that the chain had left, in balls.")


def scores(context: typer.Context, as_json: AsJson = False, player: PlayerName = None) -> None:
    """List a player's records."""
    player = player or context.obj.player
    storage = Storage(paths.home(), player)
    storage.wait()
    storage.close()
    if storage.error and not storage.loaded:
        sys.exit(plain(f"Can't read your records from {storage.path}: {cause_of(storage.error)}."))
    names = [each.name for each in storage.players] or [DEFAULT_NAME]
    if player and not any(same_name(player, name) for name in names):
        listed = ", ".join(f'"{name}"' for name in names)
        raise typer.BadParameter(
            plain(f'nobody is called "{player}"; the players are {listed}'), param_hint="--player"
        )
    for notice in storage.notices:
        print(plain(notice), file=sys.stderr)
    places = storage.paths
    records = sorted(
        (kind, places.get(level, level), score) for (kind, level), score in storage.records.items()
    )
    if as_json:
        print(json.dumps([_as_json(*record) for record in records], indent=2))
    elif records:
        _print_table(["Mode", "Level", "Score"], [list(record) for record in records], words=2)
    else:
        print("No records yet.")


def _as_json(kind: str, level: str, score: int) -> dict[str, object]:
    mode, skill = split_record_kind(kind)
    return {"mode": mode, "level": level, "score": score, "skill": skill}


def _print_table(headings: list[str], rows: list[list[object]], words: int) -> None:
    """The columns after the first `words` hold figures."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console().print(table)
