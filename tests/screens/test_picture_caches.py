"""Whatever keeps pictures lets go of those that it no longer needs."""

import weakref
from datetime import date

from PIL import Image

from frog.engine.render.painted_board import PaintedBoard
from frog.screens.campaign.journey import scenery
from frog.screens.campaign.journey.painting import Sight
from frog.screens.daily import boards


def test_the_atlas_keeps_no_picture_alive_and_takes_no_new_one_for_an_old(player):
    canvas = player.app.canvas
    for color in ((255, 0, 0), (0, 0, 255)):  # The second is likely to get the address of the first.
        pictures = [Image.new("RGB", (40, 40), color)]
        player.app._draw = lambda canvas, shown=pictures: canvas.picture(shown[0], (0, 0), 40)
        assert player.picture().getpixel((20, 20)) == color
        assert canvas.atlas.picture(pictures[0], (40, 40)) is canvas.atlas.picture(pictures[0], (40, 40))
        dropped = weakref.ref(pictures.pop())
        assert dropped() is None


def test_the_map_keeps_one_picture_of_each_of_four_places_however_the_window_is_resized(monkeypatch):
    alive = weakref.WeakValueDictionary()

    def paint(sight, scale):
        alive[sight.index, scale] = image = Image.new("RGB", (1, 1))
        return PaintedBoard(image, None, ())

    monkeypatch.setattr(scenery, "paint_place", paint)
    gallery, sights = scenery._Gallery(), [Sight(theme="pond", index=index) for index in range(6)]
    for sight in sights:
        gallery.order([sight], 1).result()
        assert gallery.picture(sight)
    for sight in sights[2:]:
        gallery.order([sight], 2).result()
    assert set(alive) == {(index, 2) for index in range(2, 6)}


def test_the_calendar_keeps_twelve_boards(monkeypatch):
    monkeypatch.setattr(boards, "_level_of", str)
    days, alive = boards.DailyBoards(), weakref.WeakSet()
    for day in range(1, 20):
        alive.add(days.of(date(2026, 1, day)))
        days.of(date(2026, 1, day)).level.result()
    assert len(alive) == 12
