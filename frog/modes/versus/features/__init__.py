"""The mechanics of Versus, in the order of their hooks. One rail can't serve two frogs, so it has none."""

from frog.modes.versus.features.divide import Divide
from frog.rolling import features
from frog.rolling.features.rail import Rail
from frog.rolling.rules.feature import Feature

FEATURES: tuple[type[Feature], ...] = *(each for each in features.FEATURES if each is not Rail), Divide
