"""The idol: what it does is in figure.py, its body in body.py, and its shield in totems.py."""

from frog.modes.adventure.view.features.boss.idol.figure import IdolFigure

FIGURE = IdolFigure
