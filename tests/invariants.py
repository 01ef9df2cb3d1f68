"""What must hold after every step of a game, whatever the player does.

The soak runs this tens of millions of times, so it compares whole chains with `map` where it can.
"""

import math
from collections import Counter
from itertools import pairwise
from operator import attrgetter, sub

from frog.core.game import STEP
from frog.core.geometry import distance_to_line, on_board
from frog.modes.dash.rules.hopper import BOTTOM_BANK, TOP_BANK
from frog.modes.dash.rules.lanes import lane_y
from frog.rolling.rules.drive import roll_in_length

_LONGEST_INSERTION = 120
_LONGEST_PULL = 600
_LONGEST_FLIGHT = 4 * 1600  # Pixels: four times across the board.
_STOP_A_SHOT = "coin_taken", "boss_hit", "glanced", "boss_moved", "attack_stopped"
_TAKE_BALLS = "popped", "boss_beaten", "time_ran_out"
_CLOSEST_ON_A_STRAIGHT, _CLOSEST_ASLANT = 0.95, 0.89
_LIFT, _NOTHING = attrgetter("lift"), Counter()


def watcher_of(game):
    watchers = {
        "adventure": ChainWatcher,
        "classic": SnakeWatcher,
        "dash": DashWatcher,
        "versus": RoundWatcher,
    }
    return watchers[game.level.mode](game)


class _Row:
    """The balls on one track, as they were at one step."""

    def __init__(self, balls, track):
        self.balls, self.track = balls, track
        self.distances = distances = [ball.distance for ball in balls]
        self.spacings = list(map(sub, distances[1:], distances))
        self.lifted = {ball: ball.position(track) for ball in filter(_LIFT, balls)}
        assert math.isfinite(sum(distances)), "a ball is nowhere"
        assert not self.spacings or min(self.spacings) > 0, "balls are out of order"

    def place(self, ball):
        return self.lifted.get(ball) or self.track.point(self.distances[self.balls.index(ball)])

    def check_no_jump(self, before, longest):
        """A ball that rests on its track moves no further across the board than along it."""
        if self.balls == before.balls:
            moves = map(sub, self.distances, before.distances)
        else:
            was = dict(zip(before.balls, before.distances, strict=True))
            moves = (ball.distance - was[ball] for ball in self.balls if ball in was)
        suspects = (
            self.balls if max(map(abs, moves), default=0) >= longest else (*self.lifted, *before.lifted)
        )
        for ball in suspects:
            if ball in self.balls and ball in before.balls:
                moved = math.dist(self.place(ball), before.place(ball))
                assert moved < longest * self.track.ball_size + self._swing(ball, before), "a jump"

    def _swing(self, ball, before):
        """A landing ball keeps to its side of the track, so round a hairpin it swings wide."""
        was, now = (
            self.track.heading(row.distances[row.balls.index(ball)], window=1) for row in (before, self)
        )
        return abs(math.remainder(now - was, math.tau)) * math.hypot(*ball.landing) * ball.lift


class ScoreWatcher:
    def __init__(self, game):
        self.game, self._scored = game, 0

    def step(self, commands=()):
        events = self.game.step(commands)
        self.check(events)
        return events

    def check(self, events):
        if events:
            self._scored += sum(event.points for event in events if event.kind == "scored")
        assert self.game.score == self._scored, "points came from nowhere"


class DashWatcher(ScoreWatcher):
    def check(self, events):
        super().check(events)
        game = self.game
        assert TOP_BANK <= game.frog.y <= BOTTOM_BANK, "the frog is off the lawn"
        assert game.seconds_left > 0 or game.outcome, "the round outlasts its time"
        if closed := set(map(lane_y, game.stage.closed_lanes)):
            assert closed.isdisjoint(runner.y for runner in game.traffic), "something runs in a closed lane"


