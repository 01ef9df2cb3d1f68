"""The alligator: what it does is in figure.py, and how it is put together is in body.py."""

from frog.modes.adventure.view.features.boss.alligator.figure import AlligatorFigure

FIGURE = AlligatorFigure
