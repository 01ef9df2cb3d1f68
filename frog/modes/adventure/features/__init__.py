"""Adventure's mechanics, a module each. Their hooks are called in this order."""

from frog.modes.adventure.features.coins import Coins
from frog.modes.adventure.features.powerups.accuracy import Accuracy
from frog.modes.adventure.features.powerups.bomb import Bomb
from frog.modes.adventure.features.powerups.lightning import Lightning
from frog.modes.adventure.features.powerups.marks import Marks
from frog.modes.adventure.features.powerups.reverse import Reverse
from frog.modes.adventure.features.powerups.slow import Slow
from frog.modes.adventure.features.powerups.triple import Triple
from frog.modes.adventure.rules.feature import Feature

FEATURES: list[type[Feature]] = [
    Bomb,
    Slow,
    Reverse,
    Accuracy,
    Lightning,
    Triple,
    Coins,
    Marks,
]
