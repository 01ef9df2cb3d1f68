"""The bat: what it does in figure.py, how it is put together in body.py, and its hint in echo.py."""

from frog.modes.adventure.view.features.boss.bat.figure import BatFigure

FIGURE = BatFigure
