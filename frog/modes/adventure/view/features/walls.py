"""The view of walls."""

from frog.modes.adventure.features.walls import Walls
from frog.modes.adventure.view.feature import FeatureView


class WallsView(FeatureView[Walls]):
    pass


VIEW = WallsView
