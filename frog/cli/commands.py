"""The commands. Each imports what it needs as it runs, so that all start quickly and most need no display."""

import typer

from frog.cli import recording, reports, solving, tools, tuning, windowed

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
commands.callback(invoke_without_command=True)(windowed.menu)
for command in (
    windowed.play,
    tools.new,
    windowed.edit,
    tools.check,
    tools.preview,
    recording.record,
    tools.pack,
    reports.playtest,
    tuning.tune,
    solving.solve,
    reports.scores,
):
    commands.command()(command)
