"""The view of pads."""

from frog.modes.adventure.features.pads import Pads
from frog.modes.adventure.view.feature import FeatureView


class PadsView(FeatureView[Pads]):
    pass


VIEW = PadsView
