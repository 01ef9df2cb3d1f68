"""The markup for the parts of a cat in a pose, by their names in the template."""

import cmath
import math

from .cast import Cat
from .poses import Pose
from .shapes import around, both_sides, points, rounded, shaggy, warped, written

_SNARL = (
    '<path d="M-6.5 9Q0 7.5 6.5 9C7 21-7 21-6.5 9Z" fill="#6c0e2a" stroke-width="1.3"/>'
    '<ellipse cy="15.2" rx="3.4" ry="2.3" fill="#fa6c8e" stroke="none"/>'
    '<path d="M-5.4 9.2l1.6 4l1.4-4.4M5.4 9.2l-1.6 4l-1.4-4.4" fill="#fff" stroke="none"/>'
)
_GRIN = (
    '<path d="M-9.5 7Q-4 10.5 0 8.6Q4 10.5 9.5 7C7 16.5-7 16.5-9.5 7Z" fill="#fff"/>'
    '<path d="M-5.5 9.2v3.2M-2 9.4v4.4M2 9.4v4.4M5.5 9.2v3.2" stroke-width=".5"/>'
)
_LICK = (
    '<path d="M1 10.6C3 15.5 10.5 12.5 8.6 6.6Q6 9 1 10.6Z" fill="#fa6c8e" stroke-width=".7"/>'
    '<path d="M0 8Q-2 12.6-7 8.8M0 8Q2 12.6 7 8.8" fill="none"/>'
)
_MOUTHS = {"fierce": _SNARL, "smug": _GRIN, "content": _LICK}
_LIDS = {"fierce": (-0.3, -1.2), "smug": (-0.15, -0.4)}
_GLOSS = "M-26,-3Q-22,-9 -14,-6.5Q-9,-5 -4,-6.5Q-10,-2.5 -16,-4Q-22,-5.5 -26,-3Z"


def parts(cat: Cat, pose: Pose) -> dict[str, str]:
    return {
        **cat.coat._asdict(),
        **_body(cat, pose),
        **_head(cat, pose),
        "view": pose.view,
        "halo": str(cat.halo),
    }


def _body(cat: Cat, pose: Pose) -> dict[str, str]:
    build = cat.build
    flank = points(build.flank)
    outline = [pose.spine(place) for place in (*flank, *(place.conjugate() for place in flank[-2:0:-1]))]
    tail = around(pose.tail, build.tail_widths)
    girth = max(place.imag for place in flank) / 11
    return {
        "body": shaggy(outline, -3) if build.shaggy else rounded(outline),
        "back": warped(build.back + build.collar, pose.spine),
        "gloss": warped(_GLOSS, lambda place: pose.spine(complex(place.real, place.imag * girth))),
        "legs": "".join(_leg(cat, pose, index) for index in range(4)),
        "tail": shaggy(tail, (pose.tail[-1] - pose.tail[0]) / 14) if build.shaggy else rounded(tail),
        "tail_line": written(*pose.tail, 3 * pose.tail[-1] - 2 * pose.tail[-2]),
        "tail_rings": build.tail_rings,
    }


def _leg(cat: Cat, pose: Pose, index: int) -> str:
    paw, width, fore = pose.paws[index], cat.build.leg_width, index < 2
    side = 1j if index % 2 else -1j
    root = pose.spine((4 if fore else -22) + side * abs(paw.imag) * 0.4)
    knee = complex((root.real + paw.real) / 2 + (-3 if fore else 4), paw.imag * 0.9) + side * cat.gait.elbows
    angle = math.degrees(cmath.phase(complex((paw - knee).real, (paw - root).imag * 0.4)))
    claws = '<use href="#claws"/>' if fore and pose.mood == "fierce" else ""
    return (
        f'<path d="{rounded(around([root, knee, paw], (width * 1.5, width * 1.05, width * 0.9)))}"/>'
        f'<g transform="translate({written(paw)}) rotate({angle}) scale({0.4 + width / 12})">'
        f'{claws}<use href="#paw"/></g>'
    )


def _head(cat: Cat, pose: Pose) -> dict[str, str]:
    face = cat.face
    ear = points(face.ear)
    middle = (ear[0] + ear[2] + ear[4]) / 3
    return {
        "head": f"translate({written(pose.head)}) rotate({pose.turn}) scale({face.size})",
        "skull": both_sides(face.skull),
        "ear": f"M{written(ear[0])}Q{written(*ear[1:])}L0,0Z",
        "ear_fur": getattr(cat.coat, face.ear_fur),
        "inner_ear": warped(
            f"M{written(ear[0])}Q{written(*ear[1:])}Z", lambda at: middle + (at - middle) * 0.66
        ),
        "marks": face.marks,
        "eyes": _eye(cat, pose, 1) + _eye(cat, pose, -1),
        "mouth": _MOUTHS.get(pose.mood, face.mouth),
        "extras": face.extras,
    }


def _eye(cat: Cat, pose: Pose, side: int) -> str:
    face, coat = cat.face, cat.coat
    wide, tall = face.eye_size.real, face.eye_size.imag
    place = f'transform="translate({side * face.eye.real} {face.eye.imag})"'
    if pose.mood == "content":
        arc = f'd="M{-wide} 1.5Q0 {-tall - 1} {wide} 1.5" fill="none" {place}'
        strokes = (coat.rim, 3.2), (coat.line, 1.8)
        return "".join(f'<path {arc} stroke="{color}" stroke-width="{width}"/>' for color, width in strokes)
    inner, outer = (tall * height for height in _LIDS.get(pose.mood, face.lids))
    lid = f"M{-side * (wide + 1)} {inner}Q0 {(inner + outer) / 2 - 1} {side * (wide + 1)} {outer}"
    glint, lid_fur = max(-2, (inner + outer) / 2 + 1.7), getattr(coat, face.lid_fur)
    ball = f'<ellipse rx="{wide}" ry="{tall}"'
    return (
        f'<g {place}><clipPath id="eye{side}">{ball}/></clipPath><g clip-path="url(#eye{side})">'
        f'{ball} fill="url(#iris)"/>'
        f'<ellipse cx="{-0.4 * side}" cy=".6" rx="{face.pupil}" ry="{tall * 0.76}" fill="#140d18"/>'
        f'<circle cx="{face.pupil * 0.4}" cy="{glint}" r="{0.7 + face.pupil / 4}" fill="#fff"/>'
        f'<path d="{lid}V-9H{-side * 9}Z" fill="{lid_fur}" stroke="{coat.line}" stroke-width="1.4"/>'
        f'</g>{ball} fill="none" stroke="{coat.line}"/></g>'
    )
