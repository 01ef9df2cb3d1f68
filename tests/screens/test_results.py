"""How a game ends, in every mode."""

from dataclasses import replace

import pytest

from frog.content.packs import catalog
from frog.modes.loading import load_level
from tests.scenario import adventure_fields, classic_fields, click_on, key_of, write_level

SHORT = [[20, 150], [330, 150], [330, 410]]
SOON_OVER = {
    "classic": classic_fields("RYBGRYBG", points=SHORT, tick=0.5),
    "dash": {"mode": "dash", "duration": 1, "stages": [{"seconds_left": 1, "closed_lanes": [*range(1, 10)]}]},
    "puzzle": adventure_fields("RB", shots="G", shot_limit=1),
}


def to_the_result(player):
    player.wait_for(lambda: player.scene == "ResultScene", 120)
    player.wait(1.2)
    return set(player.texts)


def covers(box, x, y, radius):
    return abs(box.x - x) < box.width / 2 + radius and abs(box.y - y) < box.height / 2 + radius


@pytest.mark.parametrize(
    ("mode", "gap"), [("classic", 0.33), ("classic", 0.8), ("dash", 0.33), ("puzzle", 0.6)]
)
def test_a_result_stays_until_the_player_stops_firing_and_chooses(player, tmp_path, mode, gap):
    game = player.play(write_level(tmp_path, SOON_OVER[mode]))
    while player.scene != "ResultScene":
        player.key("space")
        player.wait(gap)
    again = player.app.stack.top.buttons.buttons[0]
    for _ in range(3):
        player.click(*again.box[:2])
        player.wait(gap)
        player.key("space")
        player.wait(gap)
    assert (player.scene, again.label in player.texts) == ("ResultScene", False)
    assert "Stop firing to choose" in player.texts
    player.wait(1)
    player.choose(again.label)
    assert player.game is not game


@pytest.mark.parametrize("path", catalog.shipped("classic"), ids=lambda path: path.stem)
def test_the_panel_leaves_the_frog_and_the_snakes_head_in_view(player, path):
    game = player.play(path)
    while not game.outcome:
        game.step([])
    to_the_result(player)
    box, head = player.app.stack.top.box, game.balls[-1]
    assert not covers(box, game.frog.x, game.frog.y, 60)
    assert not covers(box, head.x, head.y, game.level.ball_size / 2)
    assert 0 <= box.y - box.height / 2 < box.y + box.height / 2 <= 720


@pytest.mark.parametrize("name", ["Return", "Down", "x"])
def test_in_classic_any_key_leaves_the_result(player, tmp_path, name):
    player.play(write_level(tmp_path, SOON_OVER["classic"]))
    to_the_result(player)
    player.key(name)
    player.wait(0.45)
    assert player.scene == "MenuScene"


def test_a_target_is_shown_celebrated_kept_and_leads_to_the_next_level(player, tmp_path):
    fields = classic_fields("GYBRR", shots="R", tick=1, targets=[300, 700, 900])
    path, played_next = write_level(tmp_path, fields), []
    game = player.play(path, play_next=lambda: played_next.append(True))
    assert "next 300" in player.texts
    click_on(player, 4)
    player.wait_for(lambda: game.score)
    assert ("next 700" in player.texts, "star" in player.heard) == (True, True)
    assert player.app.storage.stars(key_of(path)) == 1
    assert {"Time", "Pops", "3 balls", "100%", "700", "Play again"} <= to_the_result(player)
    player.choose("Next level")
    assert played_next


@pytest.mark.parametrize(
    ("record", "line"), [(0, "Top score: 1410"), (50, "New top score!"), (9000, "Top score: 9000")]
)
def test_a_new_top_score_is_one_that_beat_another(player, tmp_path, record, line):
    path = write_level(tmp_path, adventure_fields("____RR", shots="R"))
    player.app.storage.offer("adventure", key_of(path), record)
    player.play(path)
    click_on(player, 0)
    assert line in to_the_result(player)


def test_the_last_life_accounts_for_the_points_of_the_lost_ones(player, tmp_path):
    player.play(write_level(tmp_path, adventure_fields("_" * 20 + "RB", speed=12)))
    for points in (120, 200):
        player.game.score = points
        player.wait_for(lambda: player.scene == "LifeLostScene")
        assert f"This attempt's {points} points are lost" in player.texts
        player.wait_for(lambda: player.scene == "PlayScene")
    player.game.score = 70
    assert {"320 more were lost with earlier lives", "70"} <= to_the_result(player)


@pytest.mark.parametrize(("duration", "praised"), [(3, True), (20, False)])
def test_sitting_out_a_round_of_snack_dash_is_not_praised(player, tmp_path, duration, praised):
    player.play(write_level(tmp_path, SOON_OVER["dash"] | {"duration": duration}))
    player.key("space")
    texts = to_the_result(player)
    assert ("You lasted the whole round" in texts) == praised
    assert {"1 snack", "0 jars"} <= texts


def test_a_click_while_the_board_is_frozen_after_a_pause_is_dropped(player, tmp_path):
    game = player.play(write_level(tmp_path, SOON_OVER["dash"]))
    player.key("p", "p")
    player.click(300, 300)
    player.wait(2)
    assert not game.started
    player.click(300, 300)
    player.wait(0.1)
    assert game.started


def test_the_snake_waits_for_the_hint_on_the_first_attempt_only(player, tmp_path):
    game = player.play(
        write_level(tmp_path, classic_fields("GYB", hint="Read this before you start to play."))
    )
    player.wait(2.5)
    assert (len(game.balls), "Ready" in player.texts) == (3, True)
    player.key("p")
    player.choose("Restart")
    player.wait(2.5)
    assert len(player.game.balls) == 4


def test_a_variant_has_its_own_title_and_not_the_levels_hint(player):
    from frog.screens.play.request import PlayRequest

    path = catalog.first_level("adventure")
    level = replace(load_level(path), variant="endless")
    player.app.flow.play(PlayRequest(path, level))
    player.wait(1)
    assert "Endless 1-1" in player.texts
    assert not any("goal" in text for text in player.texts)


@pytest.mark.parametrize("length", [250, 420, 1000])
def test_a_long_hint_in_snack_dash_lies_on_the_lawn(player, tmp_path, length):
    player.play(write_level(tmp_path, SOON_OVER["dash"] | {"hint": ("Mind the cats. " * 70)[:length]}))
    boxes = player.app.stack.top._view.signs.boxes
    assert len(boxes) == 2
    assert all(box.y - box.height / 2 >= 64 for box in boxes)
