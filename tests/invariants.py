"""What must hold after every step of a game, whatever the player does."""

import math
from collections import Counter
from itertools import pairwise

from frog.core.geometry import distance_to_line, on_board
from frog.rolling.rules.drive import roll_in_length

_LONGEST_INSERTION = 120
_LONGEST_PULL = 600
_LONGEST_FLIGHT = 4 * 1600  # Pixels: four times across the board.
_STOP_A_SHOT = "coin_taken", "boss_hit", "glanced", "boss_moved", "attack_stopped"


class ScoreWatcher:
    def __init__(self, game):
        self.game, self._scored = game, 0

    def step(self, commands=()):
        events = self.game.step(commands)
        self.check(events)
        return events

    def check(self, events):
        self._scored += sum(event.points for event in events if event.kind == "scored")
        assert self.game.score == self._scored


class SnakeWatcher(ScoreWatcher):
    def step(self, commands=()):
        snake, track = self.game.snake, self.game.track
        before = {ball: ball.position(track) for ball in snake.balls}
        events = super().step(commands)
        came = sum(event.kind in ("ticked", "landed") for event in events)
        went = sum(len(event.balls) for event in events if event.kind == "popped")
        assert len(set(snake.balls)) == len(snake.balls) == len(before) + came - went
        assert all(a.distance < b.distance for a, b in pairwise(snake.balls))
        moves = [math.dist(ball.position(track), before[ball]) for ball in snake.balls if ball in before]
        assert max(moves, default=0) < track.ball_size / 2, "a jump"
        return events


class ChainWatcher(ScoreWatcher):
    def __init__(self, game):
        super().__init__(game)
        self._places = self._look()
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
        game, before, self._places = self.game, self._places, self._look()
        kinds = Counter(event.kind for event in events)
        self._check_every_ball(before, events, kinds, was_emitting)
        self._check_the_frog_and_its_missiles()
        for chain in game.chains:
            self._check_order(chain)
            self._check_no_jump(chain, before)
            self._check_nothing_sticks(chain)

    def _look(self):
        return {ball: ball.position(chain.track) for chain in self.game.chains for ball in chain}

    def _check_every_ball(self, before, events, kinds, was_emitting):
        new = [ball for ball in self._places if ball not in before]
        emitted = [ball for ball in new if not ball.lift]
        assert all(was_emitting and ball.distance < 1 for ball in emitted)
        gone = kinds["swallowed"] + kinds["plucked"]
        gone += sum(len(event.balls) for event in events if event.kind in ("popped", "boss_beaten"))
        assert len(self._places) == len(before) + len(emitted) + kinds["landed"] - gone
        if not self.game.outcome:
            self.in_flight += sum(event.kind == "fired" and bool(event.color) for event in events)
            ended = (event for event in events if event.kind in ("landed", "missed"))
            self.in_flight -= sum(getattr(event, "color", "any") not in (None, "stone") for event in ended)
            flying = sum(hasattr(missile, "color") for missile in self.game.shots.flying)
            assert self.in_flight - sum(kinds[kind] for kind in _STOP_A_SHOT) <= flying <= self.in_flight
            self.in_flight = flying

    def _check_the_frog_and_its_missiles(self):
        game, frog = self.game, self.game.frog
        mount = game.shooter.mount
        assert (
            mount.is_moving or min(distance_to_line((frog.x, frog.y), *line) for line in mount.stands) < 1e-6
        )
        assert 0 <= game.licks <= 3
        assert game.boss is None or (0 <= game.boss.health <= 1 and on_board(game.boss.x, game.boss.y))
        for missile in game.shots.flying:
            assert missile.last_flown < missile.flown < _LONGEST_FLIGHT or game.doomed, "a shot sticks"
            at, radius = missile.point(missile.flown), missile.girth * game.level.ball_size / 2
            inside = [barrier for barrier in frog.barriers.all if barrier.clearance(at) < radius - 1e-3]
            assert not (inside and on_board(*at)), "a shot is in a wall"

    def _check_order(self, chain):
        balls = list(chain)
        assert all(a.distance < b.distance for a, b in pairwise(balls))
        assert all(
            b.distance - a.distance < 1 + 1e-6 for s in chain.segments for a, b in pairwise(s.balls)
        ), "a segment has a gap"
        resting = [ball for ball in balls if not ball.lift]
        assert all(b.distance - a.distance > 1 - 1e-6 for a, b in pairwise(resting)), "balls overlap"
        for ball in chain.landing:
            if ball not in self._landed_at and self._near_a_roof(ball):
                self._over_a_roof.add(ball)
        for ball in chain.landing.keys() - self._over_a_roof:
            for other in set(chain.between(ball.distance - 1, ball.distance + 1)) - self._over_a_roof:
                apart = math.dist(self._places[ball], self._places[other]) / chain.track.ball_size
                assert other is ball or apart > self._closest(chain, ball), (
                    f"a landing ball overlaps, at {apart}"
                )

    def _near_a_roof(self, ball):
        """A shot that came over a roof may start out above a ball that was under it."""
        return any(
            self.game.level.course.hides(ball.track, ball.distance + away / 4) for away in range(-5, 6)
        )

    def _closest(self, chain, ball):
        """On a bend, balls a diameter apart along the track are nearer than that in a straight line."""
        headings = [chain.track.heading(ball.distance + offset / 2) for offset in range(-7, 8)]
        return 0.95 - 0.7 * sum(abs(math.remainder(b - a, math.tau)) for a, b in pairwise(headings))

    def _check_no_jump(self, chain, before):
        rolling_in = roll_in_length(self.game.level, chain.track) / 110 if self.game.steps <= 180 else 0
        knocked = (
            max((segment.recoil for segment in chain.segments), default=0) / 20
        )  # A deep combo's is fast.
        longest = (0.5 + rolling_in + knocked) * chain.track.ball_size
        assert all(math.dist(self._places[b], before[b]) < longest for b in chain if b in before), "a jump"

    def _check_nothing_sticks(self, chain):
        now = self.game.steps
        assert {ball for ball in chain if ball.lift} == set(chain.landing)
        assert all(now - self._landed_at.setdefault(ball, now) < _LONGEST_INSERTION for ball in chain.landing)
        earlier = self._pulled_since.get(chain.index, {})
        pulled = {s.tail: earlier.get(s.tail, now) for s in chain.segments if s.pull}
        assert all(now - since < _LONGEST_PULL for since in pulled.values())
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
