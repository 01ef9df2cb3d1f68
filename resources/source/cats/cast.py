"""Each cat's coat, build, face and gait.

Bodies run to the right and faces are upright. Every cat's rump is near -30 and its chin near 32, since they
share one hit box. In markup that follows the spine, each `x,y` is bent with it.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Coat(NamedTuple):
    light: str
    fur: str
    mark: str
    shade: str
    rim: str
    line: str
    limb: str
    sock: str
    muzzle: str
    iris: str


@dataclass(frozen=True)
class Build:
    flank: str  # One side's outline, from the neck to the rump.
    back: str  # Its markings.
    leg_width: float
    shoulder: complex  # Where a paw is in mid-stride.
    hip: complex
    tail_length: float
    tail_widths: tuple[float, ...]
    tail_rings: str  # Dashes along it, in the color of the markings.
    collar: str = ""
    shaggy: bool = False


@dataclass(frozen=True)
class Face:
    skull: str  # The right half, from the crown to the chin.
    ear: str  # The right one: its inner root, a control, its tip, a control and its outer root.
    eye: complex
    eye_size: complex
    pupil: float
    lids: tuple[float, float]  # The height of the upper lid by the nose and by the ear: -1 is wide open.
    mouth: str
    marks: str = ""
    extras: str = ""
    ear_fur: str = "fur"
    lid_fur: str = "fur"
    at: float = 16
    size: float = 1


@dataclass(frozen=True)
class Gait:
    footfalls: tuple[float, float, float, float]  # When the fore and then the hind paws are furthest ahead.
    reach: float
    stretch: float = 0  # How much the back lengthens and gathers.
    snake: float = 0  # How far a wave bends it.
    swing: float = 0  # How far the rump swings against the shoulders.
    elbows: float = 0
    nod: float = 0  # Degrees.
    wag: float = 0.5  # Radians.
    curl: float = 0


@dataclass(frozen=True)
class Cat:
    coat: Coat
    build: Build
    face: Face
    gait: Gait
    halo: float = 0  # The opacity of a pale edge outside its outline, which shows a dark cat at night.


def _coat(colors: str) -> Coat:
    return Coat(*colors.split())


def _stripes(xs: tuple[int, ...], edge: float, width: float) -> str:
    """Tapering from each flank toward the spine."""
    return "".join(
        f'<path d="M{x},{edge * side}Q{x - 5},{edge * side / 2} {x - 1},{2 * side}'
        f'Q{x - 1},{edge * side / 2} {x + width},{edge * side}Z"/>'
        for x in xs
        for side in (-1, 1)
    )


_TABBY_BROW = (
    '<path d="M-2-15L0-5L2-15M-7.5-15L-4-6.5L-3.6-15M7.5-15L4-6.5L3.6-15M23 0L15 4L23 5M-23 0l8 4l-8 1"/>'
)
_SMILE = '<path d="M0 8Q-1 11.8-4.8 10M0 8Q1 11.8 4.8 10" fill="none"/>'
_TONGUE = '<path d="M-2.4 10Q0 9 2.4 10C3.4 16.5-3.4 16.5-2.4 10Z" fill="#fa6c8e" stroke-width=".7"/>'
_WALK, _TROT, _GALLOP = (0, 0.5, 0.7, 0.2), (0, 0.5, 0.5, 0), (0, 0.1, 0.5, 0.6)

_FAT = Cat(
    _coat("#ffd47c #fa962a #c8520e #9a3408 #fff4cc #401604 #f8922a #fff4dc #fff4dc #6fd03a"),
    Build(
        flank="18,0 16,14 4,24 -14,27 -30,20 -35,0",
        back=_stripes((-24, -15, -6, 3), 23, 6) + '<path d="M-36,0Q-14,-4 6,0Q-14,4 -36,0Z"/>'
        '<path d="M-30,22Q-10,16 12,20L0,32ZM-30,-22Q-10,-19 12,-22L0,-32Z" fill="#fff4dc"/>',
        leg_width=9.5,
        shoulder=16 + 23j,
        hip=-27 + 22j,
        tail_length=20,
        tail_widths=(8, 9, 9),
        tail_rings="3.5 4",
    ),
    Face(
        skull="0,-12 11,-12 15,-4 21,0 21.5,4 20,4.5 19.5,5 21,7 20.5,9 14,16.5 0,16.5",
        ear="5,-11 10,-17 16,-17.5 18,-11 15,-3",
        eye=7.4 - 0.5j,
        eye_size=4.6 + 4.2j,
        pupil=2.2,
        lids=(-0.2, -0.1),
        mouth=_TONGUE + _SMILE,
        marks=_TABBY_BROW + '<ellipse cy="14" rx="14" ry="8" fill="#fff4dc"/>',
        lid_fur="mark",
    ),
    Gait((0, 0.5, 0, 0.5), reach=6, swing=5.5, nod=9, wag=0.9),
)
_LANKY = Cat(
    _coat("#fffdf4 #fbecd0 #3c2220 #8a5c3c #fff8e8 #180a08 #482a26 #38201e #54322c #38b8ff"),
    Build(
        flank="18,0 15,10 2,14 -9,8 -17,8 -27,13 -35,8 -35,0",
        back='<path d="M-38,-12Q-18,0 -38,12Z" opacity=".75" filter="url(#soft)"/>'
        '<path d="M-34,0Q-14,-4 4,0Q-14,4 -34,0Z" opacity=".35" filter="url(#soft)"/>',
        leg_width=5.4,
        shoulder=25 + 16j,
        hip=-31 + 14j,
        tail_length=33,
        tail_widths=(5, 4, 3.6),
        tail_rings="99",
        collar='<path d="M4,-12Q-1,0 4,12" fill="none" stroke="#14b8b0" stroke-width="3.6"/>',
    ),
    Face(
        skull="0,-11 11,-11 14,-3 15,2 11,7.5 6,15 0,15",
        ear="2.5,-10 9,-20 20,-23 21,-10 13,0",
        eye=6.6 - 0.2j,
        eye_size=4.6 + 4j,
        pupil=1.5,
        lids=(-0.45, -1),
        mouth=_SMILE.replace("/>", ' stroke="#1a0c08"/>'),
        marks='<path d="M0-7Q13-5 11 4Q7 17 0 17Q-7 17-11 4Q-13-5 0-7Z" filter="url(#soft)"/>',
        ear_fur="mark",
        lid_fur="mark",
        at=21,
        size=0.95,
    ),
    Gait(_GALLOP, reach=17, stretch=0.13, nod=3, wag=0.6),
    halo=0.9,
)
_KITTEN = Cat(
    _coat("#ffffff #fbf1e0 #3c3038 #8a6258 #ffffff #301c18 #fbf1e0 #ffffff #ffffff #44c8e8"),
    Build(
        flank="10,0 8,9 -6,10 -17,14 -28,10 -29,0",
        back='<path d="M-32,-16L-13,-16C-9,-8 -14,0 -20,-1C-26,-2 -28,6 -32,3Z" fill="#f28a26"/>'
        '<path d="M-24,16C-25,5 -16,2 -12,5C-8,8 -7,12 -8,16Z"/>',
        leg_width=6.4,
        shoulder=6 + 19j,
        hip=-24 + 14j,
        tail_length=17,
        tail_widths=(6.5, 6, 2.5),
        tail_rings="0 7 99",
    ),
    Face(
        skull="0,-13.5 14,-13.5 16.5,-2 17,1 19,3.5 17.5,4 16.6,4.4 17,6 17.6,7.6 11,14 0,14",
        ear="4,-12.5 9,-19 16.5,-20.5 19.5,-12 16,-3",
        eye=7.6 + 0j,
        eye_size=5.5 + 5.8j,
        pupil=3.8,
        lids=(-1.2, -1.2),
        mouth='<path d="M-2.6 10Q0 9 2.6 10C2.6 14.4-2.6 14.4-2.6 10Z" fill="#e0486c" stroke-width=".7"/>'
        + _SMILE,
        marks='<path d="M1-20C0-6 1 4 9 6L22 3V-20Z" fill="#f28a26"/><path d="M-4-20Q-3-7-22-4V-20Z"/>'
        '<path d="M-12.5 8h.1M12.5 8h.1" stroke="#ff8fa0" stroke-width="5.5" filter="url(#haze)"/>',
        ear_fur="mark",
        at=13,
        size=1.1,
    ),
    Gait((0, 0.3, 0.5, 0.8), reach=8, stretch=0.07, swing=2.5, nod=7, wag=1.3),
)
_FLUFFY = Cat(
    _coat("#ffffff #f6eefa #d8c4e8 #8868b0 #ffffff #3c2850 #f6eefa #ffffff #ffffff #b060f0"),
    Build(
        flank="14,0 13,12 7,19 -1,20 -8,17 -15,18 -22,17 -28,11 -30,0",
        back='<path d="M0,-16Q-8,-13 -5,-9Q-13,-6 -7,-2Q-14,2 -6,5Q-11,10 -3,11Q-6,15 0,16'
        'M-14,-11Q-19,-11 -23,-8M-15,-2Q-20,-3 -25,0M-13,9Q-18,10 -22,7" '
        'fill="none" stroke="#b49ad0" stroke-width="1.2"/>',
        leg_width=6,
        shoulder=20 + 22j,
        hip=-25 + 20j,
        tail_length=31,
        tail_widths=(4, 9, 15, 14, 5),
        tail_rings="0 99",
        shaggy=True,
    ),
    Face(
        skull="0,-12.5 12,-13 16,-5 19,-4 22,-0.5 20,0 19,1 22,3 22.5,7 20,6.5 18,7 19.5,10 18,13.5 "
        "16,12 13.5,12 13,15 9.5,17 8.5,15.5 6.5,15 4,17.5 0,18.5",
        ear="6,-11.5 10,-17 15.5,-17.5 18,-11 15.5,-4",
        eye=7.3 + 0.2j,
        eye_size=4.8 + 4.6j,
        pupil=2.3,
        lids=(-0.4, -0.45),
        mouth='<path d="M0 8Q-.6 11-3.2 10.2M0 8Q.6 11 3.2 10.2" fill="none"/>',
        marks='<path d="M-13 7.5h.1M13 7.5h.1" stroke="#ffa8c4" stroke-width="6" filter="url(#soft)"/>',
        extras='<path d="M11.5-1.8l4-2M12 0l4-.6M-11.5-1.8l-4-2M-12 0l-4-.6" '
        'stroke="#3c2850" stroke-width="1.1"/>'
        '<g transform="translate(0 -12)" fill="#ff4f9a" stroke="#70103c">'
        '<path d="M0 0Q-6-7-9-4.5Q-10.5 0-8.5 4Q-5 5 0 0Q5 5 8.5 4Q10.5 0 9-4.5Q6-7 0 0Z"/><circle r="2.3"/>'
        '<path d="M-7.4-2.6l2 .4M5-2.4l2-.6" stroke="#ffd4e8" stroke-width="1.3"/></g>',
        lid_fur="mark",
        at=15,
    ),
    Gait(_TROT, reach=11, swing=1.5, nod=6, wag=0.75, curl=0.5),
)
_STALKER = Cat(
    _coat("#6a68a0 #2a2844 #f4f2fa #0c0818 #d0d4ff #08060e #3c3a60 #f4f2fa #e4e0f0 #ffd21e"),
    Build(
        flank="18,0 15,11 2,15 -8,9.5 -15,9.5 -26,15 -34,9 -34,0",
        back='<path d="M2,-10Q-6,-10 -7,-4M2,10Q-6,10 -7,4M-9,0Q-19,0 -30,0" fill="none" stroke="#9c9ce0" '
        'stroke-width="1.1" opacity=".7"/>',
        leg_width=6.6,
        shoulder=22 + 19j,
        hip=-27 + 19j,
        tail_length=31,
        tail_widths=(6, 5.5, 5.5),
        tail_rings="0 25 99",
        collar='<path d="M4,-12.5Q-2,0 4,12.5" fill="none" stroke="#f0304a" stroke-width="4.2"/>',
    ),
    Face(
        skull="0,-10 11,-10 15,-3 16,0 18.5,2.5 17,3 15.8,3.4 16.5,5 17.5,7 9,14 0,14",
        ear="5,-9.5 14,-15 23.5,-12.5 21,-4 15,0",
        eye=7.2 + 0.2j,
        eye_size=5.3 + 4.5j,
        pupil=1.2,
        lids=(0.15, -0.85),
        mouth='<path d="M-4 10.4l1 3l1.3-2.8M4 10.4l-1 3l-1.3-2.8" fill="#fff" stroke-width=".5"/>' + _SMILE,
        marks='<path d="M0-2L3.5 7h-7Z" fill="#e4e0f0"/>',
        at=19,
    ),
    Gait(_WALK, reach=12, snake=3.4, elbows=7, wag=1),
    halo=0.85,
)
_BRUISER = Cat(
    _coat("#d4dcec #8e9bb4 #485170 #2c3252 #ffffff #161828 #8e9bb4 #f6f8ff #eef2fc #ffb41e"),
    Build(
        flank="18,0 16,16 2,23 -11,17 -19,10 -28,12 -33,6 -33,0",
        back=_stripes((-26, -18, -10), 18, 4.5),
        leg_width=9,
        shoulder=20 + 22j,
        hip=-28 + 13j,
        tail_length=24,
        tail_widths=(7, 6, 7.5),
        tail_rings="3 4",
        collar='<path d="M3,-19Q-8,0 3,19" fill="none" stroke="#5a2c18" stroke-width="5.5"/>'
        '<path d="M1,-16L-6,-16L-1,-12ZM-2,-9L-9,-8L-2,-5ZM-2,-2L-10,0L-2,2ZM-2,9L-9,8L-2,5Z'
        'M1,16L-6,16L-1,12Z" fill="#ffe070" stroke="#3a2008" stroke-width=".7"/>',
    ),
    Face(
        skull="0,-11 12,-11 15,-4 17,-2 20,-1 18.5,1 17.5,2 19.5,4 20.5,6.5 18,7 16.5,7.5 16,16 0,16",
        ear="5,-10.5 10,-16 17,-18 18.5,-10 15,-3",
        eye=7.2 - 0.2j,
        eye_size=4.7 + 4.4j,
        pupil=1.8,
        lids=(-0.1, -0.8),
        mouth='<path d="M0 8V10.4M-6.5 12.4Q0 8.8 6.5 12.4" fill="none" stroke-width="1.2"/>'
        '<path d="M-5.6 11.8l.8-4.2l2 3.2M5.6 11.8l-.8-4.2l-2 3.2" fill="#fff" stroke-width=".7"/>',
        marks=_TABBY_BROW,
        extras='<path d="M-17 2.5L-7-2L9-10.5" fill="none" stroke="#1c1420" stroke-width="1.6"/>'
        '<path d="M-13-3L-2-5.4C0 7-13.5 8-13-3Z" fill="#2c2234" stroke="#0c080e"/>'
        '<path d="M-10.6-1.4l3-.8" stroke="#a498b8" stroke-width="1.2"/>',
        lid_fur="mark",
        at=17,
    ),
    Gait(_TROT, reach=10, swing=-3.5, elbows=4, nod=-5, wag=0.4, curl=-1.3),
)

CAST = {
    "ginger": _FAT,
    "siamese": _LANKY,
    "calico": _KITTEN,
    "persian": _FLUFFY,
    "black": _STALKER,
    "gray": _BRUISER,
}
