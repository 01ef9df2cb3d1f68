"""A sunny pond with lilies."""

from frog.content.themes import Cluster, Companion, Prop, Theme, Water

_DUCKWEED = Prop(("duckweed",), layer=0, height=0)
_PAD = Prop(("pad-green", "pad-green", "pad-dark", "pad-bronze"), layer=1)
_FLOWERING_PAD = Prop(("pad-dark", "pad-green"), layer=2, height=3)
_BANK = Prop(("bank",), layer=3, height=0)
_LOG = Prop(("log",), layer=4, height=3, turn=35)
_ROCK = Prop(("rock-mossy", "rock-bare"), layer=5, height=3, turn=25)
_FOLIAGE = Prop(("fern", "leaves", "leaves"), layer=6, height=5)
_REEDS = Prop(("reeds",), layer=7, height=4)
_LOTUS = Prop(("lotus-pink", "lotus-pink", "lotus-pink", "lotus-white"), layer=8, height=4)
_BUD = Prop(("bud",), layer=8, height=3)
_FLOWERS = Prop(("flowers",), layer=8)

THEME = Theme(
    folder="pond",
    water=Water(
        lit=(22, 128, 132),
        deep=(5, 42, 66),
        shallow=(58, 136, 116),
        glint=(168, 240, 226),
        shadow=(2, 22, 38),
    ),
    clusters=(
        Cluster(
            _BANK,
            "shore",
            count=12,
            radius=(50, 105),
            shallow=True,
            companions=(
                Companion(_ROCK, 2, radius=(0.2, 0.34), distance=(0.85, 1.05), overlaps=True),
                Companion(_FOLIAGE, 2, radius=(0.55, 0.8), distance=(0.25, 0.6), overlaps=True),
                Companion(_REEDS, 1, radius=(0.45, 0.6), distance=(1.0, 1.2), overlaps=True, chance=0.45),
                Companion(_FLOWERS, 1, radius=(0.2, 0.26), distance=(0.4, 0.75), overlaps=True, chance=0.45),
            ),
        ),
        Cluster(
            _FLOWERING_PAD,
            "margin",
            count=5,
            radius=(34, 58),
            companions=(
                Companion(_LOTUS, 1, radius=(0.62, 0.74), distance=(0.05, 0.25), overlaps=True),
                Companion(_PAD, 4, radius=(0.36, 0.75), distance=(1.3, 2.0)),
                Companion(_BUD, 1, radius=(0.28, 0.34), distance=(1.1, 1.5), overlaps=True, chance=0.6),
                Companion(_DUCKWEED, 2, radius=(0.5, 0.7), distance=(1.2, 2.1), overlaps=True),
            ),
        ),
        Cluster(
            _LOG,
            "margin",
            count=1,
            radius=(58, 78),
            companions=(Companion(_DUCKWEED, 3, radius=(0.35, 0.5), distance=(0.3, 0.7), overlaps=True),),
        ),
        Cluster(
            _ROCK,
            "margin",
            count=2,
            radius=(22, 34),
            shallow=True,
            companions=(
                Companion(_ROCK, 3, radius=(0.35, 0.65), distance=(1.1, 1.6)),
                Companion(_REEDS, 1, radius=(1.1, 1.5), distance=(1.1, 1.4), overlaps=True),
            ),
        ),
        Cluster(
            _PAD,
            "open",
            count=6,
            radius=(17, 30),
            companions=(
                Companion(_PAD, 2, radius=(0.45, 0.75), distance=(1.6, 2.1)),
                Companion(_LOTUS, 1, radius=(0.65, 0.75), distance=(0, 0.2), overlaps=True, chance=0.25),
                Companion(_DUCKWEED, 1, radius=(0.8, 1.1), distance=(1.2, 1.8), overlaps=True),
            ),
        ),
    ),
    curb_growth=("moss", "clover"),
)
