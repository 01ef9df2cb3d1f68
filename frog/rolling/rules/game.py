"""One frog and its chains: roll, fire, pop, and lose at the hole. A mode adds the way to win."""

from collections.abc import Iterable, Iterator
from random import Random

from frog.core.events import Doomed, Ended, Event, Outcome, Scored
from frog.core.game import STEP, Command, Hold, steps
from frog.core.geometry import clamp
from frog.core.state import COUNT, FLAG, PART, ById, Kept, Number, Parts
from frog.marbles.rules.balls import Ball, Color, SeenBall
from frog.marbles.rules.events import Fired, Recolored
from frog.marbles.rules.game import MarbleGame
from frog.marbles.rules.missiles import SHOT_SPEED, Shot
from frog.marbles.rules.shooter import Shooter
from frog.marbles.rules.targets import Target
from frog.rolling.features.tongue import Tongue
from frog.rolling.rules.board import Board
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.drive import LAST_STRETCH, Drive, roll_in_length
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.events import Swallowed
from frog.rolling.rules.feature import FeatureT, SpecialShot, features_of, layout_of, overriding
from frog.rolling.rules.hand import TwoBallHand, colors_in_play
from frog.rolling.rules.level import RollingLevel
from frog.rolling.rules.scoring import Combo
from frog.rolling.rules.shots import Shots
from frog.rolling.rules.supply import Supply

_RELOAD = steps(0.2)
_GULP_GAIN, _FASTEST_GULP = 40.0, 36.0


