"""The view of boss/feature."""

from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.view.feature import FeatureView


class BossFeatureView(FeatureView[BossFeature]):
    pass


VIEW = BossFeatureView
