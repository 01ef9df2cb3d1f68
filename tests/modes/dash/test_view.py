import numpy as np
import pytest

from frog import Fire, load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import EXPERT
from frog.core.geometry import HEIGHT, HUD_HEIGHT
from frog.engine.attempt import Attempt
from frog.engine.mode_view import HudState
from frog.modes import new_bot
from frog.modes.dash.cats import cat_for
from frog.modes.dash.rules.lanes import LANES, Runner, lane_y
from frog.modes.dash.view.view import DashView
from tests.scenario import level, write_level

NO_TRAFFIC = [{"seconds_left": 90, "closed_lanes": list(LANES)}]


def drawn(player, monkeypatch):
    """Where each sprite of a frame is."""
    canvas, places = player.app.canvas, {}
    sprite = canvas.sprite

    def note(layer, name, x, y, *size, **options):
        places[name] = x, y
        sprite(layer, name, x, y, *size, **options)

    player.draw()  # What is cached is then not drawn afresh.
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "sprite", note)
        player.draw()
    return places


@pytest.mark.parametrize("calm", [False, True], ids=["full motion", "reduced motion"])
def test_a_catch_stops_then_stays_in_view_beside_the_result(player, tmp_path, monkeypatch, calm):
    player.app.canvas.settings.reduced_motion = calm
    game = player.play(write_level(tmp_path, {"mode": "dash", "stages": NO_TRAFFIC}))
    game.traffic = Runner("cat", 600, lane_y(1), 40, 3), Runner("cat", 300, lane_y(4), 40, 4)
    catcher, other = cat_for(3), cat_for(4)
    player.key("space")
    player.wait_for(lambda: game.outcome)
    stopped = drawn(player, monkeypatch)
    assert (catcher.sprite("pounce") in stopped, "hopper-impact" in stopped) == (True, not calm)
    player.wait(0.1)
    assert drawn(player, monkeypatch) == stopped

    player.wait(8)
    assert "A cat caught you" in player.texts
    places = drawn(player, monkeypatch)
    cat = places.get(catcher.sprite("hold-0")) or places[catcher.sprite("hold-1")]
    assert cat[0] == places["hopper-dizzy"][0] == 640
    assert not any(other.name in name for name in places)
    y = round(places["hopper-dizzy"][1])
    red, green, _ = np.median(player.picture().crop((625, y, 655, y + 24)), axis=(0, 1))
    assert green > max(150, red + 15)


@pytest.mark.parametrize("lane", [1, 5, 9])
@pytest.mark.parametrize("crossings", [0, 1], ids=["going up", "going down"])
def test_a_catch_ends_on_the_board_and_clear_of_the_hud(lane, crossings):
    game = new_game(level(mode="dash", stages=NO_TRAFFIC), 1)
    view = DashView(game, HudState("Test"))
    attempt = Attempt(game, [view], lambda: [Fire()])
    while game.crossings < crossings:
        attempt.advance(1 / 120)
    game.traffic = (Runner("cat", 640, lane_y(lane), 1),)
    while not game.outcome:
        attempt.advance(1 / 120)
    x, y, width, height = view.catch.box
    assert 520 <= x - width / 2 < x + width / 2 <= 760
    assert HUD_HEIGHT < y - height / 2 < y + height / 2 < HEIGHT


@pytest.mark.parametrize(("crossings", "hops"), [(0, False), (3, True)], ids=["idle", "busy"])
def test_at_time_up_the_frog_comes_to_the_middle_and_dances_if_it_has_earned_it(
    player, tmp_path, monkeypatch, crossings, hops
):
    game = player.play(write_level(tmp_path, {"mode": "dash", "duration": 12, "stages": NO_TRAFFIC}))
    game.crossings = crossings
    player.key("space")
    player.wait_for(lambda: game.outcome)
    player.wait(0.8)
    assert drawn(player, monkeypatch)["hopper-glide" if hops else "hopper-sit"] == (640, 440)


def test_points_cover_no_cat_jar_or_frog():
    game = new_game(load_level(catalog.shipped("dash")[0]), 2)
    view = DashView(game, HudState("Test"))
    attempt, seen = Attempt(game, [view], new_bot(game, EXPERT, 2)), set()
    while game.seconds_left > 60 and not game.outcome:
        attempt.advance(1 / 60)
        for placed in view.effects.labels.placed:
            seen.add(placed.label)
            x, y, width, height = placed.box
            for figure in (game.frog, *game.traffic):
                assert abs(figure.x - x) > width / 2 + 22 or abs(figure.y - y) > height / 2 + 22
    assert len(seen) >= 0.9 * (game.crossings + game.jars) > 10


def test_notices_are_in_the_middle_and_cats_run_over_them(player, tmp_path):
    stages = [NO_TRAFFIC[0], {**NO_TRAFFIC[0], "seconds_left": 7}]
    fields = {"mode": "dash", "duration": 11, "hint": "Mind the cats in the middle.", "stages": stages}
    game = player.play(write_level(tmp_path, fields))
    signs = player.app.stack.scenes[0]._view.signs
    assert {fields["hint"], "Leap across with left click or Space."} <= set(player.texts)
    for x, y, width, _ in signs.boxes:
        assert 30 < abs(x - 640) - width / 2 < 60
        assert 250 < y < 470

    def cat_at(x, y):
        game.traffic = (Runner("cat", x, y, 1e-6, 0),)
        return np.asarray(player.picture().crop((x - 20, y - 10, x + 20, y + 10)), int)

    x, y, *_ = signs.boxes[0]
    assert abs(cat_at(round(x), round(y)) - cat_at(round(x), 580)).mean() < 8

    game.traffic = ()
    player.key("space")
    for left, words in ((9.6, "10 seconds!"), (6.6, "7 seconds left"), (2.6, "3"), (0, "Time!")):
        player.wait_for(lambda left=left: game.seconds_left <= left)
        assert words in player.texts
        assert [box[:2] for box in signs.boxes] == [(640, 328)]
