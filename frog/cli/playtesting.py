"""`frog playtest`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog.cli.options import AsJson, BotName, Files, Variant
from frog.cli.terminal import print_table, progress_bar
from frog.core.formatting import counted, format_clock
from frog.core.skill import Skill
from frog.tools import checking

if TYPE_CHECKING:
    from frog.tools.playtest import Report

_JSON_FIELDS = "level", "bot", "games", "win_rate", "median_seconds", "median_score"
_VERSUS_FIELDS = "rival", "draws"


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

    levels = checking.playable_levels(files)
    found = list(levels)
    if variant and not (found := [path for path in found if variant in levels[path].variants]):
        raise typer.BadParameter(f"none of these levels has the variant '{variant}'", param_hint="--variant")
    if rival and all(levels[path].players == 1 for path in found):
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
    return {name: getattr(report, name) for name in _JSON_FIELDS + (_VERSUS_FIELDS if report.rival else ())}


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
    print_table(["Level", "First frog", "Second frog", "Wins", "Draws", "Time"], rows, text_columns=3)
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
    print_table(["Level", "Bot", "Wins", "Time", "Score", "Closest"], rows, text_columns=2)
    played = counted(games, "bot game")
    print(f"Medians of {played} each. Closest: the least room that the chain had left, in balls.")
