"""For each achievement, by its id, a real game that earns it; or, with `short`, just fails to."""

from frog import Aim, Fire, Hop, Swap, new_game
from frog.core.game import steps
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.file import BOSSES
from frog.modes.dash.rules.lanes import LANES, Runner
from frog.rolling.features.coins import Coins
from tests.modes.adventure.test_bosses import LAIR, fight, shoot, strike, until
from tests.rolling.test_barriers import SIDE_WALL, bank_toward
from tests.scenario import (
    adventure,
    adventure_fields,
    classic,
    level,
    lick_at,
    mark,
    play_at,
    run,
    run_until,
    settle,
    shoot_at,
)


def first_win(watch, short):
    play_at(watch(adventure("RRB" if short else "RR", shots="R")), 0)


def big_match(watch, short):
    play_at(watch(adventure("R" * (7 - short) + "B", shots="R")), 3)


def coins(watch, short):
    """The third comes in another game, if it is short."""
    for count in (2, 1) if short else (3,):
        game = watch(adventure("RY", coins=[[900, 600]]))
        for _ in range(count):
            game.feature(Coins).steps_left = 1
            shoot(game, 900, 600)


def combo(watch, short):
    play_at(watch(adventure("PGGYYBBRRBY" + ("W" if short else "G"), shots="R")), 7)


def streak(watch, short):
    """A miss comes before the last, if it is short."""
    game = watch(adventure("_____RRBBY", shots="RBB"))
    game.board.streak = 8
    play_at(game, 0)
    if short:
        shoot(game, 400, 720)
    play_at(game, 0)


def two_gaps(watch, short):
    rows = "________RRB", "____G________P", "_____________P" if short else "____G________P"
    tracks = [
        {"points": [[20, y], [1120, y]], "opening": o} for y, o in zip((100, 250, 400), rows, strict=True)
    ]
    play_at(watch(adventure(tracks=tracks, shots="R")), 0)


def comeback(watch, short):
    game = watch(adventure("_" * (19 if short else 21) + "RR", shots="R", speed=0.01, frog=[900, 400]))
    play_at(game, 0)
    assert game.outcome == "won"


def no_miss(watch, short):
    game = watch(adventure("RR", shots="RR"))
    game.fired = 29
    if short:
        shoot(game, 400, 720)
    play_at(game, 0)
    assert game.outcome == "won"


def no_swap(watch, short):
    game = watch(new_game(level(**adventure_fields("_____RR", shots="RR", speed=0.01)), 1, skill="hard"))
    game.step([Swap()] * short)
    play_at(game, 0)
    assert game.outcome == "won"


def lick_power(watch, short):
    game = watch(adventure("_____GRBY", tongue=True))
    mark(game, 1, "slow")
    lick_at(game, 2 if short else 1)


def lick_combo(watch, short):
    """A shot's x3 combo does not count either."""
    lick_at(watch(adventure("___PGGRRBR" + ("Y" if short else "G"), tongue=True)), 5)
    play_at(watch(adventure("PYYBBRRBY", shots="R")), 5)


def power_ups(watch, short):
    game = watch(adventure("RRRRRB", shots="R"))
    for ball, power in enumerate(["slow", "reverse", "accuracy", "laser", "slow" if short else "paint"]):
        mark(game, ball, power)
    play_at(game, 2)


def stones(watch, short):
    game = watch(adventure("#RR##BB##YY##GG##PP" + ("W" if short else "#W"), shots="RBYGP", frog=[500, 650]))
    for _ in range(5):
        play_at(game, 1)


def ice(watch, short):
    play_at(watch(adventure("_____G(R)(R)" + ("RB" if short else "(R)B"), shots="R")), 2)


def wild(watch, short):
    play_at(watch(adventure("_____GRRB" + ("Y" if short else "BY"), shots="*")), 2)


def pads(watch, short):
    game = watch(adventure("_____RRBBYYG", shots="RBY", pads=[[200, 500], [600, 500]]))
    for pad in (0, 1, 0 if short else 2):
        game.step([Hop(pad)])
        run(game, 40)
        play_at(game, 0)
    assert len(game.balls) == 1


def rail(watch, short):
    game = watch(adventure("_____RR", shots="R", rail=[[100, 600], [1100, 600]], goal=10, speed=0.01, par=10))
    game.objective.emitting, game.steps = False, steps(10 if short else 5)
    game.step([Aim(game.balls[0].x, 150)])
    run(game, 120)
    game.step([Fire()])
    settle(game)
    assert game.outcome == "won"


