"""A frozen spring at first thaw."""

from frog.content.themes import Cluster, Companion, Prop, Theme, Water

_HOARFROST = Prop(("hoarfrost",), layer=0, height=0)
_POWDER = Prop(("powder",), layer=0, height=0, turn=10)
_THAW = Prop(("thaw",), layer=1, height=0, turn=30)
_FLOE = Prop(("floe", "floe-shard"), layer=2, turn=40)
_BANK = Prop(("snowbank", "snowbank-rippled"), layer=3, height=0, turn=25)
_BIRCH = Prop(("birch",), layer=4, height=3, turn=35)
_FLOWERS = Prop(("crocus", "crocus", "crocus", "crocus-gold", "snowdrops", "snowdrops"), layer=5, turn=30)
_ROCK = Prop(("rock", "rock-flat"), layer=6, height=3, turn=25)
_CRYSTALS = Prop(("crystals",), layer=7, height=3, turn=30)
_BERRIES = Prop(("holly", "winterberry"), layer=7, height=3, turn=40)
_FIR = Prop(("fir", "fir", "spruce"), layer=8, height=7, turn=25)

THEME = Theme(
    folder="frost",
    water=Water(
        lit=(58, 108, 150),
        deep=(18, 42, 80),
        shallow=(78, 122, 166),
        glint=(200, 232, 252),
        shadow=(8, 22, 54),
        bed=(0.6, 1),
        caustics=2.4,  # The cracks.
        waterlines=0,
    ),
    clusters=(
        Cluster(
            _BANK,
            "shore",
            count=12,
            radius=(50, 110),
            shallow=True,
            companions=(
                Companion(_ROCK, 1, radius=(0.2, 0.32), distance=(0.8, 1.0), overlaps=True),
                Companion(_FIR, 1, radius=(0.55, 0.72), distance=(0.2, 0.5), overlaps=True),
                Companion(_BERRIES, 1, radius=(0.3, 0.4), distance=(0.75, 1.0), overlaps=True, chance=0.5),
                Companion(_FLOWERS, 1, radius=(0.3, 0.38), distance=(0.7, 0.9), overlaps=True, chance=0.6),
            ),
        ),
        Cluster(
            _BANK,
            "margin",
            count=3,
            radius=(36, 60),
            shallow=True,
            companions=(
                Companion(_FLOWERS, 2, radius=(0.6, 0.75), distance=(0.4, 0.7), overlaps=True),
                Companion(_BERRIES, 1, radius=(0.45, 0.6), distance=(0.8, 1.1), overlaps=True, chance=0.6),
                Companion(_POWDER, 1, radius=(0.8, 1.1), distance=(0.8, 1.3), overlaps=True),
            ),
        ),
        Cluster(
            _THAW,
            "open",
            count=2,
            radius=(44, 72),
            companions=(Companion(_FLOE, 3, radius=(0.25, 0.45), distance=(0.6, 1.1), overlaps=True),),
        ),
        Cluster(
            _BIRCH,
            "margin",
            count=1,
            radius=(56, 76),
            companions=(Companion(_FLOWERS, 2, radius=(0.34, 0.44), distance=(0.4, 0.7), overlaps=True),),
        ),
        Cluster(
            _CRYSTALS,
            "margin",
            count=3,
            radius=(26, 40),
            companions=(
                Companion(_ROCK, 2, radius=(0.4, 0.65), distance=(0.8, 1.2), overlaps=True),
                Companion(_HOARFROST, 1, radius=(0.7, 1), distance=(1.3, 1.9), overlaps=True),
            ),
        ),
        Cluster(
            _FLOE,
            "open",
            count=5,
            radius=(19, 32),
            companions=(
                Companion(_FLOE, 2, radius=(0.4, 0.65), distance=(1.4, 1.9)),
                Companion(_FLOWERS, 1, radius=(1, 1.2), distance=(0.6, 1), overlaps=True, chance=0.35),
                Companion(_HOARFROST, 1, radius=(0.8, 1.1), distance=(1.4, 2), overlaps=True),
            ),
        ),
    ),
    curb_growth=("curb-snow", "curb-snow", "curb-sprig"),
)
