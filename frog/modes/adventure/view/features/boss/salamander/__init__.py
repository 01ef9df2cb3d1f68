"""The salamander: what it does in figure.py, and how it bends and is put together in body.py."""

from frog.modes.adventure.view.features.boss.salamander.figure import SalamanderFigure

FIGURE = SalamanderFigure
