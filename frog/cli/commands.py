"""The commands. Each imports what it needs as it runs, so that all start quickly and most need no display."""

import typer

from frog.cli import authoring, playtesting, recording, scores, solving, tuning, windowed

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
commands.callback(invoke_without_command=True)(windowed.menu)
for command in (
    windowed.play,
    authoring.new,
    windowed.edit,
    authoring.check,
    authoring.preview,
    recording.record,
    authoring.pack,
    playtesting.playtest,
    tuning.tune,
    solving.solve,
    scores.scores,
):
    commands.command()(command)
