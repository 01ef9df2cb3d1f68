"""The themes that a level can name. Each is a module of that name here."""

from importlib import import_module, util

from frog.painter.theme import Theme


def theme_named(name: str) -> Theme:
    theme: Theme = import_module(
        f"{__name__}.{name if util.find_spec(f'{__name__}.{name}') else 'pond'}"
    ).THEME
    return theme
