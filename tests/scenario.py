"""Games set up and read back as pictures. Chains are written entrance first."""

import json
import math

from frog import Aim, Fire, Lick, load_level, new_game
from frog.content.levelfile.document import Document
from frog.content.packs.ids import level_key
from frog.modes.adventure.features import FEATURES
from frog.modes.loading import level_from
from frog.rolling.features.powerups.marks import Marks
from frog.rolling.features.powerups.power_up import PowerUp

# A straight run along the top, that curls round to a frog below its middle.
HOOK = [[20, 150], [1100, 150], [1100, 500], [420, 500]]
POWER_UPS = [feature.id for feature in FEATURES if issubclass(feature, PowerUp)]


def level(**fields):
    return level_from(Document(json.dumps(fields), "test.json"))


def classic_fields(opening=None, points=HOOK, smooth=False, tunnels=(), **fields):
    track = {"points": points, "smooth": smooth, "opening": opening, "tunnels": tunnels}
    return {"mode": "classic", "frog": [330, 500], "ball_size": 60, "tracks": [track], **fields}


def classic(opening=None, seed=1, **fields):
    return new_game(level(**classic_fields(opening, **fields)), seed=seed)


def write_level(folder, fields, name="level.json"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(fields, indent=2))
    return path


def snake(game):
    return "".join(ball.color.letter for ball in game.balls)


def run(game, steps):
    return [event for _ in range(steps) for event in game.step([])]


def run_until(game, condition, most=20_000):
    events = []
    for _ in range(most):
        if condition():
            return events
        events += game.step([])
    raise AssertionError("it never happened")


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def aim_to_touch(game, ball, side):
    """The aim at which a shot meets a ball a little ahead of its middle (side 1), or behind it (-1)."""
    track = game.level.course.tracks[ball.track]
    nearest = min(track.distances[::2], key=lambda d: math.dist(track.point(d), (ball.x, ball.y)))
    heading = track.heading(nearest)
    toward_frog = math.atan2(game.frog.y - ball.y, game.frog.x - ball.x)
    face = math.copysign(1, math.sin(toward_frog - heading))
    angle = heading + face * (math.pi / 2 - side * 0.25)
    return Aim(ball.x + track.ball_size * math.cos(angle), ball.y + track.ball_size * math.sin(angle))


def click_on(player, ball):
    aim = aim_to_touch(player.game, player.game.balls[ball], 1)
    player.click(aim.x, aim.y)


def shoot_at(game, ball, side=1):
    """Fire at a Classic ball, and wait until the game runs again."""
    events = game.step([aim_to_touch(game, game.balls[ball], side), Fire()])
    return events + run_until(game, lambda: game.shot is None and game.phase.name == "RUNNING")


# A straight track along the top, 25 balls long, with the frog below it.
STRAIGHT = [[20, 150], [1120, 150]]
# Out along the top and back below it, with the frog under both.
HAIRPIN = [[20, 150], [1200, 150], [1200, 350], [20, 350]]


def adventure_fields(opening=None, points=STRAIGHT, smooth=False, tunnels=(), track=None, **fields):
    """Unless told otherwise the chain stands still, and nothing is added to it."""
    track = {
        "points": points,
        "smooth": smooth,
        "opening": opening,
        "tunnels": list(tunnels),
        **(track or {}),
    }
    still = {"speed": 0, "goal": 0, "powerups": []}
    return {"mode": "adventure", "frog": [400, 600], "tracks": [track], **still, **fields}


def adventure(opening=None, seed=1, **fields):
    return new_game(level(**adventure_fields(opening, **fields)), seed=seed)


def chain(game, track=0):
    """From the first ball to the last, with a _ for each ball that would fit in a gap."""
    picture, behind = "", None
    for ball in game.chains[track]:
        gap = 0 if behind is None else max(0, round(ball.distance - behind) - 1)
        letter = f"({ball.color.letter})" if ball.frozen else ball.color.letter
        picture, behind = picture + "_" * gap + letter, ball.distance
    return picture


def fire_at(game, ball, side=1):
    """Fire at an Adventure ball as soon as the frog can."""
    events = game.step([aim_to_touch(game, game.balls[ball], side), Fire()])
    while not of_kind(events, "fired"):
        events += game.step([])
    return events


def settle(game):
    def is_still():
        return not (game.shots.flying or game.board.is_busy) and all(c.is_settled for c in game.chains)

    return run_until(game, is_still)


def lick_at(game, ball):
    return game.step([Aim(game.balls[ball].x, game.balls[ball].y), Lick()]) + settle(game)


def mark(game, ball, power):
    game.feature(Marks).mark([each for chain in game.chains for each in chain][ball], power)


def play_at(game, ball, side=1):
    return fire_at(game, ball, side) + settle(game)


def points(events):
    return [event.points for event in of_kind(events, "scored")]


def key_of(path):
    """What the records of the level in a file are kept under."""
    return level_key(path, load_level(path)).id
