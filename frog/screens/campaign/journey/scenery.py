"""Places on the screen: their pictures, which are painted on a thread, and all that lives in them."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache

from PIL import Image

from frog.content.themes import load_theme
from frog.core.geometry import Inset
from frog.engine.effects.easing import hump
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.render.painted_board import LARGEST_SCALE, PaintedBoard
from frog.engine.render.panorama import begin_panorama
from frog.marbles.view.wildlife import draw_wildlife
from frog.screens.campaign.journey.chart import chart
from frog.screens.campaign.journey.painting import Sight, paint_place

_MOST_KEPT = 4
_FIRST_WAIT = 0.6  # Seconds for which a screen stays black, rather than open on bare ground.
_SETTLING_FRAMES = 12  # At one size, before a drag of the window's edge is taken to be over.
_PUFFS = 5


@dataclass
class _Easel:
    """One place's picture. After a change of scale the old one serves until the new one replaces it."""

    picture: PaintedBoard | None = None
    painting: Future[None] | None = None
    scale: float = 0  # Of that painting.

    def paint(self, sight: Sight, scale: float) -> None:
        self.picture = paint_place(sight, scale)


class _Gallery:
    """It outlives the screens, so that the map is there at once after a board."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, "map")
        self._easels: dict[Sight, _Easel] = {}  # The latest wanted is last.

    def order(self, sights: Sequence[Sight], scale: float) -> Future[None]:
        """The most urgent first, and its painting is returned. Any others that still wait are called off."""
        for sight, easel in list(self._easels.items()):
            if (sight not in sights or easel.scale != scale) and easel.painting and easel.painting.cancel():
                easel.painting = None
                if not easel.picture:
                    del self._easels[sight]
        paintings = []
        for sight in sights:
            easel = self._easels.pop(sight, _Easel())
            self._easels[sight] = easel
            if not easel.painting or easel.scale != scale:
                easel.painting, easel.scale = self._painter.submit(easel.paint, sight, scale), scale
            paintings.append(easel.painting)
        for sight in list(self._easels)[:-_MOST_KEPT]:
            del self._easels[sight]
        return paintings[0]

    def picture(self, sight: Sight) -> PaintedBoard | None:
        if not (easel := self._easels.get(sight)):
            return None
        if easel.painting and easel.painting.done():
            easel.painting.result()  # A fault on the thread must not go unseen.
        return easel.picture


_GALLERY = _Gallery()


class Scenery:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._faults = {""}
        self._scale = self._window_scale = 0.0
        self._steady_frames = 0

    def is_painted(self, sight: Sight) -> bool:
        return _GALLERY.picture(sight) is not None

    def draw(
        self, canvas: Canvas, shown: Sequence[tuple[Sight, float]], time: float, soon: Sequence[Sight] = ()
    ) -> None:
        """Each of `shown` has its left edge. Those that may be shown `soon` are painted meanwhile."""
        is_first = not self._scale
        self._follow_window(min(canvas.scale, LARGEST_SCALE))
        painting = _GALLERY.order([*dict.fromkeys([*(sight for sight, _ in shown), *soon])], self._scale)
        if is_first:
            wait([painting], _FIRST_WAIT)
        panorama = begin_panorama(canvas)
        for sight, left in shown:
            board = _GALLERY.picture(sight) or _bare_ground(sight.theme)
            panorama.put(board, left)
            if board.fault not in self._faults:
                self._faults.add(board.fault)
                self._notify(board.fault)
            if not board.is_picture:
                canvas.inset = Inset(1, left, 0)
                draw_wildlife(canvas, sight.theme, time)
                _draw_landmark_life(canvas, sight, time)
        canvas.inset = None

    def _follow_window(self, scale: float) -> None:
        self._steady_frames = self._steady_frames + 1 if scale == self._window_scale else 0
        self._window_scale = scale
        if not self._scale or self._steady_frames >= _SETTLING_FRAMES:
            self._scale = scale


@cache
def _bare_ground(theme: str) -> PaintedBoard:
    return PaintedBoard(Image.new("RGB", (2, 2), load_theme(theme).water.deep), None, (), is_picture=True)


def _draw_landmark_life(canvas: Canvas, sight: Sight, time: float) -> None:
    if not (sight.trail and sight.has_landmark):
        return
    style, (left, top) = chart().style(sight.theme), sight.trail.route.landmark
    for index, light in enumerate(style.lights):
        at = left + light.at[0], top + light.at[1]
        strength = 0.42 + 0.14 * canvas.flicker(2.3 * time + index)
        canvas.sprite(Layer.GROUND, "glow", *at, light.size, color=light.color, opacity=strength, glow=True)
    for index, (x, y) in enumerate(style.sparkles):
        if size := hump((time / 1.1 + index * 0.77) % 3):
            canvas.sprite(Layer.GROUND, "sparkle", left + x, top + y, size, angle=time, glow=True)
    if smoke := style.smoke:
        for puff in range(_PUFFS):
            age = (time / 4.5 + puff / _PUFFS) % 1
            at = left + smoke.at[0] + 46 * age**2 * smoke.size, top + smoke.at[1] - 62 * age
            size, opacity = smoke.size * (0.5 + 1.3 * age), 0.7 * hump(age**0.6)
            canvas.sprite(
                Layer.GROUND, "puff", *at, size, angle=puff + age, color=smoke.color, opacity=opacity
            )
