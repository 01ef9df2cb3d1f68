"""Two straight tracks, one above the frogs and one below. Chains are written entrance first."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frog import STEPS_PER_SECOND, Aim, Fire, Hop, Lick, load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import BOT_SKILLS
from frog.core.game import Hold, for_player
from frog.modes import new_bot
from frog.modes.saved import can_be_saved
from tests.invariants import RoundWatcher
from tests.mixes import random_input
from tests.scenario import aim_to_touch, chain, level, of_kind, run, run_until

BOARDS = catalog.shipped("versus")


def board(first=None, second=None, **fields):
    tracks = [
        {"points": [[20, y], [1200, y]], "smooth": False, "opening": opening}
        for y, opening in ((100, first), (680, second))
    ]
    usual = {"mode": "versus", "frogs": [[400, 300], [400, 480]], "speed": 0.1, "powerups": []}
    return level(**usual | {"tracks": tracks} | fields)


def versus(first=None, second=None, seed=1, **fields):
    return new_game(board(first, second, **fields), seed=seed)


def shot(game, player, ball):
    side = game.players[player]
    return for_player(player, [aim_to_touch(side, side.balls[ball], 1), Fire()])


def play_at(game, player, ball):
    side = game.players[player]
    events = game.step(shot(game, player, ball))
    return events + run_until(game, lambda: not side.shots.flying and side.chain.is_settled)


def counts(events, kind):
    return [(event.player, event.count) for event in of_kind(events, kind)]


def test_each_frog_obeys_its_own_player_and_the_game_is_seen_as_the_first():
    game = versus("GYBRRB", "GYBRRB", shots="RG")
    events = play_at(game, 1, 3)
    assert [(event.kind, event.player) for event in events if event.kind in ("fired", "popped")] == [
        ("fired", 1),
        ("popped", 1),
    ]
    assert [(side.score, side.loaded) for side in game.players] == [(0, "red"), (30, "green")]
    assert (game.score, game.loaded, game.frog.y, game.players[1].frog.y) == (0, "red", 300, 480)
    assert {ball.track for ball in game.balls} == {0, 1}


def test_a_third_player_is_refused_before_anything_moves():
    game = versus()
    with pytest.raises(ValueError, match="players 0 to 1, not 2"):
        game.step([Fire(), Fire(player=2)])
    assert (game.steps, game.players[0].fired) == (0, 0)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(
    ("opening", "ball", "sent"),
    [
        ("GYBRRYG", 3, []),
        ("GYBRRRYG", 3, []),
        ("GYBRRRRYG", 3, [1]),
        ("GYBRRRRRRYG", 3, [3]),
        ("GYB" + "R" * 14 + "YG", 8, [5]),
        ("GYBBRRBG", 4, [1]),
        ("GYYBBRRBYG", 5, [1, 2]),
    ],
)
def test_a_combo_or_a_pop_of_five_sends_stones(player, opening, ball, sent):
    game = versus(opening, opening, shots="R")
    assert counts(play_at(game, player, ball), "stones_sent") == [(player, count) for count in sent]
    assert game.players[player].incoming == 0


def test_a_gap_shot_sends_a_stone():
    hairpins = [[[20, y], [700, y], [700, back], [20, back]] for y, back in ((190, 100), (590, 680))]
    opening = "GYBGYB" + "_" * 9 + "GYBGYBGYBGYBGYRRBGY"
    tracks = [{"points": points, "smooth": False, "opening": opening} for points in hairpins]
    game = versus(tracks=tracks, shots="R")
    red = next(index for index, ball in enumerate(game.players[0].balls) if ball.color == "red")
    events = play_at(game, 0, red)
    assert of_kind(events, "gap_passed")
    assert counts(events, "stones_sent") == [(0, 1)]


def test_stones_wait_two_seconds_and_then_each_shoves_the_chain_on_by_one():
    game, calm = (versus("GYBRRRRRRYG", "GYBGYB", shots="R") for _ in range(2))
    game.step(shot(game, 0, 3))
    run_until(game, lambda: game.players[1].incoming)
    assert not of_kind(run(game, 2 * STEPS_PER_SECOND - 1), "stones_arrived")
    assert (game.players[1].incoming, "#" in chain(game.players[1], 1)) == (3, False)
    assert counts(run(game, STEPS_PER_SECOND), "stones_arrived") == [(1, 3)]
    assert "###" in chain(game.players[1], 1)
    assert "#" not in chain(game.players[0], 0)
    run(calm, game.steps)
    assert calm.players[1].room_left - game.players[1].room_left == pytest.approx(3)


@pytest.mark.parametrize(
    ("answer", "cancelled", "waiting"), [("RRRR", 1, [0, 2]), ("RRRRRR", 3, [0, 0]), ("RRRRRRR", 3, [1, 0])]
)
def test_a_pop_cancels_the_stones_that_wait_and_sends_the_rest(answer, cancelled, waiting):
    game = versus("GYBRRRRRRYG", f"GYB{answer}YG", shots="R")
    play_at(game, 0, 3)
    assert counts(play_at(game, 1, 3), "stones_cancelled") == [(1, cancelled)]
    assert [side.incoming for side in game.players] == waiting


def test_two_attacks_in_one_step_cross_and_neither_cancels_the_other():
    game = versus("GYBRRRRRRYG", "GYBRRRRRRYG", shots="R")
    game.step(shot(game, 0, 3) + shot(game, 1, 3))
    run_until(game, lambda: any(side.incoming for side in game.players))
    assert [side.incoming for side in game.players] == [3, 3]


def test_both_get_the_same_balls_in_the_same_order_however_they_play():
    game = versus(speed=1, specials={"wild": 0.05, "ice": 0.1})
    pilots = [new_bot(game, BOT_SKILLS[name], 1, player) for player, name in enumerate(("expert", "novice"))]
    came, held = [{}, {}], [{}, {}]
    for _ in range(20 * STEPS_PER_SECOND):
        for player, side in enumerate(game.players):
            for ball in reversed(list(side.chain)):
                if ball.distance < 0 and ball.color != "stone":
                    came[player].setdefault(ball, (ball.color, ball.frozen))
            held[player] |= {id(each): each for each in side.hand._held}
        game.step([command for pilot in pilots for command in pilot()])
    for first, second in (came, [{key: each.color for key, each in hand.items()} for hand in held]):
        shared = min(len(first), len(second))
        assert shared > 10
        assert list(first.values())[:shared] == list(second.values())[:shared]


def test_a_shot_falls_at_the_line_between_the_sides():
    game = versus("GYBGYBGYBGYBGYB", "GYBGYBGYBGYBGYB")
    events = game.step([Aim(400, 100, player=1), Fire(player=1)]) + run(game, 120)
    assert [(event.player, round(event.x), round(event.y)) for event in of_kind(events, "missed")] == [
        (1, 400, 390)
    ]


def test_where_no_line_parts_the_tracks_a_shot_flies_over_the_rivals_balls():
    game = versus("GYBGYBGYBGYBGYB", "GYBGYBGYBGYBGYB", frogs=[[400, 390], [800, 390]])
    events = game.step([Aim(400, 680), Fire()]) + run(game, 120)
    assert not of_kind(events, "landed")
    assert of_kind(events, "missed")[0].y > 720


def test_pads_belong_to_the_nearer_frog():
    game = versus(pads=[[800, 480], [800, 300]])
    game.step([Hop(1, player=1), Hop(2)])
    run(game, 60)
    assert [(side.frog.x, side.frog.y) for side in game.players] == [(400, 300), (800, 480)]


def test_in_the_countdown_the_frogs_only_aim_and_the_clock_stands():
    game = versus("GYB", "GYB", speed=2, tongue=True)
    events = game.step([Hold(3), Aim(900, 300), Fire(), Lick(player=1)]) + run(game, 3 * STEPS_PER_SECOND - 1)
    assert [(event.kind, event.number) for event in events] == [("counted", number) for number in (3, 2, 1)]
    assert (game.steps, game.frog.angle) == (0, 0)
    assert game.players[0].chain.front < 3
    assert [event.kind for event in game.step([Fire()])] == ["counted", "fired"]


@pytest.mark.parametrize(("loser", "outcome"), [(0, "lost"), (1, "won")])
def test_the_first_chain_in_its_hole_loses(loser, outcome):
    openings = ["GYB" * 10, "GYB" * 8]
    game = versus(*(openings[::-1] if loser else openings), speed=3)
    run_until(game, lambda: game.decision)
    standing, _ = game.players[1 - loser].balls, game.step([Fire(player=1 - loser)])
    assert game.winner is game.outcome is None
    events = run_until(game, lambda: game.outcome)
    assert (game.winner, game.outcome, len(of_kind(events, "ended"))) == (1 - loser, outcome, 1)
    assert (game.players[loser].balls, game.players[1 - loser].balls) == ((), standing)
    assert run(game, 10) == []


def test_both_chains_in_at_one_step_is_a_draw():
    game = versus("GYB" * 10, "GYB" * 10, speed=3)
    events = run_until(game, lambda: game.outcome)
    assert (game.winner, game.outcome) == (None, "lost")
    assert [event.player for event in of_kind(events, "doomed")] == [0, 1]


def test_the_chains_speed_up_and_a_handicap_slows_only_its_own():
    game = new_game(replace(board("GYB", "GYB", speed=0.2), handicaps=(0, 2)), seed=1)

    def speeds():
        before = [side.room_left for side in game.players]
        run(game, STEPS_PER_SECOND)
        return [was - side.room_left for was, side in zip(before, game.players, strict=True)]

    run(game, 2 * STEPS_PER_SECOND)
    early = speeds()
    assert len(of_kind(run(game, 20 * STEPS_PER_SECOND), "hardened")) == 1
    assert early[1] < early[0] == pytest.approx(0.2, rel=0.01)
    assert all(late > 1.15 * was for late, was in zip(speeds(), early, strict=True))


def test_a_round_is_not_kept():
    assert not can_be_saved(new_game(load_level(BOARDS[0])))


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.sampled_from(BOARDS), st.integers(0, 10**6))
def test_random_play_keeps_the_invariants_whichever_player_is_heard_first(path, seed):
    played = replace(load_level(path), speed=3)
    game, twin, commands = new_game(played, seed), new_game(played, seed), random_input(Random(seed), 2)
    watcher = RoundWatcher(game)
    while not game.outcome and game.steps < 8 * STEPS_PER_SECOND:
        given_now = commands()
        assert watcher.step(given_now) == twin.step(sorted(given_now, key=lambda each: -each.player))
