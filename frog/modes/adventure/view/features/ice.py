"""The view of ice."""

from frog.modes.adventure.features.ice import IceBalls
from frog.modes.adventure.view.feature import FeatureView


class IceBallsView(FeatureView[IceBalls]):
    pass


VIEW = IceBallsView
