"""The mechanics that only Adventure has. Their hooks are called after the shared ones'."""

from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.challenge import Multiplier
from frog.rolling import features
from frog.rolling.rules.feature import Feature

FEATURES: tuple[type[Feature], ...] = *features.FEATURES, BossFeature, Multiplier
