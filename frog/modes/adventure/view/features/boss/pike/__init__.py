"""The pike: what it does is in figure.py, its body in body.py, and the ice in floes.py."""

from frog.modes.adventure.view.features.boss.pike.figure import PikeFigure

FIGURE = PikeFigure
