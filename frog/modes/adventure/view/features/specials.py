"""The view of specials."""

from frog.modes.adventure.features.specials import Specials
from frog.modes.adventure.view.feature import FeatureView


class SpecialsView(FeatureView[Specials]):
    pass


VIEW = SpecialsView
