"""The salamander's spine, and its parts put together in a pose. Its skin is gray, to take any color."""

import math
from dataclasses import dataclass

from frog.core.geometry import Rgb
from frog.engine.effects.easing import approach
from frog.engine.render.canvas import Canvas
from frog.modes.adventure.view.features.boss.joint import Joint, mixed

_LINK_SIZES = 1.2, 1.06, 0.93, 0.81, 0.69, 0.58, 0.47, 0.37, 0.28
_MOST_BEND = 0.42  # Radians at each link.
_OUTLINE, _INK = 0.115, (30, 12, 18)  # The outline is a larger link, drawn dark.
_LEGS = (30, 26, -0.35, 0), (-46, 19, 0.3, math.pi)  # A right hip's place, its angle, and when it steps.
# Each flame's place, in radians from the top, and its height.
_BONFIRE = (-2, 0.8), (2, 0.8), (-1.3, 1), (1.3, 1), (-0.6, 1.1), (0.6, 1.1), (0, 1.25)
_BURNING_LINKS = (8,), (4, 8), (2, 4, 6, 8)  # By stage.
_WHITE_HEAT = 255, 250, 215


class Spine:
    """Each link of the tail turns after the one before it, so a turn runs down the body."""

    def __init__(self, heading: float) -> None:
        self.heading = heading
        self.bends = [0.0] * len(_LINK_SIZES)

    def turn(self, goal: float, rate: float, curl: float, seconds: float) -> None:
        """At rest the tail settles into `curl`, in radians at each link."""
        turned = approach(0, math.remainder(goal - self.heading, math.tau), rate, seconds)
        self.heading += turned
        for index, bend in enumerate(self.bends):
            self.bends[index] = max(
                -_MOST_BEND, min(_MOST_BEND, approach(bend, curl, 5, seconds) - turned / 4)
            )
            turned += self.bends[index] - bend


@dataclass
class SalamanderPose:
    skin: Rgb
    fire: Rgb
    time: float
    stride: float = 0  # How far through a pace, in radians.
    run: float = 0  # From 0, standing, to 1.
    lash: float = 0  # How hard it shakes its tail.
    look: float = 0  # How far its head is turned.
    reach: float = 0  # Pixels that its head is thrust forward.
    cheeks: float = 0
    gape: float = 0
    eyes: str = "salamander-eyes"
    blaze: float = 1  # The size of its flames.
    sputter: float = 0  # From 0 to 1, how unevenly they burn.
    stage: int = 0  # From 0 to 2.
    is_armored: bool = True


def draw_salamander(canvas: Canvas, root: Joint, spine: Spine, pose: SalamanderPose) -> None:
    sway = pose.run * math.sin(pose.stride)
    trunk = root.at(0, 0, 0.26 * sway)
    links = _tail(trunk, spine, pose)
    for x, y, angle, beat in _LEGS:
        for side in (-1, 1):
            step = side * pose.run * math.sin(pose.stride + beat)
            hip = trunk.at(x, y * side, tall=side).at(0, 0, angle + 0.65 * step)
            hip.draw(canvas, "salamander-leg", (5, 21), pose.skin)
            hip.draw(canvas, "salamander-leg-shine", (5, 28))
    for link, size in zip(links, _LINK_SIZES, strict=True):
        link.at(0, 0, 0, 1 + _OUTLINE / size, 1 + _OUTLINE / size).draw(canvas, "salamander-link", color=_INK)
    trunk.draw(canvas, "salamander-trunk", color=pose.skin)
    for link in reversed(links):
        link.draw(canvas, "salamander-link", color=pose.skin)
    if pose.is_armored:
        for link in reversed(links[:-2]):
            link.draw(canvas, "salamander-plate", (-2, 0))
        for index in _BURNING_LINKS[pose.stage]:
            wick = Joint(root.layer, links[index].x, links[index].y, _rising(root, pose))
            _draw_flame(canvas, wick, pose, index, root.tall * (0.4 + 0.05 * index))
        _draw_bonfire(canvas, root, pose)
        trunk.draw(canvas, "salamander-hearth")
    _draw_head(canvas, trunk.at(46, 0, 0.6 * pose.look - 0.3 * sway), pose)


def _tail(trunk: Joint, spine: Spine, pose: SalamanderPose) -> list[Joint]:
    links, joint = [], trunk.at(-52, 0)
    for index, (size, bend) in enumerate(zip(_LINK_SIZES, spine.bends, strict=True)):
        wave = 0.36 * pose.run * math.sin(pose.stride - 0.7 * index - 1.4)
        wave += 0.09 * math.sin(pose.time * 2.2 - 0.6 * index)
        wave += 0.22 * pose.lash * math.sin(pose.time * 22 - 0.8 * index)
        joint = joint.at(0, 0, bend + wave)
        links.append(joint.at(0, 0, 0, size, size))
        joint = joint.at(-5 - 10 * size, 0)
    return links


def _draw_bonfire(canvas: Canvas, root: Joint, pose: SalamanderPose) -> None:
    """Like all its flames it rises up the screen, since that is what reads as fire."""
    size = math.sqrt(root.wide * root.tall)
    for seed, (around, height) in enumerate(_BONFIRE):
        x, y = root.x + 33 * size * math.sin(around), root.y - 30 * size * math.cos(around)
        angle = _rising(root, pose) + 0.33 * around
        _draw_flame(
            canvas, Joint(root.layer, x, y, angle), pose, seed, size * height * (1 + 0.12 * pose.stage)
        )


def _rising(root: Joint, pose: SalamanderPose) -> float:
    """The wind of its running lays the flames back."""
    return -math.pi / 2 - 0.7 * pose.run * math.cos(root.angle)


def _draw_flame(canvas: Canvas, root: Joint, pose: SalamanderPose, seed: int, size: float) -> None:
    phase = pose.time * (9 + seed % 3) + seed * 2.4
    size *= pose.blaze * (1 - pose.sputter * (0.4 + 0.4 * canvas.flicker(phase * 1.9)))
    if size < 0.1:
        return
    lick = math.sin(phase)
    flame = root.at(0, 0, 0.16 * math.cos(phase * 0.7), size * (1 + 0.16 * lick), size * (1 - 0.1 * lick))
    flame.draw(canvas, "salamander-flame", (23, 0), pose.fire)
    flame.draw(
        canvas, "salamander-flame-core", (20, 0), mixed(pose.fire, _WHITE_HEAT, 0.8 + 0.1 * pose.stage)
    )


def _draw_head(canvas: Canvas, neck: Joint, pose: SalamanderPose) -> None:
    head = neck.at(24 + pose.reach, 0, 0.4 * pose.look, tall=1 + pose.cheeks)
    if pose.gape > 0.05:
        head.at(20 * pose.gape, 0).draw(canvas, "salamander-jaw", (24, 0))
    head = head.at(0, 0, wide=1 - 0.12 * pose.gape)
    head.draw(canvas, "salamander-head", (12, 0), pose.skin)
    if pose.is_armored:
        head.draw(canvas, f"salamander-crest-{pose.stage}", (2, 0))
    head.draw(canvas, pose.eyes, (9, 0))