class SnakeWatcher(ScoreWatcher):
    def __init__(self, game):
        super().__init__(game)
        self._row = self._look()

    def check(self, events):
        super().check(events)
        before, self._row = self._row, self._look()
        count = len(before.balls)
        if events:
            count += sum(event.kind in ("ticked", "landed") for event in events)
            count -= sum(len(event.balls) for event in events if event.kind == "popped")
        assert len(self._row.balls) == count, "a ball is lost or doubled"
        self._row.check_no_jump(before, 0.5)

    def _look(self):
        return _Row(list(self.game.snake.balls), self.game.track)


class ChainWatcher(ScoreWatcher):
    def __init__(self, game):
        super().__init__(game)
        self._rows, self._boss, self._stood_at = self._look(), game.boss, None
        self._rolling_in = [
            roll_in_length(game.level, chain.track) / 110 if opening is None else 0
            for chain, opening in zip(game.chains, game.level.openings, strict=True)
        ]
        self._landed_at, self._pulled_since = {}, {}
        self._over_a_roof = set()
        self.in_flight = 0

    def step(self, commands=()):
        was_emitting = self.game.emitting
        events = self.game.step(commands)
        self.check(events, was_emitting)
        return events

    def check(self, events, was_emitting=True):
        super().check(events)
        before, self._rows = self._rows, self._look()
        kinds = Counter(event.kind for event in events) if events else _NOTHING
        self._check_every_ball(before, events, kinds, was_emitting)
        self._check_every_shot(events, kinds)
        self._check_the_frog_and_its_missiles()
        for chain, row, earlier in zip(self.game.chains, self._rows, before, strict=True):
            if row.balls or chain.landing:
                self._check_spacing(chain, row)
                row.check_no_jump(earlier, self._longest_move(chain))
            self._check_nothing_sticks(chain, row)

    def _look(self):
        rows = []
        for chain in self.game.chains:
            balls = []
            for segment in chain.segments:
                balls += segment.balls
            rows.append(_Row(balls, chain.track))
        return rows

    def _check_every_ball(self, before, events, kinds, was_emitting):
        gained = 0
        for row, earlier in zip(self._rows, before, strict=True):
            if row.balls != earlier.balls:
                emitted = set(row.balls).difference(earlier.balls, row.lifted)
                assert all(was_emitting and ball.distance < 1 for ball in emitted), "a ball came from nowhere"
                gained += len(row.balls) - len(earlier.balls) - len(emitted)
        if events:
            gained += kinds["swallowed"] + kinds["plucked"] - kinds["landed"]
            gained += sum(len(event.balls) for event in events if event.kind in _TAKE_BALLS)
        # When the time runs out, it may also clear away a ball that came in during that very step.
        unseen = len(before) if kinds["time_ran_out"] and was_emitting else 0
        assert 0 <= gained <= unseen, "a ball is lost or doubled"

    def _check_every_shot(self, events, kinds):
        if self.game.outcome:
            return
        flying, stopped = len([each for each in self.game.shots.flying if hasattr(each, "color")]), 0
        if events:
            self.in_flight += sum(event.kind == "fired" and bool(event.color) for event in events)
            ended = (event for event in events if event.kind in ("landed", "missed"))
            self.in_flight -= sum(getattr(event, "color", "any") not in (None, "stone") for event in ended)
            stopped = sum(kinds[kind] for kind in _STOP_A_SHOT)
        assert self.in_flight - stopped <= flying <= self.in_flight, "a shot is lost or doubled"
        self.in_flight = flying

    def _check_the_frog_and_its_missiles(self):
        game, frog, boss = self.game, self.game.frog, self._boss
        mount, place = game.shooter.mount, (frog.x, frog.y)
        if place != self._stood_at and not mount.is_moving:
            assert min(distance_to_line(place, *line) for line in mount.stands) < 1e-6, "the frog is astray"
            self._stood_at = place
        assert 0 <= game.licks <= 3
        assert boss is None or (0 <= boss.health <= 1 and on_board(boss.x, boss.y)), "the boss is astray"
        for missile in game.shots.flying:
            assert missile.last_flown < missile.flown < _LONGEST_FLIGHT or game.doomed, "a shot sticks"
            if frog.barriers.all and on_board(*(at := missile.point(missile.flown))):
                radius = missile.girth * game.level.ball_size / 2 - 1e-3
                assert all(each.clearance(at) >= radius for each in frog.barriers.all), "a shot is in a wall"

    def _check_spacing(self, chain, row):
        first = 0
        for segment in chain.segments:
            last = first + len(segment.balls) - 1
            assert first == last or max(row.spacings[first:last]) < 1 + 1e-6, "a segment has a gap"
            first = last + 1
        spacings = row.spacings
        if row.lifted:
            resting = [ball.distance for ball in row.balls if not ball.lift]
            spacings = map(sub, resting[1:], resting)
            self._check_landings(chain, row)
        assert min(spacings, default=1) > 1 - 1e-6, "balls overlap"

    def _check_landings(self, chain, row):
        for ball in chain.landing:
            if ball not in self._landed_at and self._near_a_roof(ball):
                self._over_a_roof.add(ball)
        for ball in chain.landing.keys() - self._over_a_roof:
            for other in (
                set(chain.between(ball.distance - 1, ball.distance + 1)) - self._over_a_roof - {ball}
            ):
                apart = math.dist(row.place(ball), other.position(chain.track)) / chain.track.ball_size
                if apart <= _CLOSEST_ON_A_STRAIGHT:
                    closest = min(self._closest(chain, ball), self._closest_aslant(chain, ball))
                    assert apart > closest, f"a landing ball overlaps, at {apart}"

    def _near_a_roof(self, ball):
        """A shot that came over a roof may start out above a ball that was under it."""
        return any(
            self.game.level.course.hides(ball.track, ball.distance + away / 4) for away in range(-5, 6)
        )

    def _closest(self, chain, ball):
        """On a bend, balls a diameter apart along the track are nearer than that in a straight line."""
        headings = [chain.track.heading(ball.distance + offset / 2) for offset in range(-7, 8)]
        return _CLOSEST_ON_A_STRAIGHT - 0.7 * sum(
            abs(math.remainder(b - a, math.tau)) for a, b in pairwise(headings)
        )

    def _closest_aslant(self, chain, ball):
        """A shot that comes down at a slight slant goes straight to its place, and clips a neighbor."""
        slant = math.atan2(ball.landing[1], ball.landing[0]) - chain.track.heading(ball.distance, window=1)
        return max(_CLOSEST_ASLANT, abs(math.sin(slant)) - 0.01)

    def _longest_move(self, chain):
        """In diameters. A deep combo knocks a chain back fast, and Versus speeds it up without end."""
        rolling_in = self._rolling_in[chain.index] if self.game.steps <= 180 else 0
        recoil = max([segment.recoil for segment in chain.segments], default=0) / 20
        driven = self.game.level.speed_of(chain.index) * getattr(self.game.supply, "pace", 0) * STEP
        return 0.5 + rolling_in + recoil + driven

    def _check_nothing_sticks(self, chain, row):
        now = self.game.steps
        assert row.lifted.keys() == chain.landing.keys(), "a ball hangs in the air"
        for ball in chain.landing:
            assert now - self._landed_at.setdefault(ball, now) < _LONGEST_INSERTION, "a landing sticks"
        earlier = self._pulled_since.get(chain.index, {})
        pulled = {s.tail: earlier.get(s.tail, now) for s in chain.segments if s.pull}
        assert not pulled or now - min(pulled.values()) < _LONGEST_PULL, "a gap never closes"
        self._pulled_since[chain.index] = pulled


class RoundWatcher:
    """Each side is a sound game by itself, and every stone that is sent is cancelled, waits or arrives."""

    def __init__(self, game):
        self.game, self._sides = game, [ChainWatcher(side) for side in game.players]
        self._waiting = [0, 0]

    def step(self, commands=()):
        events = self.game.step(commands)
        for player, watcher in enumerate(self._sides):
            watcher.check([event for event in events if event.player == player])
            assert not watcher.game.chains[1 - player].segments
        for event in events:
            if event.kind == "stones_sent":
                self._waiting[1 - event.player] += event.count
            elif event.kind in ("stones_cancelled", "stones_arrived"):
                self._waiting[event.player] -= event.count
        assert self.game.decision or self._waiting == [side.incoming for side in self.game.players]
        return events
