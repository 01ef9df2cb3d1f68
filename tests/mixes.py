"""Random levels that mix every mechanic, and random play on them."""

import math
from contextlib import suppress
from dataclasses import replace

from frog import Aim, Fire, Hop, LevelError, Lick, Swap
from frog.modes.adventure.features.boss.attacks import ATTACKS
from frog.modes.adventure.features.boss.file import BOSSES
from frog.rolling.features.powerups.marks import Marks
from frog.rolling.features.tongue import Tongue
from tests.scenario import POWER_UPS, level

_BALLS = [*"RRYYB#*", "(R)", "(Y)"]
_ONLY_ADVENTURE = "frog", "goal", "rail", "boss", "shot_limit"


def mixed_level(random, one_hole=False):
    """An Adventure level."""
    return first_sound(lambda: mixed_fields(random, one_hole))


def first_sound(draw):
    """Fields that are refused, as for a wall over the frog, are drawn again."""
    for _ in range(1000):
        with suppress(LevelError):
            return level(**draw())
    return level(**draw())


def mixed_fields(random, one_hole=False):
    def spots(least, most):
        return [[random.randint(0, 1280), random.randint(0, 720)] for _ in range(random.randint(least, most))]

    def sometimes(**fields):
        return {name: value for name, value in fields.items() if random.random() < 0.5}

    has_waves = random.random() < 0.3
    boss = {"kind": random.choice(list(BOSSES)), "path": spots(1, 4), "hearts": random.randint(1, 3)}
    fields = {
        "mode": "adventure",
        "frog": [640, 360],
        "tracks": [_track(random, has_waves) for _ in range(random.randint(1, 3))],
        "ball_size": random.choice([30, 44, 56]),
        "speed": random.choice([1.5, 4]),
        "goal": random.choice([0, 600, 5000]),
        "powerups": POWER_UPS,
        "coins": [[640, 20]],
        "tongue": random.random() < 0.7,
        **random.choice([{}, {"pads": spots(1, 4)}, {"rail": [[400, random.randint(250, 470)], [880, 360]]}]),
        **random.choice([{}, {"boss": boss | sometimes(attacks=random.sample(list(ATTACKS), 3))}]),
        **random.choice([{}, {}, {}, {"shot_limit": random.randint(1, 30)}]),
        **sometimes(
            palette=random.choice(["RYB", "RY", "BPWC"]),
            specials=sometimes(stone=0.15, wild=0.1, ice=0.2),
            walls=[spots(2, 3) for _ in range(random.randint(1, 2))],
            bumpers=[[*at, random.randint(8, 70)] for at in spots(1, 3)],
            shots="*R*Y",
        ),
    }
    for track in fields["tracks"] * one_hole:
        track["points"][-1] = fields["tracks"][0]["points"][-1]
    return fields


def versus_fields(random):
    """A mix with what Versus has of it, and a track for each frog: on its own half, or round them both."""
    fields = {name: value for name, value in mixed_fields(random).items() if name not in _ONLY_ADVENTURE}
    tracks, is_divided = [_track(random, has_waves=False) for _ in range(2)], random.random() < 0.5
    for player, track in enumerate(tracks):
        del track["waves"]
        if is_divided:
            track["points"] = [[x / 2 + 640 * player, y] for x, y in track["points"]]
    return fields | {"mode": "versus", "frogs": [[320, 360], [960, 360]], "tracks": tracks}


def classic_fields(random):
    track = _track(random, has_waves=False)
    return {
        "mode": "classic",
        "frog": [640, 360],
        "tracks": [{"points": [*track["points"], [640, 360]], "tunnels": track["tunnels"]}],
        "ball_size": random.choice([44, 56, 80]),
        "colors": random.randint(2, 5),
        "tick": random.choice([0.25, 0.4]),
        "ramp": {"every": random.choice([2, 10]), "tick": 0.25},
        "miss": random.choice(["free", "step"]),
    }


def dash_fields(random):
    stages = [
        {
            "seconds_left": seconds,
            "cat_every": random.choice([[0.2, 0.5], [1, 2], [3, 8]]),
            "cat_speed": random.choice([[80, 120], [200, 900]]),
            "bonus_chance": random.random(),
            "closed_lanes": random.sample(range(1, 10), random.randint(0, 9)),
        }
        for seconds in (20, 12, 6)
    ]
    return {"mode": "dash", "duration": random.choice([8, 20]), "stages": stages}


def _track(random, has_waves):
    """A wobbly arc round the frog, which may cross the others."""
    start, way, points = random.uniform(0, 6.3), random.choice([-1, 1]), []
    for index in range(random.randint(5, 10)):
        angle, reach = start + way * 0.7 * index, random.uniform(0.55, 1)
        points.append([640 + 600 * reach * math.cos(angle), 360 + 330 * reach * math.sin(angle)])
    waves = [random.choice([random.randint(1, 12), _letters(random, _BALLS)]) for _ in range(3 * has_waves)]
    return {
        "points": points,
        "opening": random.choice([None, _letters(random, [*_BALLS, "_"])]),
        "tunnels": random.choice([[], [[0.2, 0.3]]]),
        "bridges": random.choice([[], [[0.5, 0.7]]]),
        "speed": random.choice([None, None, 0.8, 3]),
        "waves": waves,
    }


def _letters(random, balls):
    return "".join(random.choices(balls, k=random.randint(1, 9)))


def busy_commands(game, random):
    """Mostly at balls and as fast as the frog allows, with far more power-ups and licks than in play."""
    if not any(chain.segments for chain in game.chains) or random.random() > 0.08:
        return []
    balls = [ball for chain in game.chains for ball in chain]
    if random.random() < 0.05:
        game.feature(Marks).mark(random.choice(balls), random.choice(POWER_UPS))
    if Tongue.applies_to(game.level) and random.random() < 0.2:
        game.feature(Tongue).licks = 2
    target = (
        game.boss if game.boss and random.random() < 0.2 else random.choice(balls).seen(game.level.course)
    )
    aim = Aim(target.x + random.uniform(-20, 20), target.y + random.uniform(-20, 20))
    hop = Hop(random.randint(0, 4))
    return random.choice(
        [[aim, Fire()], [aim, Fire()], [aim, Swap(), Fire()], [Fire()], [aim, Lick()], [hop]]
    )


def random_input(random, players=1):
    """A pilot that presses anything, at one of three rates."""
    haste = random.choice([0.01, 0.05, 0.5])

    def commands():
        if random.random() > haste:
            return []
        aim = Aim(random.uniform(-100, 1380), random.uniform(-100, 820))
        chosen = random.choices(
            [aim, Fire(), Swap(), Lick(), Hop(random.randint(0, 5))], [6, 6, 2, 1, 1], k=random.randint(1, 4)
        )
        return (
            chosen if players == 1 else [replace(each, player=random.randrange(players)) for each in chosen]
        )

    return commands
