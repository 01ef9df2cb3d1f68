"""The view of bumpers."""

from frog.modes.adventure.features.bumpers import Bumpers
from frog.modes.adventure.view.feature import FeatureView


class BumpersView(FeatureView[Bumpers]):
    pass


VIEW = BumpersView
