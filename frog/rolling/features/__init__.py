"""The mechanics of any rolling board, a module each. Their hooks are called in this order."""

from frog.rolling.features.bumpers import Bumpers
from frog.rolling.features.coins import Coins
from frog.rolling.features.ice import IceBalls
from frog.rolling.features.pads import Pads
from frog.rolling.features.powerups.accuracy import Accuracy
from frog.rolling.features.powerups.bomb import Bomb
from frog.rolling.features.powerups.laser import Laser
from frog.rolling.features.powerups.lightning import Lightning
from frog.rolling.features.powerups.marks import Marks
from frog.rolling.features.powerups.paint import Paint
from frog.rolling.features.powerups.reverse import Reverse
from frog.rolling.features.powerups.slow import Slow
from frog.rolling.features.powerups.triple import Triple
from frog.rolling.features.powerups.wild import Wild
from frog.rolling.features.rail import Rail
from frog.rolling.features.specials import Specials
from frog.rolling.features.stone import Stones
from frog.rolling.features.tongue import Tongue
from frog.rolling.features.walls import Walls
from frog.rolling.rules.feature import Feature

FEATURES: tuple[type[Feature], ...] = (
    *(Pads, Rail, Walls, Bumpers),
    *(Specials, IceBalls, Stones),
    Tongue,
    *(Bomb, Slow, Reverse, Accuracy, Lightning, Paint, Wild, Triple, Laser),
    Coins,
    Marks,
)
