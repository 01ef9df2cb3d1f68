"""Hopping: to the pad that is clicked, to a pad by its number, or round them in order."""

from collections.abc import Hashable, Sequence

from frog.core.game import Command, Hop
from frog.core.geometry import Point, clamp
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.input.bindings import Action, Rows
from frog.engine.input.controls import AddOn
from frog.engine.input.keymap import Keymap
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.rolling.features.pads import PadMount
from frog.rolling.view.controls.bindings import hopping

_STEPS: dict[Hashable, int] = {Action.PREVIOUS_PAD: -1, Action.NEXT_PAD: 1}


class Hopping(AddOn):
    def __init__(self, mount: PadMount) -> None:
        self._mount = mount
        self._hovered: int | None = None
        self._hovered_for = 0.0

    def rows(self, keymap: Keymap) -> Rows:
        return hopping(keymap)

    def claims_click(self, pointer: Point) -> bool:
        return self._mount.pad_at(pointer) not in (None, self._mount.pad)

    def action_down(self, action: Hashable, pointer: Point | None) -> Sequence[Command] | None:
        mount = self._mount
        if isinstance(action, Hop):
            return [action]
        if action in _STEPS:
            return [Hop((mount.pad + _STEPS[action]) % len(mount.pads))]
        if action is not Action.CLICK or not pointer or (pad := mount.pad_at(pointer)) is None:
            return None
        if pad != mount.pad:
            return [Hop(pad)]
        return [] if mount.is_moving else None  # A double click must not spit on landing.

    def take(self, seconds: float) -> Sequence[Command]:
        self._hovered_for += seconds
        return ()

    def draw_reticle(self, canvas: Canvas, pointer: Point) -> bool:
        if (pad := self._mount.pad_at(pointer)) != self._hovered:
            self._hovered, self._hovered_for = pad, 0
        if pad is None or pad == self._mount.pad:
            return False
        age = self._hovered_for
        size = 1.15 - 0.15 * ease_out(age / 0.14) + 0.015 * canvas.flicker(age * 6)
        canvas.sprite(Layer.GROUND, "pad-ring", *self._mount.pads[pad], size, opacity=clamp(0.3 + age / 0.1))
        x, y = pointer
        bounce = 3 * abs(canvas.flicker(age * 6))
        canvas.sprite(Layer.TOP, "reticle-hop", x, y - bounce, 0.7 + 0.3 * overshoot(age / 0.16))
        return True
