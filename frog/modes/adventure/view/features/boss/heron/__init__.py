"""The heron: what it does is in figure.py, its body in body.py, and its steps in wading.py."""

from frog.modes.adventure.view.features.boss.heron.figure import HeronFigure

FIGURE = HeronFigure
