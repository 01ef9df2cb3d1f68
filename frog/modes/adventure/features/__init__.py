"""Adventure's mechanics, a module each. Their hooks are called in this order."""

from frog.marbles.rules.barriers import Barriers
from frog.marbles.rules.frog import Mount
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.bumpers import Bumpers
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.features.coins import Coins
from frog.modes.adventure.features.ice import IceBalls
from frog.modes.adventure.features.pads import Pads
from frog.modes.adventure.features.powerups.accuracy import Accuracy
from frog.modes.adventure.features.powerups.bomb import Bomb
from frog.modes.adventure.features.powerups.laser import Laser
from frog.modes.adventure.features.powerups.lightning import Lightning
from frog.modes.adventure.features.powerups.marks import Marks
from frog.modes.adventure.features.powerups.paint import Paint
from frog.modes.adventure.features.powerups.reverse import Reverse
from frog.modes.adventure.features.powerups.slow import Slow
from frog.modes.adventure.features.powerups.triple import Triple
from frog.modes.adventure.features.powerups.wild import Wild
from frog.modes.adventure.features.rail import Rail
from frog.modes.adventure.features.specials import Specials
from frog.modes.adventure.features.stone import Stones
from frog.modes.adventure.features.tongue import Tongue
from frog.modes.adventure.features.walls import Walls
from frog.modes.adventure.rules.feature import Feature
from frog.modes.adventure.rules.layout import Layout
from frog.modes.adventure.rules.level import AdventureLevel

FEATURES: list[type[Feature]] = [
    *(Pads, Rail, Walls, Bumpers),
    *(Specials, IceBalls, Stones),
    Tongue,
    *(Bomb, Slow, Reverse, Accuracy, Lightning, Paint, Wild, Triple, Laser),
    Coins,
    Marks,
    BossFeature,
    Multiplier,
]


def features_of(level: AdventureLevel) -> list[type[Feature]]:
    return [feature for feature in FEATURES if feature.applies_to(level)]


def layout_of(level: AdventureLevel) -> Layout:
    features = features_of(level)
    mount = next(filter(None, (feature.mount(level) for feature in features)), Mount(level.frog))
    barriers = (barrier for feature in features for barrier in feature.barriers(level))
    return Layout(mount, Barriers(barriers, level.ball_size))
