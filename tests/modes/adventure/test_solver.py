import pytest

from frog import new_game
from frog.modes.adventure.solver import is_plainly_impossible
from frog.modes.adventure.solver.greedy import ever_shorter_ways
from frog.modes.adventure.solver.moves import MoveFinder
from frog.modes.adventure.solver.position import Position
from frog.modes.adventure.solver.search import Search
from frog.tools.solving import solve, verdict
from tests.puzzles import FAR_TRACK, answer_to, fewest_by_chance, random_puzzle, replay
from tests.scenario import HAIRPIN, adventure_fields, classic_fields, level, play_at

SCREEN = [[[150, 330], [620, 330]]]  # Between the frog and the first twelve balls.


def puzzle(opening, shots, **fields):
    return level(**adventure_fields("_____" + opening, shots=shots, **{"shot_limit": len(shots), **fields}))


def events_of(level, answer):
    game, last = new_game(level, seed=1), answer.commands[-1][0]
    steps = ([command for at, command in answer.commands if at == step] for step in range(last + 900))
    return [event for commands in steps for event in game.step(commands)]


@pytest.mark.parametrize(
    ("opening", "shots", "fields", "fewest", "needs"),
    [
        ("RR", "BR", {}, 1, "swapped"),
        ("RR", "BGR", {}, 2, "missed"),
        ("RRBBBBRR", "GB", {}, 1, "joined"),
        ("RRYYRRBBRR", "YB", {}, 2, "joined"),  # The blue must first split a pair of reds.
        ("G#RR#GG", "R", {}, 1, "joined"),
        ("GGR*G", "R", {}, 1, "joined"),
        ("RRBB", "*", {}, 1, "popped"),
        ("R*GG*B", "G*", {}, None, ""),
        ("RRB*", "*", {}, 1, "popped"),
        ("R**B", "*", {}, 1, "popped"),
        ("(R)R", "RRR", {}, 3, "thawed"),
        ("(R)R", "RR", {}, None, ""),
        ("RR#R", "B", {}, None, ""),
        ("RRBR", "G", {"tongue": True}, 0, "plucked"),
        ("BRRB", "R", {"tongue": True}, None, ""),
        ("BBRRYYB", "RY", {"tunnels": [[0.19, 0.3]]}, 2, "joined"),
        ("RR", "R", {"tunnels": [[0.15, 0.35]]}, None, ""),
        ("RR", "R", {"walls": SCREEN}, None, ""),
        ("RR", "R", {"walls": SCREEN, "pads": [[1000, 300]]}, 1, "hopped"),
        ("RR", "R", {"walls": [*SCREEN, [[1000, 200], [1000, 700]]]}, 1, "rebounded"),
        ("RR", "R", {"rail": [[100, 620], [900, 620]], "frog": [800, 620]}, 1, "slid"),
        ("____________RR", "R", {"rail": [[100, 620], [400, 620]]}, None, ""),
    ],
)
def test_it_uses_each_mechanic(opening, shots, fields, fewest, needs):
    level = puzzle(opening, shots, **fields)
    answer = answer_to(level)
    assert (answer.solvable, answer.shots) == (fewest is not None, fewest)
    if answer.solvable:
        assert {needs, "ended"} <= {event.kind for event in events_of(level, answer)}
        assert replay(level, answer.commands).outcome == "won"


def test_it_shoots_through_a_gap_at_another_track():
    fields = adventure_fields("_______RR", shots="RBG", shot_limit=3, walls=[[[100, 420], [300, 420]]])
    fields["tracks"].append({"points": FAR_TRACK, "opening": "_" * 15 + "BB____GG"})
    answer = answer_to(both := level(**fields))
    assert (answer.shots, replay(both, answer.commands).outcome) == (3, "won")


@pytest.mark.parametrize("seed", range(40))
def test_random_play_never_beats_it(seed):
    small = level(**random_puzzle(seed, balls=4, shots=2))
    answer, lucky = answer_to(small), fewest_by_chance(small, tries=8, seed=seed)
    assert answer.solvable is not None
    assert not answer.solvable or replay(small, answer.commands).outcome == "won"
    assert lucky is None or (answer.solvable and answer.shots <= lucky)


def test_it_goes_on_from_a_game_in_play_and_leaves_that_alone():
    game = new_game(puzzle("RRBB", "RB"))
    play_at(game, 0)
    before, search = (game.steps, game.balls), Search(game)
    list(search.run())
    assert (search.way.shots, (game.steps, game.balls)) == (1, before)


@pytest.mark.parametrize(
    ("fields", "doubt"),
    [({"speed": 1}, "rolls"), ({"shots": ""}, "at random"), ({"powerups": ["bomb"]}, "power-ups")],
)
def test_with_luck_or_timing_it_finds_a_win_but_is_sure_of_nothing(fields, doubt):
    easy = level(**adventure_fields("_____RR", **{"shots": "R", "shot_limit": 1, **fields}))
    answer = answer_to(easy)
    assert (doubt in verdict(answer), replay(easy, answer.commands).outcome) == (True, "won")
    walled = {"shots": "R", "shot_limit": 1, "walls": [[[0, 330], [1280, 330]]], **fields}
    answer = answer_to(level(**adventure_fields("_____RR", **walled)))
    assert (answer.solvable, doubt in verdict(answer)) == (None, True)


def test_the_greedy_search_finds_a_win():
    big = puzzle("RRGBBYGGRYYB", "GYRB" * 6)
    way = next(filter(None, ever_shorter_ways(Position(new_game(big, seed=1)), MoveFinder())))
    assert replay(big, way.script).outcome == "won"


def test_out_of_time_it_gives_up():
    endless = level(**adventure_fields("RGBY" * 12, points=HAIRPIN))
    assert verdict(solve(endless, seconds=0)) == "gave up: out of time"


@pytest.mark.parametrize("fields", [classic_fields(), adventure_fields(goal=100, speed=1)])
def test_other_levels_are_not_puzzles(fields):
    assert verdict(solve(level(**fields))).startswith("not a puzzle")


@pytest.mark.parametrize(
    ("opening", "shots", "fields", "warns"),
    [
        ("GBRRYG", "R", {}, True),
        ("RRBBRB", "RB", {}, True),
        ("RGB", "", {"shot_limit": 5}, True),
        ("RGB", "", {"shot_limit": 6}, False),
        ("RGB", "R", {"shot_limit": None}, False),
        ("RGB", "R", {"powerups": ["bomb"]}, False),
        ("RR_R", "B", {}, False),
    ],
)
def test_plainly_impossible(opening, shots, fields, warns):
    assert is_plainly_impossible(puzzle(opening, shots, **fields)) == warns


@pytest.mark.parametrize(
    ("par", "hints", "stars"), [(2, 0, 3), (1, 0, 2), (0, 0, 1), (None, 0, 3), (2, 1, 2), (1, 5, 1)]
)
def test_stars_count_shots_however_near_the_hole(par, hints, stars):
    game = new_game(puzzle("_" * 14 + "RRBB", "RB"))
    game.objective.par_shots, game.objective.hints = par, hints
    play_at(game, 0)
    play_at(game, 0)
    assert (game.outcome, game.stars) == ("won", stars)
