"""Sunlit temple ruins in the jungle."""

from frog.content.themes import Cluster, Companion, Prop, Theme, Water

_GRASS = Prop(("grass",), layer=0, height=0)
_VINE = Prop(("vine",), layer=0, height=1)
_ROOTS = Prop(("roots",), layer=1, turn=30)
_RUBBLE = Prop(("rubble",), layer=2, turn=40)
_THICKET = Prop(("thicket",), layer=3, height=0)
_STEPS = Prop(("steps",), layer=4, height=4, turn=14)
_COLUMN = Prop(("column",), layer=4, height=4, turn=40)
_RELIC = Prop(("plinth", "plinth", "tablet"), layer=4, height=3, turn=25)
_HEAD = Prop(("head",), layer=5, height=4, turn=35)
_URN = Prop(("urn",), layer=5, turn=50)
_BRAZIER = Prop(("brazier",), layer=5, height=3, turn=8)
_MONSTERA = Prop(("monstera",), layer=6, height=4)
_PALM = Prop(("palm",), layer=7, height=7)
_BROMELIAD = Prop(("bromeliad",), layer=8, height=3)

_WEEDS = Companion(_GRASS, 3, radius=(0.22, 0.36), distance=(0.9, 1.5), overlaps=True)
_CREEPER = Companion(_VINE, 1, radius=(0.7, 1.0), distance=(0.6, 1.1), overlaps=True)
_DEBRIS = Companion(_RUBBLE, 1, radius=(0.4, 0.55), distance=(1.1, 1.6))

THEME = Theme(
    folder="temple",
    water=Water(
        lit=(172, 124, 62),
        deep=(72, 58, 32),
        shallow=(184, 142, 82),
        glint=(255, 222, 140),
        shadow=(36, 22, 14),
        bed=(1, 0.12),  # The shallows are drifts of sand, which bury the paving.
        caustics=1.4,
        waterlines=0,
    ),
    clusters=(
        Cluster(
            _THICKET,
            "shore",
            count=13,
            radius=(48, 100),
            companions=(
                Companion(_VINE, 1, radius=(0.5, 0.7), distance=(0.8, 1.1), overlaps=True),
                Companion(_MONSTERA, 2, radius=(0.45, 0.65), distance=(0.4, 0.8), overlaps=True),
                Companion(_PALM, 1, radius=(0.8, 1.1), distance=(0.1, 0.6), overlaps=True),
                Companion(
                    _BROMELIAD, 1, radius=(0.26, 0.34), distance=(0.6, 0.95), overlaps=True, chance=0.6
                ),
            ),
        ),
        Cluster(_HEAD, "margin", count=2, radius=(42, 64), shallow=True, companions=(_CREEPER, _WEEDS)),
        Cluster(
            _STEPS,
            "margin",
            count=1,
            radius=(48, 78),
            companions=(Companion(_BRAZIER, 2, radius=(0.4, 0.44), distance=(1.2, 1.45)), _WEEDS),
        ),
        Cluster(
            _COLUMN,
            "margin",
            count=2,
            radius=(46, 74),
            shallow=True,
            companions=(Companion(_RELIC, 1, radius=(0.45, 0.55), distance=(1.1, 1.5)), _WEEDS),
        ),
        Cluster(
            _ROOTS,
            "open",
            count=1,
            radius=(44, 68),
            companions=(Companion(_BROMELIAD, 1, radius=(0.3, 0.4), distance=(0.5, 0.8), overlaps=True),),
        ),
        Cluster(_BRAZIER, "open", count=1, radius=(26, 34), companions=(_WEEDS,)),
        Cluster(_URN, "open", count=2, radius=(25, 33), shallow=True, companions=(_CREEPER, _WEEDS)),
        Cluster(
            _RELIC,
            "open",
            count=4,
            radius=(27, 40),
            companions=(
                Companion(_URN, 1, radius=(0.7, 0.85), distance=(1.4, 1.8), chance=0.7),
                _DEBRIS,
                _CREEPER,
                _WEEDS,
            ),
        ),
        Cluster(_RUBBLE, "open", count=4, radius=(17, 26), companions=(_WEEDS,)),
    ),
    curb_growth=("ivy", "ivy", "grass"),
)
