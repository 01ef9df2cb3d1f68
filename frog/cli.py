"""The commands. Exit status: 0 fine, 1 bad input or no display, 2 bad usage."""

import dataclasses
import io
import json
import re
import sys
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog import paths
from frog.levelfile.check import check_paths
from frog.levelfile.problems import LevelError, plain
from frog.levelfile.read import load_level
from frog.storage import Storage
from frog.window import SMALLEST, NoWindowError, open_window

if TYPE_CHECKING:
    from frog.scenes.flow import Flow

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
_LARGEST_SIDE = 8192

Size = Annotated[str | None, typer.Option(metavar="WxH", help="The window's size, such as 1280x720.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen. F11 switches too.")]
Mute = Annotated[bool, typer.Option("--mute", help="Play without sound.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        try:
            print(f"Spitty Frog {metadata.version('spitty-frog')}")
        except metadata.PackageNotFoundError:
            print("Spitty Frog (a checkout that is not installed)")
        raise typer.Exit


Version = Annotated[bool, typer.Option("--version", help="Print the version.", callback=_print_version)]


@dataclasses.dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int] | None
    fullscreen: bool
    mute: bool

    def overridden(self, size: str | None, fullscreen: bool, mute: bool) -> "WindowOptions":
        """These flags mean the same before a command's name and after it."""
        return WindowOptions(_parse_size(size) or self.size, fullscreen or self.fullscreen, mute or self.mute)


@commands.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    size: Size = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    version: Version = False,
) -> None:
    """Spitty Frog, a marble shooter. With no command, it opens the menu."""
    context.obj = WindowOptions(_parse_size(size), fullscreen, mute)
    if context.invoked_subcommand is None:
        _run_window(context.obj, lambda flow: flow.menu())


@commands.command()
def play(
    context: typer.Context,
    file: Path,
    size: Size = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    seed: Annotated[int | None, typer.Option(help="Deal the same balls each time. Sets no record.")] = None,
    version: Version = False,
) -> None:
    """Go straight into a level."""
    options = context.obj.overridden(size, fullscreen, mute)
    level = load_level(file)

    def begin(flow: "Flow") -> None:
        from frog.scenes.session import Ticket

        flow.play(Ticket(file, level, seed))

    _run_window(options, begin)


@commands.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE_OR_FOLDER...")], as_json: AsJson = False
) -> None:
    """Report the errors and warnings in level files."""
    count, problems = check_paths(files)
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        print(json.dumps([dataclasses.asdict(problem) for problem in problems], indent=2))
    else:
        for problem in problems:
            print(problem)
        warnings = len(problems) - errors
        print(f"{_some(count, 'level')} checked: {_some(errors, 'error')}, {_some(warnings, 'warning')}")
    raise typer.Exit(1 if errors else 0)


@commands.command()
def scores(as_json: AsJson = False) -> None:
    """List your records."""
    storage = Storage(paths.home())
    storage.close()
    for notice in storage.notices:
        print(plain(notice), file=sys.stderr)
    rows = [
        {"mode": mode, "level": level, "score": score}
        for (mode, level), score in sorted(storage.records.items())
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
    elif rows:
        _print_table(["Mode", "Level", "Score"], [list(row.values()) for row in rows])
    else:
        print("No records yet.")


def _parse_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,5})\s*[xX]\s*(\d{1,5})\s*", text):
        width, height = int(match[1]), int(match[2])
        if SMALLEST[0] <= width <= _LARGEST_SIDE and SMALLEST[1] <= height <= _LARGEST_SIDE:
            return width, height
    message = f"write it like 1280x720, from {SMALLEST[0]}x{SMALLEST[1]} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
    raise typer.BadParameter(message, param_hint="--size")


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _print_table(headings: list[str], rows: list[list[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None)
    for heading, cell in zip(headings, rows[0], strict=True):
        table.add_column(heading, justify="right" if str(cell)[:1].isdigit() else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console().print(table)


def _run_window(options: WindowOptions, begin: Callable[["Flow"], None]) -> None:
    window = open_window(options.size, options.fullscreen)
    from frog.app import App  # Only now: the other commands work without a display.

    app = App(window, options.mute)
    begin(app.flow)
    app.run()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                errors="backslashreplace"
            )  # A level's name may not fit the terminal's encoding.
    try:
        commands(prog_name="frog")
    except (LevelError, NoWindowError) as error:
        sys.exit(str(error))
