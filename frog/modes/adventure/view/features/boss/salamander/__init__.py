"""The salamander: what it does is in figure.py, its body in body.py, and how it runs in gait.py."""

from frog.modes.adventure.view.features.boss.salamander.figure import SalamanderFigure

FIGURE = SalamanderFigure
