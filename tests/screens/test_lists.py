"""The level lists, and their cards."""

import threading

import numpy as np
import pytest
from PIL import Image

from frog.modes.loading import load_level
from tests.scenario import adventure_fields, aim_to_touch, classic_fields, key_of, write_level


class Painter:
    """Stands in for the slow painting of pictures, and paints nothing until it is let go."""

    def __init__(self):
        self.painted, self.go = [], threading.Event()

    def __call__(self, level, _scale):
        self.go.wait()
        self.painted.append(level.name)
        return Image.new("RGB", (256, 144), "white")


@pytest.fixture(autouse=True)
def painter(player, monkeypatch):
    painter = Painter()
    monkeypatch.setattr("frog.screens.levels.thumbnails.paint_level", painter)
    yield painter
    painter.go.set()


def own_levels(home, count, **fields):
    return [
        write_level(home / "levels", adventure_fields("RB", name=f"Pool {n}") | fields, f"{n:03}.json")
        for n in range(count)
    ]


def open_yours(player):
    player.choose("Levels")
    player.choose("Yours")


def cards(player):
    return [button for button in player.app.stack.top.buttons.buttons if hasattr(button, "thumbnail")]


def focused(player):
    player.draw()
    return player.app.stack.top.buttons.focused


def tab(player):
    return next(button.label for button in player.app.stack.top.buttons.buttons if button.lit)


def request(player):
    return player.app.stack.scenes[0]._request


def leave(player, label):
    player.key("p")
    player.choose(label)


def test_names_come_at_once_and_pictures_fade_in(player, home, painter):
    own_levels(home, 4)
    open_yours(player)
    assert {"Pool 0", "Pool 3"} <= set(player.texts)
    card = cards(player)[0]
    painter.go.set()
    card.thumbnail.painting.result()
    shades = []
    for _ in range(3):
        shades.append(player.picture().getpixel((card.box.x, card.box.y - 40))[2])
        player.wait(0.14)
    assert shades[0] < 40 < shades[1] < 230 < shades[2]


def test_the_page_in_view_is_read_and_painted_first(player, home, painter, monkeypatch):
    own_levels(home, 300)
    read = []
    monkeypatch.setattr(
        "frog.screens.levels.thumbnails.load_level", lambda p: read.append(p) or load_level(p)
    )
    open_yours(player)
    player.key(*["Next"] * 37)
    assert {"Page 38 of 38", "Pool 296", "Pool 299"} <= set(player.texts)
    assert len(read) <= 5
    painter.go.set()
    cards(player)[-1].thumbnail.painting.result()
    assert painter.painted[-4:] == ["Pool 296", "Pool 297", "Pool 298", "Pool 299"]
    assert len(painter.painted) <= 5  # One was under way.
    player.key("Prior")
    cards(player)[-1].thumbnail.painting.result()
    assert all(card.thumbnail.picture for card in cards(player))


def test_a_list_rests_until_something_on_it_changes(player, home, painter):
    def stirs():
        player.wait(1 / 60)
        return not player.app.stack.is_still

    (path,) = own_levels(home, 1)
    open_yours(player)
    assert not stirs()
    painter.go.set()
    cards(player)[0].thumbnail.painting.result()
    assert stirs()
    player.wait(0.3)
    assert not stirs()
    player.app.storage.award(key_of(path), 2)
    assert stirs()
    path.unlink()
    assert any(stirs() for _ in range(62))


def test_a_large_file_is_read_on_the_thread(player, home, painter):
    own_levels(home, 1, hint="Long. " * 4000)
    open_yours(player)
    assert "000.json" in player.texts
    painter.go.set()
    cards(player)[0].thumbnail.painting.result()
    assert "Pool 0" in player.texts


def test_the_page_keys_go_on_from_tab_to_tab_and_round(player, home):
    own_levels(home, 9)
    player.choose("Levels")
    first = tab(player)
    player.key("Prior")
    assert (tab(player), focused(player).thumbnail.name) == ("Yours", "Pool 8")
    player.key("Next")
    seen = [tab(player)]
    while focused(player).thumbnail.name != "Pool 8":
        player.key("Next")
        seen.append(tab(player))
    assert seen[0] == first
    assert list(dict.fromkeys(seen)) == ["Classic", "Puzzles", "Snack Dash", "Versus", "Yours"]


def test_next_skips_a_broken_file_and_leaving_selects_the_card_just_played(player, home):
    files = own_levels(home, 11)
    files[8].write_text("{")
    files[10].write_text("{")
    open_yours(player)
    player.click(*cards(player)[7].box[:2])
    player.wait(0.45)
    request(player).play_next()
    player.wait(0.45)
    assert (player.game.level.name, request(player).play_next) == ("Pool 9", None)
    leave(player, "Levels")
    assert (tab(player), focused(player).thumbnail.name) == ("Yours", "Pool 9")
    assert "Page 2 of 2" in player.texts


def test_a_won_puzzle_leads_to_the_next(player, home):
    for name in "ab":
        write_level(home / "levels", adventure_fields("____RR", shots="R", name=name), f"{name}.json")
    open_yours(player)
    player.click(*cards(player)[0].box[:2])
    player.wait(0.45)
    aim = aim_to_touch(player.game, player.game.balls[0], 1)
    player.click(aim.x, aim.y)
    player.wait_for(lambda: player.scene != "PlayScene")
    player.wait(3)
    player.key("Return")
    player.wait(0.45)
    assert player.game.level.name == "b"


def test_next_leads_back_to_the_list_if_the_files_have_gone(player, home):
    files = own_levels(home, 2)
    open_yours(player)
    player.click(*cards(player)[0].box[:2])
    player.wait(0.45)
    for file in files:
        file.unlink()
    request(player).play_next()
    player.wait(0.45)
    assert (tab(player), cards(player)) == ("Yours", [])


@pytest.mark.parametrize(
    ("targets", "awarded", "stars"),
    [((), 0, (0, 0)), ((100, 500, 900), 0, (2, 1)), ((600, 700, 800), 1, (1, 2))],
)
def test_a_card_gives_its_twist_its_record_and_the_stars_that_this_earns(
    player, home, monkeypatch, targets, awarded, stars
):
    twist = "Every miss moves the snake one step closer to a hungry frog"
    fields = classic_fields("RB", description=twist) | ({"targets": targets} if targets else {})
    path = write_level(home / "levels", fields)
    open_yours(player)
    player.app.storage.offer("classic", key_of(path), 650)
    player.app.storage.award(key_of(path), awarded)
    player.wait_for(lambda: player.app.storage.settled)
    sprites = []
    monkeypatch.setattr(player.app.canvas, "sprite", lambda _, name, *__, **___: sprites.append(name))
    assert f"{twist} 650" in " ".join(player.texts)
    assert (sprites.count("star"), sprites.count("star-empty")) == stars


def test_no_name_or_twist_leaves_its_card_or_stops_the_game(player, home):
    own_levels(home, 1)
    open_yours(player)
    plain = np.asarray(player.picture())
    own_levels(home, 1, name="a" + "\u0301" * 250 + "W" * 300, description="Z\u0316\u0317\u0318 日本語" * 90)
    player.wait(1.1)
    x, y, width, height = cards(player)[0].box
    rows, columns = np.nonzero((np.asarray(player.picture()) != plain).any(axis=2))
    assert np.abs(columns - x).max() < width / 2 - 12
    assert y < rows.min() < rows.max() < y + height / 2 - 12
    player.click(x, y)
    player.wait(0.45)
    assert any(text.startswith("á") for text in player.texts)
