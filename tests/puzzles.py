"""Small random puzzles with every mechanic, and two ways to play them."""

import math
from collections import defaultdict, deque
from random import Random

from frog import Aim, Fire, Hop, Lick, Swap, new_game
from frog.modes import mode_of
from frog.modes.adventure.solver.moves import come_to_rest, copy_of
from tests.scenario import adventure_fields

FAR_TRACK = [[1250, 300], [150, 300]]
LAYOUTS = (
    {},
    {"pads": [[900, 560]]},
    {"rail": [[100, 620], [900, 620]]},
    {"walls": [[[200, 450], [480, 450]], [[900, 400], [900, 700]]], "bumpers": [[120, 520, 40]]},
)


def random_puzzle(seed, balls=5, shots=3):
    random = Random(seed)
    colors = "RBG"[: random.choice((1, 2, 2, 3))]
    specials = random.sample(["#", "*", "_", "__", f"({colors[0]})"], random.choice((0, 1, 2)))

    def opening(length):
        signs = [*colors * 3, *specials]
        return (
            "_" * random.randint(0, 9) + random.choice(colors) + "".join(random.choices(signs, k=length - 1))
        )

    count = random.randint(1, shots)
    fields = adventure_fields(
        opening(random.randint(2, balls)),
        tunnels=[[0.25, 0.33]] * (random.random() < 0.25),
        shots="".join(random.choices(colors * 4 + "*", k=count)),
        shot_limit=count,
        tongue=random.random() < 0.3,
        **random.choice(LAYOUTS),
    )
    if random.random() < 0.25:
        fields["tracks"].append({"points": FAR_TRACK, "opening": "_" * 10 + opening(2)})
    return fields


def answer_to(level):
    """With no clock, so that a busy machine gets the same one."""
    return deque(mode_of(level).solver(level), maxlen=1).pop()


def replay(level, commands):
    """The game after some (step, command) pairs, once it is over or long enough has passed."""
    game, by_step = new_game(level, seed=1), defaultdict(list)
    for step, command in commands:
        by_step[step].append(command)
    for step in range(max(by_step, default=0) + 2400):
        if not game.outcome:
            game.step(by_step[step])
    return game


def fewest_by_chance(level, tries, seed, hurried=False):
    """The fewest shots of any win in so many games of random moves. Hurried moves don't wait."""
    random, start, wins = Random(seed), new_game(level, seed=1), []
    if not hurried:
        list(come_to_rest(start, 1))
    for _ in range(tries):
        game, shots = copy_of(start), 0
        for _ in range(level.shot_limit + 4):
            if game.outcome or game.doomed:
                break
            if level.features["pads"]:
                game.step([Hop(random.randrange(2))])
                list(come_to_rest(game))
            act = Lick() if game.licks and random.random() < 0.3 else Fire()
            events = game.step([*[Swap()] * random.randrange(2), _random_aim(game, random), act])
            for _ in range(random.randrange(25, 60) if hurried else 0):
                events += game.step()
            shots += any(event.kind == "fired" for event in events)
            if not hurried:
                list(come_to_rest(game, 30))
        list(come_to_rest(game))
        wins += [shots] * (game.outcome == "won")
    return min(wins, default=None)


def _random_aim(game, random):
    if game.balls and random.random() < 0.8:
        ball = random.choice(game.balls)
        return Aim(ball.x + random.uniform(-44, 44), ball.y + random.uniform(-20, 20))
    angle = random.uniform(0, math.tau)
    return Aim(game.frog.x + 400 * math.cos(angle), game.frog.y + 400 * math.sin(angle))
