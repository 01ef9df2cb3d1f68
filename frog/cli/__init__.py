"""The commands. Exit status: 0 fine, 1 bad input, no display or a fault of ours, 2 bad usage.

Each imports what it needs as it runs, so that all start quickly and most need no display.
"""

import io
import sys

import typer

from frog.cli import reports, tools, windowed
from frog.levelfile.problems import LevelError
from frog.window import NoWindowError

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
commands.callback(invoke_without_command=True)(windowed.menu)
for command in (
    windowed.play,
    tools.new,
    windowed.edit,
    tools.check,
    tools.preview,
    reports.playtest,
    reports.scores,
):
    commands.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A level's name may not fit the terminal's encoding.
            stream.reconfigure(errors="backslashreplace")
    try:
        commands(prog_name="frog")
    except (LevelError, NoWindowError) as error:
        sys.exit(str(error))
    except Exception as error:
        from frog import crashlog

        sys.exit(crashlog.report(error))
