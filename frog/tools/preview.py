"""A picture of a level, marked up for its author. A pixel of it is a pixel of the board."""

import textwrap

from PIL import Image

from frog.content.levelfile.read import Inspection
from frog.content.painter.pen import PAPER, RED, UMBER, Pen
from frog.core.geometry import HEIGHT, WIDTH, clamped
from frog.modes import mode_of
from frog.modes.pictures import paint_level

_FOOTER_LINE = 26


def preview(inspection: Inspection) -> Image.Image:
    level, file = inspection.playable(), inspection.file
    notes = [
        line
        for number, finding in enumerate(inspection.findings, 1)
        for line in textwrap.wrap(
            f"{finding.severity.title()} {number}: {finding.message}", 130, subsequent_indent="    "
        )
    ]
    painter = mode_of(level).painter
    notes += painter.notes(level)
    image = Image.new("RGB", (WIDTH, HEIGHT + (_FOOTER_LINE * len(notes) + 16 if notes else 0)), UMBER)
    image.paste(paint_level(level))
    pen = Pen(image.size)
    painter.markup(pen, level, file)
    for number, finding in enumerate(inspection.findings, 1):
        if finding.spot:
            x, y = clamped(finding.spot, 36)
            pen.circle((x, y), 34, None, RED, 4)
            pen.text((x, y + 46 if y < HEIGHT - 70 else y - 46), f"Warning {number}", 18, RED)
    for row, note in enumerate(notes):
        pen.text((12, HEIGHT + 20 + _FOOTER_LINE * row), note, 18, PAPER, "lm")
    marks = pen.image.resize(image.size, Image.Resampling.LANCZOS)
    image.paste(marks, mask=marks)
    return image
