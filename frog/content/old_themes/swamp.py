"""A firefly swamp at night."""

from frog.content.themes import Cluster, Companion, Prop, Theme, Water

_ALGAE = Prop(("algae",), layer=0, height=0)
_FROGBIT = Prop(("frogbit",), layer=1)
_THICKET = Prop(("thicket",), layer=2, height=0)
_BOAT = Prop(("boat",), layer=6, turn=35)
_SNAG = Prop(("snag",), layer=3, turn=30)
_STUMP = Prop(("stump", "stump", "stump-hollow"), layer=4, height=3, turn=20)
_KNEES = Prop(("knees",), layer=4, turn=8)
_FOLIAGE = Prop(("palmetto", "palmetto", "taro"), layer=5, height=5)
_CATTAILS = Prop(("cattails",), layer=6, height=3, turn=12)
_MIST = Prop(("mist",), layer=7, height=0, turn=10)
# Whatever glows lies above the rest and throws no shadow, so that its light falls on its neighbors.
_MOONFLOWER = Prop(("moonflower",), layer=8, height=0)
_MUSHROOMS = Prop(("mushrooms-teal", "mushrooms-violet"), layer=8, height=0, turn=12)
_LANTERN = Prop(("lantern",), layer=9, height=0, turn=6)

THEME = Theme(
    folder="swamp",
    water=Water(
        lit=(33, 48, 86),
        deep=(13, 12, 40),
        shallow=(30, 70, 58),
        glint=(164, 184, 236),
        shadow=(4, 5, 20),
        bed=(0.35, 0.8),
        caustics=2.1,  # The tile is mist.
        waterlines=0.45,  # Stronger ones would draw a ring around every glow.
    ),
    clusters=(
        Cluster(
            _THICKET,
            "shore",
            count=11,
            radius=(50, 105),
            shallow=True,
            companions=(
                Companion(_FOLIAGE, 2, radius=(0.5, 0.75), distance=(0.15, 0.5), overlaps=True),
                Companion(_CATTAILS, 1, radius=(0.45, 0.6), distance=(0.9, 1.15), overlaps=True, chance=0.5),
                Companion(_MUSHROOMS, 1, radius=(0.4, 0.55), distance=(0.5, 0.8), overlaps=True, chance=0.6),
            ),
        ),
        Cluster(
            _BOAT,
            "margin",
            count=1,
            radius=(64, 92),
            companions=(Companion(_ALGAE, 2, radius=(0.5, 0.7), distance=(0.4, 0.8), overlaps=True),),
        ),
        Cluster(
            _LANTERN,
            "open",
            count=4,
            radius=(58, 104),
            companions=(
                Companion(_FROGBIT, 2, radius=(0.26, 0.36), distance=(0.55, 0.8), overlaps=True),
                Companion(_CATTAILS, 1, radius=(0.4, 0.5), distance=(0.6, 0.8), overlaps=True, chance=0.6),
            ),
        ),
        Cluster(
            _STUMP,
            "margin",
            count=3,
            radius=(38, 62),
            shallow=True,
            companions=(
                Companion(_KNEES, 2, radius=(0.36, 0.5), distance=(1.15, 1.6)),
                Companion(_ALGAE, 2, radius=(0.7, 1), distance=(0.6, 1.2), overlaps=True),
                Companion(_MIST, 1, radius=(1.3, 1.8), distance=(0.6, 1.2), overlaps=True),
            ),
        ),
        Cluster(
            _SNAG,
            "margin",
            count=1,
            radius=(52, 76),
            companions=(Companion(_ALGAE, 2, radius=(0.5, 0.7), distance=(0.3, 0.7), overlaps=True),),
        ),
        Cluster(
            _MOONFLOWER,
            "open",
            count=4,
            radius=(30, 52),
            companions=(
                Companion(_FROGBIT, 2, radius=(0.6, 0.85), distance=(1.3, 1.8)),
                Companion(_ALGAE, 1, radius=(0.9, 1.3), distance=(0.5, 1.3), overlaps=True),
            ),
        ),
        Cluster(
            _MUSHROOMS,
            "open",
            count=4,
            radius=(32, 52),
            companions=(
                Companion(_KNEES, 1, radius=(0.5, 0.65), distance=(1.1, 1.5)),
                Companion(_ALGAE, 1, radius=(0.9, 1.3), distance=(0.3, 1), overlaps=True),
            ),
        ),
    ),
    curb_growth=("moss", "glowcaps", "ivy", "glowcaps"),
)