def bank(watch, short):
    """One shot, whose combo has five pops."""
    game = watch(adventure("PPGGYYBBRRBYG" + ("W" if short else "PW"), shots="R", walls=[SIDE_WALL]))
    bank_toward(game, game.balls[8].x + 35, 188)


def waves(watch, short):
    game = watch(adventure(None, track={"waves": ["RR"]}, shots="R", speed=1, par=10, goal=100))
    run(game, 360)
    game.steps = steps(10 if short else 5)
    game.step([Aim(game.balls[1].x + 10, 150), Fire()])
    run_until(game, lambda: game.outcome == "won", most=300)


def shoot_down(watch, short):
    """The third is cut short by a hit on the boss, if it is short."""
    game = watch(fight("heron", [[1100, 400]], attacks=["stun"], frog=[640, 480]))
    for attack in range(3):
        if short and attack == 2:
            until(game, "attack_shown")
            strike(game)
            return
        until(game, "attack_thrown")
        run(game, 50)
        shoot(game, *game.feature(BossFeature).thrown[0].at)


def untouched(watch, short):
    game = watch(fight("heron", LAIR[1:2], attacks=["stun"], pads=[[300, 600]]))
    until(game, "attack_shown")
    game.step([] if short else [Hop(1)])
    until(game, "attack_landed")
    game.boss.hits_left = game.shooter.stunned = 1
    strike(game)
    assert game.outcome == "won"


def bank_boss(watch, short):
    game = watch(fight("heron", LAIR[1:2], walls=[[[900, 300], [900, 700]]], hearts=1))
    if short:
        strike(game)
    for _ in range(4 - short):
        shoot(game, 2 * (900 - 8 - 22) - game.boss.x, game.boss.y)
    assert game.outcome == "won"


def all_bosses(watch, short):
    """Every kind falls as the heron does, here. One is beaten twice, if it is short."""
    kinds = list(BOSSES)
    for kind in kinds[:-1] + (kinds[:1] if short else kinds[-1:]):
        game = watch(fight("heron", LAIR[1:2]))
        game.boss.kind, game.boss.hits_left = kind, 1
        strike(game)
        assert game.outcome == "won"


def puzzles(watch, short):
    """The last takes a hint, if it is short. To solve one again adds nothing."""
    for number in [0, *range(10)]:
        game = watch(adventure("_" * number + "RR", shots="R"))
        game.objective.hints = short and number == 9
        play_at(game, 0)


def endless(watch, short):
    game = watch(new_game(level(**adventure_fields(speed=1, goal=100)), 1, variant="endless"))
    game.steps = steps(160 if short else 180) - 1
    run(game, 2)


def ace(watch, short):
    fields = adventure_fields(
        "RRB", shots="R", speed=0.01, challenge={"target": 10, "ace": 1000 if short else 30}
    )
    play_at(watch(new_game(level(**fields), 1, variant="challenge")), 0)


def dailies(watch, short):
    """One day is won twice, and a late one has no date."""
    for setting in ({}, {"daily": "1"}, *({"daily": str(day)} for day in range(1, 8 - short))):
        play_at(watch(adventure("RR", shots="R"), **setting), 0)


def iron_frog(watch, short):
    play_at(watch(adventure("RR", shots="R"), iron_board=12 - short), 0)


def classic_combo(watch, short):
    shoot_at(watch(classic("PYYBBRRB" + ("G" if short else "Y"), shots="R")), 5)


def classic_clear(watch, short):
    shoot_at(watch(classic("RRB" if short else "RR", shots="R")), 0)


def garden(watch, duration):
    stages = [{"seconds_left": duration, "closed_lanes": list(LANES)}]
    return watch(new_game(level(mode="dash", duration=duration, stages=stages), 1))


def cross(game):
    game.step([Fire()])
    run_until(game, lambda: game.outcome or not game.frog.moving)


def last_second(watch, short):
    game = garden(watch, 10)
    cross(game)
    crossing = 10 - game.seconds_left
    run_until(game, lambda: game.seconds_left < crossing + (1.2 if short else 0.8))
    cross(game)
    assert game.crossings == 2


def jars(watch, short):
    game = garden(watch, 10)
    game.traffic = tuple(Runner("bonus", game.frog.x, 150 + 30 * jar, 1, jar) for jar in range(12 - short))
    cross(game)


def survivor(watch, short):
    game = garden(watch, 10)
    game.crossings = 54 - short
    cross(game)
    run_until(game, lambda: game.outcome)


def pop_star(watch, short):
    watch.ledger.add("balls_popped", 9994 - short)
    for _ in range(2):
        play_at(watch(adventure("RRB", shots="R")), 0)
