"""The name of a place on the map, and the tally of the run."""

from frog.core.formatting import format_number
from frog.core.messages import shown, tr
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.screens.campaign.journey.places import Journey, Place
from frog.screens.campaign.journey.snapshot import ProgressSnapshot

_TALLY = Box(1155, 38, 246, 76)


def draw_title(canvas: Canvas, journey: Journey, place: Place, left: float) -> None:
    title, parts = journey.title(place), place.land.places
    part = (
        " " + shown(tr("({number} of {total})", number=parts.index(place) + 1, total=len(parts)))
        if parts[1:]
        else ""
    )
    title = fonts.shortened(title, 24, 430 - fonts.width(part, 24)) + part
    width = fonts.width(title, 24) + 84
    plates.frame(canvas, "plate", Box(left + 6 + width / 2, 102, width, 58))
    canvas.text(title, left + 6 + width / 2, 101, 24, style.GOLD)


def draw_tally(canvas: Canvas, progress: ProgressSnapshot, lives: int | None) -> None:
    stars = progress.all_stars
    left, right = _TALLY.x - _TALLY.width / 2 + 22, _TALLY.x + _TALLY.width / 2 - 22
    plates.frame(canvas, "map-board", _TALLY)
    count = f"{sum(stars)} / {progress.most_stars()}"
    canvas.sprite(Layer.TOP, "star", left + 10, 25, 0.25)
    canvas.text(count, left + 27, 26, fonts.size_to_fit(count, 19, 104), align=LEFT, room=108)
    canvas.sprite(Layer.TOP, "life", right - 51, 25, 0.66)
    if lives is None:
        canvas.sprite(Layer.TOP, "map-endless", right - 17, 25)
    else:
        canvas.text(f"x{lives}", right, 26, fonts.size_to_fit(f"x{lives}", 19, 36), align=RIGHT)
    total = tr("Total {total}", total=format_number(progress.run.total))
    canvas.text(total, _TALLY.x, 50, 19, style.GOLD, room=right - left)
