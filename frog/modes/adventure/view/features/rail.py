"""The view of rail."""

from frog.modes.adventure.features.rail import Rail
from frog.modes.adventure.view.feature import FeatureView


class RailView(FeatureView[Rail]):
    pass


VIEW = RailView
