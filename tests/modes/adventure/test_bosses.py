import math

import pytest

from frog import Aim, Fire, Hop, Lick, new_game
from frog.marbles.rules.balls import COLORS
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.file import BOSSES
from frog.tools.playtest import play
from tests.scenario import adventure, chain, level, of_kind, run, run_until

LAIR = [[300, 110], [640, 110], [980, 110]]
LANE = [[20, 260], [1260, 260]]


def fight(kind, path=LAIR, opening="RGB", attacks=(), hearts=3, **fields):
    """The chain barely moves, so the boss is in the open."""
    boss = {"kind": kind, "path": path, "hearts": hearts, "attacks": attacks}
    game = adventure(opening, points=LANE, boss=boss, **{"frog": [640, 600], "speed": 0} | fields)
    run_until(game, lambda: game.boss.is_ready)
    return game


def shoot(game, x, y):
    run(game, 24)
    return game.step([Aim(x, y), Fire()]) + run_until(game, lambda: not game.shots.flying)


def strike(game):
    run_until(game, lambda: game.boss.is_in_reach)
    return shoot(game, game.boss.x, game.boss.y)


def kinds(events):
    return [event.kind for event in events if event.kind != "fired"]


def test_a_heart_takes_four_hits_and_the_last_one_wins_whatever_is_on_the_board():
    game, health = fight("heron", LAIR[1:2], hearts=2, goal=10), []
    while not game.outcome:
        assert game.emitting
        strike(game)
        health.append(game.boss.health)
    assert health == [n / 8 for n in range(7, -1, -1)]
    assert (game.outcome, game.balls, (game.boss.x, game.boss.y)) == ("won", (), (640, 110))


def test_the_chain_shields_it():
    game = fight("heron", LAIR[1:2], opening="RGBY" * 5)
    assert (kinds(strike(game)), game.boss.health) == (["landed"], 1)


def test_it_cannot_be_hit_as_it_enters_or_just_after_it_has_lost_a_heart():
    game = adventure("RGB", points=LANE, frog=[640, 600], boss={"kind": "heron", "path": LAIR[1:2]})
    assert kinds(shoot(game, 640, 110)) == ["missed"]
    for _ in range(4):
        strike(game)
    assert kinds(shoot(game, 640, 110)) == ["missed"]


def test_the_tongue_does_not_hurt_it():
    game = fight("heron", LAIR[1:2], tongue=True)
    assert "glanced" in kinds(game.step([Aim(640, 110), Lick()]) + run(game, 60))
    assert (game.boss.health, game.licks) == (1, 1)


@pytest.mark.parametrize(("hearts", "phases"), [(1, [0]), (2, [0, 2]), (3, [0, 1, 2]), (5, [0, 1, 1, 2, 2])])
def test_it_changes_as_it_weakens(hearts, phases):
    boss, seen = fight("heron", hearts=hearts).boss, []
    for _ in range(hearts):
        seen.append(boss.phase)
        boss.hits_left -= 4
    assert seen == phases


def until(game, kind):
    for _ in range(6000):
        if found := of_kind(game.step([]), kind):
            return found[0]
    raise AssertionError(f"no {kind}")


@pytest.mark.parametrize("kind", BOSSES)
def test_each_kind_warns_for_eight_tenths_of_a_second_before_each_of_its_own_attacks(kind):
    game = fight(kind, attacks=None)
    for attack in game.boss.own_attacks:
        assert until(game, "attack_shown").attack == attack
        shown = game.steps
        assert (until(game, "attack_thrown").attack, game.steps - shown) == (attack, 96)


def test_a_stun_stops_the_frog_for_a_second_and_a_half():
    game = fight("heron", attacks=["stun"])
    assert until(game, "attack_landed").has_struck
    stunned, angle = game.steps, game.frog.angle
    while not of_kind(game.step([Aim(0, 600), Fire()]), "fired"):
        assert game.frog.angle == angle
    assert (game.steps - stunned, game.frog.angle) == (180, math.pi)


def test_a_frog_that_can_move_dodges_it():
    game = fight("heron", attacks=["stun"], pads=[[200, 600]])
    until(game, "attack_shown")
    game.step([Hop(1)])
    assert (until(game, "attack_landed").has_struck, game.shooter.stunned) == (False, 0)


