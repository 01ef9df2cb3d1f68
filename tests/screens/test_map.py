"""A pack's map, its story and its ending."""

import json

import numpy as np
import pytest
from PIL import Image

from frog.content.packs import catalog
from frog.content.packs.ids import level_id
from frog.content.packs.reading import open_pack
from frog.core.geometry import WIDTH
from frog.engine.art import sprites
from frog.modes.adventure.features.boss.file import BOSSES
from frog.saves.progress import Run
from tests.engine.test_gamepad import pad  # noqa: F401
from tests.packs import write_pack
from tests.scenario import write_level
from tests.screens.test_packs import win
from tests.worldmap import click_stop, locks, play_chosen, settle, stops

CAMPAIGN = catalog.shipped_pack("adventure")
STORY = {
    "before": [{"says": "Once."}, {"who": "frog", "says": "Hello!"}],
    "after": [{"who": "boss", "says": "Goodbye."}],
}


@pytest.fixture(autouse=True)
def _quick_pictures(monkeypatch):
    white = Image.new("RGB", (256, 144), "white")
    monkeypatch.setattr("frog.screens.levels.thumbnails.paint_level", lambda *_: white.copy())


def open_worlds(player, folder, *sizes, story=None, **manifest):
    names = [[f"{world}-{level}" for level in range(size)] for world, size in enumerate(sizes)]
    worlds = [{"levels": [f"{name}.json" for name in world], "story": story} for world in names]
    write_pack(folder, [name for world in names for name in world], worlds=worlds, id="tales", **manifest)
    player.app.flow.open_pack(folder)
    player.wait(0.45)
    return player.app.stack.top


def frog_is_on(player, index):
    scene, (x, y, *_) = player.app.stack.top, stops(player)[index].box
    return scene.frog.position == pytest.approx((scene.camera.place.index * WIDTH + x, y))


def test_the_keys_hop_the_frog_along_the_trail_and_into_the_next_place(player, tmp_path):
    scene = open_worlds(player, tmp_path, 2, 3, unlock="all")
    player.key("Right")
    player.wait(0.2)
    assert (frog_is_on(player, 0), frog_is_on(player, 1)) == (False, False)
    settle(player)
    assert frog_is_on(player, 1)
    assert {"pad-hop", "pad-land"} <= set(player.heard)
    player.key("Right")
    player.wait_for(lambda: len(scene.camera.view()) == 2)
    assert {"World 1", "World 2", "2-1 1-0"} <= set(player.texts)
    settle(player)
    assert (scene.camera.place.index, frog_is_on(player, 0)) == (1, True)
    play_chosen(player)
    assert player.game.level.name == "1-0"
    player.key("p")
    player.choose("Map")
    assert player.app.stack.top.chosen.stem == "1-0"


def test_leaving_the_map_frees_its_textures_and_it_comes_back_whole(player, tmp_path):
    from pyglet import gl

    def widest_pane():
        widths = [gl.GLint() for _ in panes]
        for pane, width in zip(panes, widths, strict=True):
            gl.glBindTexture(gl.GL_TEXTURE_2D, pane.texture.id)
            gl.glGetTexLevelParameteriv(gl.GL_TEXTURE_2D, 0, gl.GL_TEXTURE_WIDTH, width)
        return max(width.value for width in widths)

    def is_painted():
        player.draw()
        return widest_pane() == WIDTH

    open_worlds(player, tmp_path, 1)
    player.draw()
    panes = player.app.canvas.ground._panes
    player.wait_for(is_painted)
    player.choose("Menu")
    player.draw()
    assert (widest_pane(), [pane.image for pane in panes]) == (1, [None, None])
    player.app.flow.open_pack(tmp_path)
    player.wait(0.45)
    assert is_painted()


def test_the_arrow_keys_reach_every_button(player, tmp_path):
    from frog.engine.input.bindings import Action

    scene = open_worlds(player, tmp_path, *[1] * 6)
    player.key("Right")  # Away from the run's own board, the way back to it is a button too.
    scene.step = lambda _: None
    reached = [scene.buttons.focused.label]
    for label in reached:
        for action in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT):
            scene.buttons.focused = player.button(label)
            scene.action_down(action)
            if scene.buttons.focused.label not in reached:
                reached.append(scene.buttons.focused.label)
    assert sorted(reached) == sorted(button.label for button in scene.buttons.buttons)


def test_a_gamepad_hops_and_plays(player, pad, tmp_path):  # noqa: F811
    open_worlds(player, tmp_path, 2, unlock="all")
    pad.tap("dpright", "a")
    assert player.game.level.name == "0-1"


def test_a_locked_stop_can_be_looked_at_but_not_played_and_the_frog_stays(player, tmp_path):
    open_worlds(player, tmp_path, 3)
    click_stop(player, 2)
    assert {"3 0-2", "Win the level before it to open this one."} <= set(player.texts)
    click_stop(player, 2)
    assert (player.scene, frog_is_on(player, 0)) == ("MapScene", True)


def test_with_reduced_motion_nothing_glides_or_hops(player, tmp_path):
    player.app.settings.reduced_motion = True
    scene = open_worlds(player, tmp_path, 1, 1, unlock="all")
    player.key("Next")
    assert not scene.frog.is_hopping
    player.wait_for(lambda: scene.camera.place.index == 1)
    assert (len(scene.camera.view()), frog_is_on(player, 0)) == (1, True)


