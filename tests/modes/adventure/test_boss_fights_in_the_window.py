import numpy as np
import pytest

from frog.modes.adventure.features.boss.attacks import ATTACKS
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.file import BOSSES
from frog.rolling.features.powerups.laser import Laser
from frog.rolling.features.powerups.marks import Marks
from frog.system.paths import RESOURCES
from tests.scenario import write_level

LAIR, FROG = (640, 150), (640, 600)


def fight(player, tmp_path, attacks=(), hearts=2, **fields):
    """A heron that stays put, with a short chain that stands well out of the way."""
    track = {"points": [[20, 360], [1260, 360]], "opening": "RGBYRG"}
    boss = {"kind": "heron", "path": [LAIR], "hearts": hearts, "attacks": attacks}
    level = {"mode": "adventure", "frog": FROG, "speed": 0, "tracks": [track], "boss": boss, **fields}
    game = player.play(write_level(tmp_path, level), seed=1)
    player.wait_for(lambda: game.boss.is_ready)
    return game


def strike(player, game):
    left = game.boss.hits_left
    player.click(*LAIR)
    player.wait_for(lambda: game.boss.hits_left < left)


def red_in_the_gauge(player):
    red, green, _ = np.asarray(player.picture().crop((596, 28, 776, 60))).astype(int).T
    return np.count_nonzero((red > 190) & (green < 90))


def all_have_files(cues):
    return all((RESOURCES / "sound" / f"{cue}.ogg").exists() for cue in cues)


@pytest.mark.parametrize("hearts", [1, 12])
def test_the_hud_names_the_boss_and_its_hearts_wear_down(player, tmp_path, hearts):
    game = fight(player, tmp_path, hearts=hearts)
    assert "Old Stilts" in player.texts
    assert not any("to go" in text for text in player.texts)
    whole = red_in_the_gauge(player)
    game.boss.hits_left -= 2
    assert 0 < red_in_the_gauge(player) < whole - 80


def test_a_fight_from_the_entrance_to_the_last_ball_bursting(player, tmp_path):
    game = fight(player, tmp_path)
    game.boss.hits_left = 5
    strike(player, game)
    player.wait(1.1)
    assert red_in_the_gauge(player) == 0  # Silver, while it recovers.
    player.wait_for(lambda: "Old Stilts is furious!" in player.texts, 3)
    player.wait_for(lambda: game.boss.is_ready)
    game.boss.hits_left, last = 1, game.balls[1]
    strike(player, game)
    assert (game.balls, player.ball_drawn_at(last.x, last.y, 44)) == ((), last.color)
    assert {"heron-enters", "boss-heart", "heron-hurt", "boss-rage", "heron-beaten"} <= set(player.heard)
    assert all_have_files(player.heard)


def test_each_attack_is_heard_and_drawn_where_it_can_be_shot(player, tmp_path):
    game = fight(player, tmp_path, attacks=list(ATTACKS))
    feature = game.feature(BossFeature)
    for name in ATTACKS:
        game.boss._rest = 0
        player.wait_for(lambda: feature.thrown and feature.thrown[0].progress > 0.3)
        x, y = map(round, feature.thrown[0].at)
        around = x - 24, y - 24, x + 24, y + 24
        lit = np.asarray(player.picture().crop(around)).mean()
        player.wait_for(lambda: not feature.thrown)
        player.wait(0.7)
        assert lit > np.asarray(player.picture().crop(around)).mean() + 20
        landing = "stone-thud" if name == "stones" else f"boss-{name}"
        heard = [cue for cue in player.heard if cue != "clack"]
        assert heard[-3:] == [f"boss-{name}-tell", "boss-throw", landing]
    assert all_have_files(player.heard)


def test_a_fight_with_few_balls_still_says_how_many_are_left(player, tmp_path):
    fight(player, tmp_path, shot_limit=9)
    assert {"Old Stilts", "9 balls left"} <= set(player.texts)


def test_the_result_waits_for_the_defeat_and_stands_beside_the_boss(player, tmp_path):
    game = fight(player, tmp_path)
    game.boss.hits_left = 1
    strike(player, game)
    player.wait(3)
    assert player.scene == "PlayScene"
    player.wait_for(lambda: player.scene == "ResultScene")
    assert not any(player.app.stack.top.box.contains(LAIR[0] + side, LAIR[1]) for side in (-130, 0, 130))


def test_the_lasers_sight_ends_at_the_boss(player, tmp_path):
    game = fight(player, tmp_path, boss={"kind": "idol", "path": [[640, 250]]}, powerups=["laser"])
    player.point(*LAIR)
    player.wait(0.2)
    before = np.asarray(player.picture()).astype(int)
    game.feature(Laser).shots = 1
    player.stir()
    changed = np.abs(np.asarray(player.picture()) - before).sum(axis=2)[:, 640] > 40
    assert (changed[400:440].all(), changed[80:130].any()) == (True, False)


@pytest.mark.parametrize("kind", BOSSES)
def test_each_kind_is_drawn_and_heard_from_its_entrance_to_its_defeat(player, tmp_path, kind):
    from frog.modes.adventure.view.features.boss.figure import figure_class

    game = fight(player, tmp_path, boss={"kind": kind, "path": [LAIR], "hearts": 1})
    game.boss.hits_left, game.boss._rest, game.boss.open_for = 1, 0, 600
    player.wait(0.2)  # It is winding up, which brings a pike to the surface and opens a bat's wings.
    player.draw()
    game.feature(Laser).shots = 1
    strike(player, game)
    for _ in range(5):
        player.wait(0.5)
        assert figure_class(kind).name in player.texts
    assert game.outcome == "won"
    assert {f"{kind}-enters", f"{kind}-hurt", f"{kind}-beaten"} <= set(player.heard)
    assert all_have_files(player.heard)


def test_a_power_up_goes_with_its_ball_when_the_boss_is_beaten(player, tmp_path):
    game = fight(player, tmp_path)
    x = game.balls[-1].x
    game.feature(Marks).mark(game.chains[0].segments[0].head, "bomb")
    game.boss.hits_left = 1
    strike(player, game)
    player.wait(3.6)
    left = np.asarray(player.picture().crop((x - 40, 290, x + 40, 430)))
    game.feature(Marks).marked.clear()
    assert np.array_equal(left, player.picture().crop((x - 40, 290, x + 40, 430)))