@pytest.mark.parametrize("attack", ["stun", "mud", "stones", "surge"])
def test_any_attack_can_be_shot_down_or_cut_short(attack):
    game = fight("heron", [[1100, 400]], attacks=[attack], frog=[640, 480])
    until(game, "attack_thrown")
    run(game, 70)
    thrown = game.feature(BossFeature).thrown[0]
    lead = [now + 18 * (now - last) for now, last in zip(thrown.at, thrown.last_at, strict=True)]
    events = game.step([Aim(*lead), Fire()]) + run(game, 200)
    assert kinds(events) == ["attack_stopped", "scored"]
    until(game, "attack_shown")
    events = game.step([Aim(1100, 400), Fire()]) + run(game, 300)
    assert kinds(events) == ["boss_hit", "scored", "attack_stopped"]


def test_mud_hides_colors_for_a_while_and_changes_none():
    game = fight("heron", opening="RGBY" * 4, attacks=["mud"])
    before = chain(game)
    until(game, "attack_landed")
    game.boss.is_due_to_attack = lambda: False
    assert 3 <= sum(ball.muddy for ball in game.balls) <= 7
    run(game, 840)
    assert (chain(game), any(ball.muddy for ball in game.balls)) == (before, False)


def test_a_stone_goes_into_the_chain_and_breaks_no_streak():
    game = fight("heron", opening="RGBY" * 4, attacks=["stones"])
    game.board.streak = 3
    until(game, "attack_landed")
    run(game, 60)
    assert (chain(game).count("#"), game.board.streak) == (1, 3)


def test_a_surge_speeds_the_chain_up_for_a_while():
    game = fight("heron", opening="RG", attacks=["surge"], speed=0.3, track={"speed": 0.4})
    until(game, "attack_landed")
    speeds = []
    for _ in range(2):
        run(game, 300)
        head = game.chains[0].segments[0].head
        speeds.append(120 * (head.distance - head.last_distance))
    assert speeds == pytest.approx([1, 0.4], abs=0.01)


def test_the_heron_walks_its_whole_path():
    game = fight("heron")
    xs = [game.boss.x for _ in range(4800) if not game.step([])]
    assert (min(xs), max(xs)) == pytest.approx((300, 980), abs=1)


@pytest.mark.parametrize("path", [LAIR, LAIR[1:2]])
def test_the_idols_shield_is_down_only_for_a_while_after_its_last_totem_breaks(path):
    game = fight("idol", path)
    for totem in game.boss.parts:
        assert kinds(strike(game)) == ["glanced"]
        shoot(game, totem.x, totem.y)
    assert "boss_hit" in kinds(strike(game))
    assert (until(game, "boss_moved").move, game.boss.is_shielded) == ("shield_flickers", False)
    assert until(game, "boss_moved").move == "shield_up"
    assert kinds(strike(game)) == ["glanced"]


def test_the_alligator_cannot_be_hit_under_water_and_comes_up_elsewhere():
    game = fight("alligator")
    assert "boss_hit" in kinds(strike(game))
    assert until(game, "boss_moved").move == "dive"
    assert kinds(shoot(game, game.boss.x, game.boss.y))[-1] == "missed"
    run_until(game, lambda: game.boss.is_in_reach)
    assert abs(game.boss.x - 640) > 130


