"""The commands. Only the one that is run is imported, so each starts quickly and most need no display."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from frog.cli import windowed

# Each is a function of its own name, in this module of the package. `--help` lists them in this order.
_MODULES = {
    "play": "windowed",
    "new": "authoring",
    "edit": "windowed",
    "check": "authoring",
    "preview": "authoring",
    "record": "recording",
    "pack": "authoring",
    "playtest": "playtesting",
    "tune": "tuning",
    "solve": "solving",
    "scores": "scores",
}


class _LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        """An unknown name loads them all, so that the nearest can be suggested."""
        for name in [cmd_name] if cmd_name in _MODULES else _MODULES:
            command = _new_typer()
            command.command()(getattr(import_module(f"frog.cli.{_MODULES[name]}"), name))
            self.add_command(typer.main.get_command(command))
        return super().get_command(ctx, cmd_name)


def _new_typer() -> typer.Typer:
    return typer.Typer(
        cls=_LazyGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )


commands = _new_typer()
commands.callback(invoke_without_command=True)(windowed.menu)
