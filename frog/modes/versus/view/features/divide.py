"""The line between the two sides."""

from frog.modes.versus.features.divide import Divide
from frog.rolling.view.feature import FeatureView

VIEW = FeatureView[Divide]