def test_the_pike_can_be_hit_only_through_a_hole_which_freezes_over():
    game = fight("pike", LAIR[1:2])
    assert of_kind(shoot(game, 640, 110), "boss_moved")[0].move == "part_broken"
    assert "boss_hit" in kinds(shoot(game, 640, 110))
    moves = []
    while "freeze" not in moves:
        moves.append(until(game, "boss_moved").move)
    assert moves == ["dive", "surface"] * (len(moves) // 2 - 1) + ["dive", "freeze"]
    assert not game.boss.is_in_reach
    assert "boss_hit" not in kinds(shoot(game, 640, 110))


def test_the_bat_turns_a_straight_shot_but_not_a_bank_shot():
    game = fight("bat", LAIR[1:2], walls=[[[900, 300], [900, 700]]])
    assert kinds(strike(game)) == ["glanced"]
    assert "boss_hit" in kinds(shoot(game, 2 * 870 - 640, 110))


def test_only_the_salamanders_own_color_or_a_wild_ball_hurts_it():
    game = fight("salamander", LAIR[1:2], shots="RB*")
    game.boss.color = COLORS[2]
    assert [kinds(strike(game))[0] for _ in range(3)] == ["glanced", "boss_hit", "boss_hit"]
    assert [until(game, "boss_moved").move for _ in range(2)] == ["gutter", "flare"]
    assert game.boss.color in {ball.color for ball in game.balls} - {"blue"}


def test_a_second_stun_does_not_keep_a_dizzy_frog_waiting_longer():
    game = fight("heron", attacks=["stun"], hearts=2)
    game.boss.hits_left = 4  # Nearly beaten, so it throws two in a row.
    assert until(game, "attack_landed").has_struck
    assert not until(game, "attack_landed").has_struck
    assert 0 < game.shooter.stunned < 120


def test_the_heron_shies_from_a_hit_even_while_it_stands_and_peers():
    game = fight("heron")
    run_until(game, lambda: game.boss.peering)
    stood = game.boss.x
    assert "boss_hit" in kinds(strike(game))
    run(game, 84)
    assert abs(game.boss.x - stood) > 2 * game.boss.radius


def test_events_name_the_kind_of_boss_and_a_change_of_phase():
    game = adventure(
        "RGB", points=LANE, frog=[640, 600], boss={"kind": "heron", "path": LAIR[1:2], "hearts": 2}
    )
    assert [event.boss for event in of_kind(run(game, 300), "boss_entered")] == ["heron"]
    hits = [of_kind(strike(game), "boss_hit")[0] for _ in range(8)]
    assert {hit.boss for hit in hits} == {"heron"}
    assert [index for index, hit in enumerate(hits) if hit.changed_phase] == [3]


@pytest.mark.parametrize(("lair", "hurries"), [([640, 110], True), ([640, 500], False)])
def test_a_chain_that_is_cut_back_hurries_until_it_shields_the_boss_again(lair, hurries):
    track = {"points": [[20, 260], [1240, 260], [1240, 690], [40, 690]], "smooth": False}
    boss = {"kind": "heron", "path": [lair], "attacks": []}
    game = new_game(level(mode="adventure", frog=[640, 400], speed=0.5, tracks=[track], boss=boss), seed=1)
    run_until(game, lambda: game.boss.is_ready)
    game.board.clear()
    run(game, 360)
    assert (max(ball.x for ball in game.balls) > 640) == hurries
    run(game, 1200)
    head = game.chains[0].segments[0].head
    assert 120 * (head.distance - head.last_distance) < 1.5


@pytest.mark.parametrize("kind", BOSSES)
def test_a_path_along_the_edge_keeps_the_boss_on_the_board(kind):
    game = fight(kind, [[1280, 0], [1280, 720]])
    places = [(game.step([]), game.boss.x, game.boss.y)[1:] for _ in range(1200)]
    assert all(x <= 1230 and 50 <= y <= 670 for x, y in places)


@pytest.mark.parametrize(
    "path", [[[20, 90]], [[1130, 700]], [[640, 160]], [[640, 70], [640, 420], [640, 70]], [*LAIR, LAIR[0]]]
)
def test_wherever_the_idol_sits_each_totem_is_in_view_and_can_be_shot(path):
    game = fight("idol", path, opening="RG", hearts=2)
    game.boss.hits_left, game.boss.open_for = 4, 1  # Nearly beaten, so it raises all four.
    until(game, "boss_moved")
    totems = game.boss.parts
    assert all(totem.y > 100 and abs(totem.y - LANE[0][1]) > 50 for totem in totems)
    for totem in sorted(totems, key=lambda totem: math.dist((totem.x, totem.y), (640, 600))):
        shoot(game, totem.x, totem.y)
    assert (len(totems), game.boss.is_shielded) == (4, False)


def test_the_floes_beside_a_risen_pike_do_not_hide_it():
    game = fight("pike", attacks=["mud"])
    until(game, "attack_shown")
    assert "boss_hit" in kinds(shoot(game, game.boss.x + 55, game.boss.y))


def test_a_surge_is_aimed_where_the_hud_does_not_hide_it():
    track = {"points": [[200, -30], [200, 700]]}
    boss = {"kind": "heron", "path": LAIR[1:2], "attacks": ["surge"]}
    game = new_game(level(mode="adventure", frog=[640, 600], speed=0.1, tracks=[track], boss=boss), seed=1)
    assert until(game, "attack_landed").y > 80


@pytest.mark.parametrize("kind", BOSSES)
def test_each_kind_can_be_beaten_with_one_point_no_attacks_and_no_walls(kind):
    boss = {"kind": kind, "path": LAIR[1:2], "hearts": 1, "attacks": []}
    board = level(mode="adventure", frog=[640, 600], speed=0.3, tracks=[{"points": LANE}], boss=boss)
    assert play(board, "expert", seed=1).won
