"""Renders every cat, in each coat and pose, from one SVG template."""

import math
import tempfile
from pathlib import Path
from string import Template

import render_art

FRAMES = 6

_STRIPES = "".join(
    f'<path d="M{x} -16q-5 8 -1 15q0 -7 5 -15M{x} 16q-5 -8 -1 -15q0 7 5 15"/>' for x in (-26, -18, -10, -2)
)
_TABBY = {
    "back": _STRIPES + '<path d="M-32 0Q-14-3.5 6 0Q-14 3.5-32 0"/>',
    "brow": '<path d="M-1.6-12L0-3L1.6-12M-6-12L-3.4-5L-3-12M6-12L3.4-5L3-12M19 0L13 4L19 4M-19 0l6 4h-6"/>',
}
_COLORS = ("light", "fur", "mark", "shade", "rim", "line", "sock", "muzzle", "iris", "tail_fur")


def _coat(colors: str, back: str, brow: str) -> dict[str, str]:
    return dict(zip(_COLORS, colors.split(), strict=True), back=back, brow=brow)


COATS = {
    "ginger": _coat(
        "#ffcb70 #f8922a #c8520e #9a3408 #fff0c0 #401604 #fff4dc #fff4dc #6fd03a #f8a03a", **_TABBY
    ),
    "gray": _coat(
        "#dde3ee #9ca7bc #545d78 #363c5c #ffffff #1a1c2e #f6f8ff #f6f8ff #ffb41e #aab4c6", **_TABBY
    ),
    # A pale rim and white socks keep the black cat visible on the darker lanes.
    "black": _coat(
        "#58547a #28243a #28243a #0c0818 #b8b8f0 #08060e #f4f2fa #e4e0f0 #ffd21e #38344e",
        back='<path d="M0-14Q-4 0 0 14" fill="none" stroke="#f0304a" stroke-width="5"/>',
        brow='<path d="M0-3L3.5 7h-7Z" fill="#e4e0f0"/>',
    ),
    "calico": _coat(
        "#ffffff #f8eedc #3c3038 #8a6258 #ffffff #301c18 #ffffff #ffffff #44c8e8 #f28a26",
        back='<path d="M-33-16H-13C-9-8-14 0-20-1S-28 6-33 3ZM-9 16C-13 6-5 1 4 4V16Z" fill="#f28a26"/>'
        '<path d="M-28 16C-28 5-19 2-16 6S-11 12-13 16ZM-9-15C-10-5-3-2 4-5V-15Z"/>',
        brow='<path d="M1-20C0-6 1 4 9 6L20 3V-20Z" fill="#f28a26"/><path d="M-3-20Q-1-4-20-1V-20Z"/>',
    ),
}

_SMILE = '<path d="M0 8Q-1 11.5-4.6 10M0 8Q1 11.5 4.6 10" fill="none"/>'
_SNARL = (
    '<path d="M-6.5 9Q0 7.5 6.5 9C7 21-7 21-6.5 9Z" fill="#6c0e2a" stroke-width="1.3"/>'
    '<ellipse cy="15.2" rx="3.4" ry="2.3" fill="#fa6c8e" stroke="none"/>'
    '<path d="M-5.4 9.2l1.6 4l1.4-4.4M5.4 9.2l-1.6 4l-1.4-4.4" fill="#fff" stroke="none"/>'
)


def _leg(root: float, x: float, y: float, fur: str, claws: bool = False) -> str:
    angle = math.degrees(math.atan2(y * 0.3, x - root))
    paw = ('<use href="#claws"/>' if claws else "") + '<use href="#paw"/>'
    return (
        f'<path d="M{root} {y * 0.45}Q{(2 * root + x) / 3} {y * 0.95} {x} {y}" stroke="{fur}"/>'
        f'<g transform="translate({x} {y}) rotate({angle})">{paw}</g>'
    )


def _tail(phase: float) -> dict[str, str]:
    """The tip lags the root, so a wave runs down the tail."""
    middle, bend, tip = (reach * math.sin(phase - lag) for reach, lag in ((5, 0), (12, 1), (11, 2.2)))
    return {"tail": f"M-26 0C-37 {middle} -43 {bend} -50.5 {tip}", "tip_x": "-50.5", "tip_y": f"{tip}"}


def _running(phase: float, fur: str) -> dict[str, str]:
    legs = ""
    for side in (-1, 1):
        reach = math.cos(phase + side * 0.45)  # In a gallop one side leads a little.
        legs += _leg(-18, -26 - 13 * reach, side * (15 - 2 * reach), fur)
        legs += _leg(4, 24 + 14 * reach, side * (16 - 4 * reach), fur)
    stretch, sway = math.cos(phase), math.sin(phase)
    return {
        "legs": legs,
        "body": f"rotate({2.5 * sway}) scale({1 + 0.07 * stretch} {1 - 0.06 * stretch})",
        "head": f"translate({17 + 1.5 * stretch} {0.6 * sway}) rotate({-90 + 3 * sway})",
        "mouth": _SMILE,
        "pupil": "1.9",
        **_tail(phase),
    }


def _pouncing(fur: str) -> dict[str, str]:
    return {
        "legs": "".join(_leg(-18, -41, 17 * s, fur) + _leg(4, 39, 21 * s, fur, claws=True) for s in (-1, 1)),
        "body": "scale(1.08 .95)",
        "head": "translate(18 0) rotate(-90) scale(1.08)",
        "mouth": _SNARL,
        "pupil": "2.8",
        **_tail(2),
    }


def build(folder: Path) -> None:
    """`folder` is resources/, as for `render_art.build`."""
    template = Template((render_art.SOURCES / "sprites" / "cat.svg.template").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "cat.svg"
        for name, coat in COATS.items():
            poses = {str(frame): _running(math.tau * frame / FRAMES, coat["fur"]) for frame in range(FRAMES)}
            poses["pounce"] = _pouncing(coat["fur"])
            for pose, shapes in poses.items():
                source.write_text(template.substitute(coat | shapes))
                render_art.render(source, folder / "sprites" / f"cat-{name}-{pose}.png")
