"""A theme's scenery pictures, each loaded when it is first needed and kept for one painting."""

import math

from PIL import Image

from frog.system.paths import THEMES

_STEPS_PER_HALVING = 2


class Art:
    def __init__(self, theme: str) -> None:
        self._folder = THEMES / theme / "scenery"
        self._pictures: dict[tuple[str, int], Image.Image] = {}

    def full_size(self, name: str) -> Image.Image:
        """The alpha is premultiplied, so that filtering leaves no fringes."""
        if (name, 0) not in self._pictures:
            with Image.open(self._folder / f"{name}.png") as file:
                picture = file if file.mode == "RGBA" else file.convert("RGBA")
                self._pictures[name, 0] = picture.convert("RGBa")
        return self._pictures[name, 0]

    def near_width(self, name: str, width: float) -> Image.Image:
        """A copy shrunk to little more than `width`, which can be sampled without aliasing."""
        full = self.full_size(name)
        step = max(0, int(math.log2(full.width / width) * _STEPS_PER_HALVING))
        if (name, step) not in self._pictures:
            factor = 0.5 ** (step / _STEPS_PER_HALVING)
            size = max(2, round(full.width * factor)), max(2, round(full.height * factor))
            # With the gap, whole factors are first taken off by plain averaging, which is far quicker.
            self._pictures[name, step] = full.resize(size, Image.Resampling.HAMMING, reducing_gap=1)
        return self._pictures[name, step]
