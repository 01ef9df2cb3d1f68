"""The view of stone."""

from frog.modes.adventure.features.stone import Stones
from frog.modes.adventure.view.feature import FeatureView


class StonesView(FeatureView[Stones]):
    pass


VIEW = StonesView
