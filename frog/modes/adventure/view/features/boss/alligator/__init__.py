"""The alligator: what it does is in figure.py, its body in body.py, and its bubbles in water.py."""

from frog.modes.adventure.view.features.boss.alligator.figure import AlligatorFigure

FIGURE = AlligatorFigure
