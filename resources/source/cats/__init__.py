"""Renders every cat, in each of its poses, from one SVG template.

To add a cat, describe it in cast.py, and give it a stride in frog/modes/dash/cats.py.
"""

import tempfile
from pathlib import Path
from string import Template

import render_art

from .cast import CAST
from .parts import parts
from .poses import holding, pouncing, running

FRAMES = 8


def build(folder: Path) -> None:
    """`folder` is resources/, as for `render_art.build`."""
    template = Template(Path(__file__).with_name("cat.svg.template").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "cat.svg"
        for name, cat in CAST.items():
            poses = {str(frame): running(cat, frame / FRAMES) for frame in range(FRAMES)}
            poses |= {"pounce": pouncing(cat), "hold-0": holding(cat, False), "hold-1": holding(cat, True)}
            for pose_name, pose in poses.items():
                height = 136 if pose.view else 72
                source.write_text(template.substitute(parts(cat, pose), height=height, top=-height / 2))
                render_art.render(source, folder / "sprites" / f"cat-{name}-{pose_name}.png")
