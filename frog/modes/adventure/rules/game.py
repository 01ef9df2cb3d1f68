"""Adventure's rules: roll, fire, pop, and how a level is won or lost."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from frog.core.events import Bonus, Doomed, Ended, Event, Outcome, Scored
from frog.core.game import STEP, Command, steps
from frog.core.geometry import clamp
from frog.marbles.rules.balls import COLORS, Color, Dealer, SeenBall
from frog.marbles.rules.events import Fired, Recolored
from frog.marbles.rules.game import MarbleGame
from frog.marbles.rules.missiles import SHOT_SPEED, Shot
from frog.marbles.rules.shooter import Mount, Shooter
from frog.modes.adventure.features import FEATURES
from frog.modes.adventure.objectives import objective_for
from frog.modes.adventure.rules import emitter
from frog.modes.adventure.rules.board import Board
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.rules.drive import LAST_STRETCH, Drive, roll_in_length
from frog.modes.adventure.rules.events import GoalReached, Swallowed
from frog.modes.adventure.rules.feature import Feature, overriding
from frog.modes.adventure.rules.hand import TwoBallHand
from frog.modes.adventure.rules.level import AdventureLevel
from frog.modes.adventure.rules.scoring import Combo, Result
from frog.modes.adventure.rules.shots import Shots

_RELOAD = steps(0.2)
_GULP_GAIN, _FASTEST_GULP = 40.0, 36.0


FeatureT = TypeVar("FeatureT", bound=Feature)


class AdventureGame(MarbleGame[TwoBallHand]):
    level: AdventureLevel

    def __init__(self, level: AdventureLevel, random: Random) -> None:
        self.level = level
        self.objective = objective_for(level)
        self.records_need_a_win = self.objective.can_be_won
        self.uses_lives = self.objective.can_be_won and not level.shot_limit
        self.result: Result | None = None
        self.dealer = Dealer(random, level.colors, level.repeat)
        self.chains: list[Chain] = []
        self._drives: list[Drive] = []
        for index in range(len(level.course.tracks)):
            self._lay_chain(index)
        self.farthest = [max(0, chain.front) for chain in self.chains]
        hand = TwoBallHand(random, level.shots, level.shot_limit, self._colors_in_play())
        self.shooter = Shooter(Mount(level.frog), hand)
        self.features = [feature(level, random) for feature in FEATURES]
        self._stepping = overriding(self.features, "step")
        self._pacing = overriding(self.features, "chain_pace")
        self._board = Board(level, self.chains, self.features)
        self.shots = Shots(self._board)
        self._reloaded_at = 0
        self._gulp = 0.0
        self._at_the_hole = False  # A head has reached its hole, but a shot in flight can still pop it.

    def feature(self, kind: type[FeatureT]) -> FeatureT:
        return next(feature for feature in self.features if isinstance(feature, kind))

    @property
    def balls(self) -> tuple[SeenBall, ...]:
        return tuple(ball.seen(self.level.course) for ball in self._board)

    @property
    def emitting(self) -> bool:
        return self.objective.emitting

    @property
    def stars(self) -> int:
        return self.result.stars if self.result else 0

    @property
    def shot_speed(self) -> float:
        """In pixels a second."""
        pace = 1.0
        for feature in self.features:
            pace = feature.shot_pace(pace)
        return SHOT_SPEED * self.level.ball_size * pace

    @property
    def room_left(self) -> float:
        """In diameters, on the track that has least."""
        return max(0, min(chain.track.length - max(0, chain.front) for chain in self.chains))

    @property
    def danger(self) -> float:
        return max(map(self.danger_on, self.chains))

    def danger_on(self, chain: Chain) -> float:
        """A chain that stands still is a danger only when a few shots could push it in."""
        room = chain.track.length - chain.front
        if room > LAST_STRETCH + 1:
            return 0
        stretch = min(LAST_STRETCH + 1 if self.level.speed else 3, chain.track.length / 2)
        return clamp(1 - room / stretch)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        for chain in self.chains:
            chain.remember()
        if self.outcome:
            self.shots.drift()
            return []
        happened = self.shooter.obey(commands, self._fire)
        if self.doomed:
            return happened + self._swallow()
        self.steps += 1
        for chain in self.chains:
            happened += self._roll(chain)
        happened += self.shots.step()
        for feature in self._stepping:
            happened += feature.step(self._board)
        if happened:
            happened += self._add_up_points(happened)
        if self.objective.emitting:
            for chain in self.chains:
                emitter.feed(chain, self.dealer)
        return [*happened, *self._judge(), *self.objective.step(self)]

    def _pace(self) -> float:
        pace = 1.0
        for feature in self._pacing:
            pace = feature.chain_pace(pace)
        return self.objective.chain_pace(self, pace)

    def _lay_chain(self, index: int) -> None:
        track, opening = self.level.course.tracks[index], self.level.openings[index]
        roll_in = roll_in_length(self.level, track) if opening is None and self.emitting else 0
        if roll_in:
            waiting = emitter.first_balls(self.dealer, round(roll_in))
            chain = Chain(index, track, waiting, start=emitter.BIRTHPLACE + 1 - len(waiting))
        else:
            chain = Chain(index, track, opening or ())
        self.chains.append(chain)
        self._drives.append(Drive(self.level, chain, roll_in))

    def _colors_in_play(self) -> list[Color]:
        present = {ball.color for chain in self.chains for ball in chain}
        return [color for color in COLORS if color in present] or list(COLORS[: self.level.colors])

    def _fire(self) -> Event | None:
        if self.steps < self._reloaded_at or self._at_the_hole:
            return None
        self._reloaded_at, speed = self.steps + _RELOAD, self.shot_speed
        for feature in self.features:
            if special := feature.fire(self.frog, speed):
                for missile in special.missiles:
                    self.shots.launch(missile)
                return special.event
        if not self.loaded:
            return None
        color = self.hand.take(self._colors_in_play())
        self.shots.launch(Shot(self.frog.line_of_fire(), speed, color=color))
        return Fired(color)

    def _roll(self, chain: Chain) -> list[Event]:
        distance = self._drives[chain.index].step(self._pace())
        happened: list[Event] = []
        for contact in chain.roll(min(0, distance) if self._at_the_hole else distance):
            happened += self._board.close_gap(chain, contact)
        if chain.landing:
            for ball in chain.lower():
                happened += self._board.settle(chain, ball)
        if (front := chain.front) > self.farthest[chain.index]:
            self.farthest[chain.index] = front
        return happened

    def _add_up_points(self, happened: list[Event]) -> list[Event]:
        """Points count toward the goal wherever they came from."""
        points = sum(event.points for event in happened if isinstance(event, Scored))
        if not points:
            return []
        self.score += points
        news: list[Event] = [Recolored()] if self.hand.recolor(self._colors_in_play()) else []
        if self.emitting and self.objective.is_goal_reached(self):
            self.objective.emitting = False
            for drive in self._drives:
                drive.roll_back()
            news.append(GoalReached())
        return news

    def _judge(self) -> list[Event]:
        if self.objective.is_won(self):
            return self._win()
        self._at_the_hole = False
        for chain in self.chains:
            self._at_the_hole |= chain.front >= chain.track.length
        spent = self.shooter.hand.left == 0 and not any(feature.has_shot for feature in self.features)
        if not (self._at_the_hole or spent) or self.shots.flying:
            return []
        if not all(chain.is_settled for chain in self.chains):
            return []
        if not self._at_the_hole:
            return self._end(Outcome.LOST)
        self.doomed = True
        return [Doomed()]

    def _swallow(self) -> list[Event]:
        self._gulp = min(_FASTEST_GULP, self._gulp + _GULP_GAIN * STEP)
        happened: list[Event] = []
        for chain in self.chains:
            for segment in chain.segments:
                segment.move(self._gulp * STEP)
            if eaten := list(chain.between(chain.track.length + 0.5, chain.front)):
                chain.remove(eaten, Combo())
                happened += [Swallowed(ball.color, chain.index) for ball in eaten]
        return (
            happened if any(chain.segments for chain in self.chains) else happened + self._end(Outcome.LOST)
        )

    def _win(self) -> list[Event]:
        unused = [max(0, chain.track.length - self.farthest[chain.index]) for chain in self.chains]
        self.result = result = Result(
            self.steps * STEP, self.level.par, sum(unused), min(unused) > LAST_STRETCH
        )
        self.score += result.track_bonus + result.time_bonus
        track = self.chains[0].track
        bonuses = (
            Scored(result.track_bonus, *track.point(track.length), bonuses=(Bonus("unused_track"),)),
            Scored(result.time_bonus, self.frog.x, self.frog.y - 60, bonuses=(Bonus("under_par"),)),
        )
        return [*(bonus for bonus in bonuses if bonus.points), *self._end(Outcome.WON)]

    def _end(self, outcome: Outcome) -> list[Event]:
        self.outcome = outcome
        return [Ended(outcome)]