def test_a_run_begins_with_a_choice_of_skill_which_the_map_can_change(player):
    player.choose("Adventure")
    player.key("Return", "Left", "Return")
    player.wait(0.45)
    player.choose("Skip")
    assert player.game.level.skill == "easy"
    player.key("p")
    player.choose("Map")
    assert "x3" not in player.texts
    player.choose("Skill: Easy")
    player.choose("Hard")
    assert {"Skill: Hard", "x3"} <= set(player.texts)
    player.choose("Play")
    assert player.game.level.skill == "hard"


def test_the_story_is_told_once_around_a_last_level_and_the_frog_hops_on(player, tmp_path):
    open_worlds(player, tmp_path, 1, 1, story=STORY)
    play_chosen(player)
    assert "Once." in player.texts
    player.click(200, 200)
    assert "Hello!" in player.texts
    player.key("Escape")
    player.wait(0.45)
    player.key("p")
    player.choose("Map")
    player.launch().app.flow.open_pack(tmp_path)
    player.wait(0.45)
    play_chosen(player)
    player.key("Escape")
    player.choose("Restart")
    win(player)
    player.choose("Onward")
    assert "Goodbye." in player.texts
    player.choose("Next")
    scene = player.app.stack.top
    assert (scene.camera.place.index, scene.chosen.stem) == (0, "1-0")
    player.wait_for(lambda: scene.frog.is_hopping)
    settle(player)
    assert (scene.camera.place.index, frog_is_on(player, 0)) == (1, True)


def test_the_map_follows_progress_that_arrives_late_and_a_beaten_boss_shows_it(player, monkeypatch):
    player.choose("Adventure")
    storage, first = player.app.storage, CAMPAIGN.worlds[0].levels
    storage.award(level_id(first[0]), 2)
    storage.put("campaign", Run(level_id(first[1]), lives=5, total=700).saved())
    player.wait(0.1)
    assert {"Continue 1-2", f"2 / {3 * len(CAMPAIGN.levels)}", "x5", "Total 700"} <= set(player.texts)
    assert locks(player)[:3] == [False, False, True]
    drawn = []
    monkeypatch.setattr(player.app.canvas, "sprite", lambda _, name, *__, **___: drawn.append(name))
    player.draw()
    assert ("portrait-heron" in drawn, "portrait-heron-beaten" in drawn) == (True, False)
    storage.award(level_id(first[-1]), 1)
    player.wait(0.1)
    player.draw()
    assert "portrait-heron-beaten" in drawn


def test_the_ending_has_the_bosses_the_statistics_and_true_credits(player, tmp_path):
    write_pack(tmp_path, ["brook", "lair"], author="Ann", worlds=None)
    boss = json.loads(CAMPAIGN.worlds[0].levels[-1].read_text()) | {"author": "Bo"}
    write_level(tmp_path, boss, "lair.json")
    worlds = [{"levels": ["brook.json", "lair.json"], "story": {"farewell": "Cheerio."}}]
    write_level(tmp_path, {"author": "Ann", "worlds": worlds}, "pack.json")
    player.app.flow.open_pack(tmp_path)
    player.wait(0.45)
    player.app.stack.top._flow.end()
    player.wait(2.6)
    assert {"The end", "Old Stilts", "Cheerio."} <= set(player.texts)
    player.key("Return")
    assert "0 of 6" in player.texts
    player.key("Return")
    assert {"by Ann", "With levels by", "Bo"} <= set(player.texts)
    player.app.stack.update(60)
    assert "Thank you for playing!" in player.texts


@pytest.mark.parametrize(("size", "shares"), [(1, [1]), (10, [10]), (11, [5, 6]), (200, [10] * 20)])
def test_a_world_is_shared_evenly_among_its_places(display, tmp_path, size, shares):
    from frog.screens.campaign.journey.places import Journey

    write_level(tmp_path, {"worlds": [{"levels": [f"{n}.json" for n in range(size)]}]}, "pack.json")
    places = Journey(open_pack(tmp_path)).places
    assert [len(place.trail.stops) for place in places] == shares


def test_every_route_keeps_ten_stops_apart_and_every_picture_exists():
    from frog.screens.campaign.journey.chart import chart
    from frog.screens.campaign.journey.trail import STOP_RADIUS, Trail

    for route in chart().routes:
        assert (route.points[0], route.points[-1]) == ((0, chart().crossing), (WIDTH, chart().crossing))
        places = np.array([complex(*stop) for stop in Trail(route, 10).stops])
        assert np.abs(places[:, None] - places)[np.triu_indices(10, 1)].min() > 2 * STOP_RADIUS + 20
    wanted = {f"portrait-{kind}{mood}" for kind in BOSSES for mood in ("", "-beaten", "-party")}
    for style in chart().styles.values():
        wanted |= {style.landmark, f"{style.landmark}-icon", *style.paving}
    assert wanted - sprites.files().keys() == set()


def test_two_places_join_without_a_seam(display):
    from frog.screens.campaign.journey.painting import paint_place
    from frog.screens.campaign.journey.places import Journey

    journey = Journey(CAMPAIGN)
    left, right = (
        np.asarray(paint_place(journey.sight(place), 0.5).image, int) for place in journey.places[:2]
    )
    within = np.abs(left[:, -2] - left[:, -1]).mean()
    assert np.abs(left[:, -1] - right[:, 0]).mean() < 1.5 * within
