"""The view of tongue."""

from frog.modes.adventure.features.tongue import Tongue
from frog.modes.adventure.view.feature import FeatureView


class TongueView(FeatureView[Tongue]):
    pass


VIEW = TongueView
