"""The heron as it is drawn."""

from frog.modes.adventure.view.features.boss.heron.figure import HeronFigure

FIGURE = HeronFigure