class RollingGame(MarbleGame[TwoBallHand]):
    level: RollingLevel

    kept = Kept(
        chains=Parts(),
        drives=Parts().at("_drives"),
        farthest=Parts(Number(0, 100_000)),
        emitter=PART,
        board=PART,
        shots=PART,
        features=ById(),
        fired=COUNT,
        reloaded_at=COUNT.at("_reloaded_at"),
        held_until=COUNT.at("_held_until"),
        at_the_hole=FLAG.at("_at_the_hole"),
    )

    def __init__(self, level: RollingLevel, random: Random, supply: Supply) -> None:
        self.level, self._random, self.supply = level, random, supply
        self.emitter = self._new_emitter()
        self.chains: list[Chain] = []
        self._drives: list[Drive] = []
        for index in range(len(level.course.tracks)):
            self._lay_chain(index)
        self.farthest = [max(0, chain.front) for chain in self.chains]
        hand = self._new_hand()
        mount, barriers = layout_of(level)
        self.shooter = Shooter(mount, hand, barriers)
        self.features = [feature(level, random) for feature in features_of(level)]
        self._stepping = overriding(self.features, "step")
        self._pacing = overriding(self.features, "chain_pace")
        self.board = Board(level, self.chains, self.features, self.shooter, self.supply)
        self.shots = Shots(self.board)
        self.fired = 0  # Balls. What a power-up fires is free.
        self._reloaded_at = 0
        self._held_until = 0  # The chains wait while the opening hint is read.
        self._gulp = 0.0
        self._at_the_hole = False  # A head has reached its hole, but a shot in flight can still pop it.

    def restored(self, _game: object) -> None:
        self._reloaded_at = min(self._reloaded_at, self.steps + _RELOAD)

    def feature(self, kind: type[FeatureT]) -> FeatureT:
        return next(feature for feature in self.features if isinstance(feature, kind))

    @property
    def balls(self) -> tuple[SeenBall, ...]:
        return tuple(ball.seen(self.level.course) for ball in self.board)

    @property
    def licks(self) -> int:
        return self.feature(Tongue).licks if Tongue.applies_to(self.level) else 0

    @property
    def targets(self) -> list[Target]:
        return [target for feature in self.features for target in feature.targets]

    @property
    def prized(self) -> list[Ball]:
        return [ball for feature in self.features for ball in feature.prized]

    @property
    def emitting(self) -> bool:
        return self.supply.emitting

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
        stretch = min(LAST_STRETCH + 1 if self.level.speed_of(chain.index) else 3, chain.track.length / 2)
        return clamp(1 - room / stretch)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        for chain in self.chains:
            chain.remember()
        if self.outcome:
            self.shots.drift()
            return []
        if not self.steps and self.level.has_skills:
            commands = list(commands)
            self._held_until = sum(steps(each.seconds) for each in commands if isinstance(each, Hold))
        happened = self.shooter.obey(commands, self._fire, self._lick)
        if self.doomed:
            return happened + self._swallow()
        self.steps += 1
        pace = self._pace()
        for chain in self.chains:
            if rolled := self._roll(chain, pace):
                happened += rolled
                pace = self._pace()  # A pop may have set off a power-up.
        happened += self.shots.step()
        for feature in self._stepping:
            happened += feature.step(self.board)
        if happened:
            happened = self._add_up_points(happened)
        if self.supply.emitting:
            happened += self.supply.feed(self, self.emitter)
        return [*happened, *self._judge(), *self.supply.step(self)]

    def _pace(self) -> float:
        if self.steps <= self._held_until:
            return 0
        pace = 1.0
        for feature in self._pacing:
            pace = feature.chain_pace(pace)
        return self.supply.chain_pace(self, pace)

    def _new_emitter(self) -> Emitter:
        return Emitter(self.level, self._random, features_of(self.level))

    def _new_hand(self) -> TwoBallHand:
        return TwoBallHand(self._random, self.level.shots, self.level.shot_limit, self._colors_in_play())

    def _colors_in_play(self) -> list[Color]:
        """Those that the frog may be dealt."""
        return colors_in_play(self.level, self.chains)

    def _lay_chain(self, index: int) -> None:
        track, opening = self.level.course.tracks[index], self.level.openings[index]
        roll_in = roll_in_length(self.level, track) if opening is None and self.emitting else 0
        chain = Chain(index, track, opening or ())
        if roll_in:
            self.emitter.send(chain, self.supply.first_balls(self.emitter, index, round(roll_in)))
        self.chains.append(chain)
        self._drives.append(Drive(self.level, chain, roll_in))

    def _fire(self) -> Event | None:
        if self.steps < self._reloaded_at or self._at_the_hole or self.board.is_busy:
            return None
        self._reloaded_at, speed = self.steps + _RELOAD, self.shot_speed
        self._held_until = 0
        if special := self._launch(feature.fire(self.frog, speed) for feature in self.features):
            return special
        if not self.loaded:
            return None
        self.fired += 1
        color = self.hand.take(self._colors_in_play())
        self.shots.launch(shot := Shot(self.frog.line_of_fire(), speed, color=color))
        for feature in self.features:
            feature.launched(shot)
        return Fired(color)

    def _lick(self) -> Event | None:
        if self._at_the_hole or self.board.is_busy:
            return None
        self._held_until = 0
        return self._launch(feature.lick(self.board) for feature in self.features)

    def _launch(self, offers: Iterator[SpecialShot | None]) -> Event | None:
        """The first that is offered. The features after it are not asked."""
        if not (special := next(filter(None, offers), None)):
            return None
        for missile in special.missiles:
            self.shots.launch(missile)
        return special.event

    def _roll(self, chain: Chain, pace: float) -> list[Event]:
        drive = self._drives[chain.index]
        distance = drive.step(pace)
        happened: list[Event] = []
        if self._at_the_hole:  # The chains wait there, and can only fall back.
            contacts = chain.roll(min(0, distance), lambda _: 0)
        else:
            contacts = chain.roll(distance, drive.lead)
        for contact in contacts:
            happened += self.board.close_gap(chain, contact)
        if chain.landing:
            for ball in chain.lower():
                happened += self.board.settle(chain, ball)
        if (front := chain.front) > self.farthest[chain.index]:
            self.farthest[chain.index] = front
        return happened

    def _add_up_points(self, happened: list[Event]) -> list[Event]:
        """The same events, and any that their points lead to."""
        points = sum(event.points for event in happened if isinstance(event, Scored))
        if not points:
            return happened
        self.score += points
        return [*happened, Recolored()] if self.hand.recolor(self._colors_in_play()) else happened

    def _judge(self) -> list[Event]:
        self._at_the_hole = False
        for chain in self.chains:
            self._at_the_hole |= chain.front >= chain.track.length
        if not (self._at_the_hole or self.shooter.hand.left == 0):
            return []
        if self.shots.flying or self.board.is_busy or not all(chain.is_settled for chain in self.chains):
            return []
        if self._at_the_hole:
            self.doomed = True
            return [Doomed()]
        return (
            [] if any(feature.has_shot(self.board) for feature in self.features) else self._end(Outcome.LOST)
        )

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

    def _end(self, outcome: Outcome) -> list[Event]:
        self.outcome = outcome
        return [Ended(outcome)]
