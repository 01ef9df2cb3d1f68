"""Classic's rules: tick, fire, inject, check."""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from random import Random
from statistics import fmean

from frog.core.events import Bonus, Ended, Event, Hardened, Outcome, Scored
from frog.core.game import Command, Hold, steps
from frog.core.geometry import clamp
from frog.core.state import COUNT, NOT_KEPT, PART, Capped, Kept, Maybe, OneOf, Whole, require
from frog.marbles.rules.balls import Ball, Color, SeenBall
from frog.marbles.rules.colliders import Colliders, Hit
from frog.marbles.rules.dealer import Dealer
from frog.marbles.rules.events import Fired, Joined, Landed, Missed, Popped
from frog.marbles.rules.frog import Mount
from frog.marbles.rules.game import MarbleGame
from frog.marbles.rules.missiles import MISSILE, SHOT_SPEED, Shot
from frog.marbles.rules.runs import SHORTEST_RUN, run_around
from frog.marbles.rules.shooter import Shooter
from frog.modes.classic.rules.events import Ticked
from frog.modes.classic.rules.level import ClassicLevel
from frog.modes.classic.rules.line import Line
from frog.modes.classic.rules.snake import Snake, count_slots
from frog.modes.classic.rules.tally import Tally
from frog.modes.classic.rules.ticker import Ticker

OPENING_BALLS = 12
POINTS_PER_BALL = 100
RAMP_STAGES = 4
DANGER_SLOTS = 6
_TICK_SLIDE = steps(0.25)
_INJECT_SLIDE = steps(0.15)


class Phase(StrEnum):
    RUNNING = auto()
    INJECTING = auto()
    CLOSING = auto()


class ClassicGame(MarbleGame[Line]):
    level: ClassicLevel

    kept = Kept(
        snake=PART,
        ticker=PART,
        dealer=PART.at("_dealer"),
        tally=PART,
        phase=OneOf(Phase),
        shot=Maybe(MISSILE),
        held_steps=Capped(steps(60)),
        stage=Capped(RAMP_STAGES).at("_stage"),
        seam=COUNT.at("_seam"),
        explosions=Whole(0, 10_000).at("_explosions"),
        _events=NOT_KEPT,
    )

    def __init__(self, level: ClassicLevel, random: Random) -> None:
        self.level, self._random = level, random
        self.phase = Phase.RUNNING
        self.shot: Shot | None = None
        self.track = level.course.tracks[0]
        self.slots = count_slots(self.track, level.frog)
        self.ticker = Ticker(self._tick, steps(level.tick))

        self._dealer = Dealer(random, level.colors, level.repeat, level.palette)
        self.snake = Snake(self._opening())
        self.shooter = Shooter(Mount(level.frog), Line(self._dealer, level.shots))
        self._colliders = Colliders(level.course, level.ball_size)
        self.tally = Tally()
        self.held_steps = 0  # The snake waits for these, while the player reads.
        self._stage = 0
        self._seam = 0  # The index to check: the injected ball, or the first one beyond an explosion.
        self._explosions = 0
        self._events: list[Event] = []

    def restored(self, _game: object) -> None:
        balls, shot = self.snake.balls, self.shot
        require(len(balls) <= self.slots + 1, "the snake is too long")
        require(self.phase is Phase.RUNNING or self._seam < len(balls), "the seam is outside the snake")
        require(not shot or (isinstance(shot, Shot) and shot.legs[-1].end == math.inf), "the shot can't land")
        self._apply_stage()

    @property
    def balls(self) -> tuple[SeenBall, ...]:
        return tuple(ball.seen(self.level.course) for ball in self.snake.balls)

    @property
    def room_left(self) -> int:
        return max(0, self.slots - len(self.snake.balls))

    @property
    def danger(self) -> float:
        """0 while the snake is far, and 1 when it fills the last slot."""
        return clamp(1 - self.room_left / min(DANGER_SLOTS, self.slots / 2))

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        self._events = []
        self.snake.step()
        if self.outcome is None:
            self._obey(list(commands))
            if self.held_steps:
                self.held_steps -= 1
                return self._events
            self.steps += 1
            if self.phase is Phase.RUNNING:
                self._run()
            elif not self.snake.sliding:
                self._check()
        return self._events

    def _opening(self) -> list[Color]:
        written = self.level.openings[0]
        if written is not None:
            return [color for color in written if isinstance(color, Color)]
        colors: list[Color] = []
        for _ in range(min(OPENING_BALLS, self.slots // 2)):
            colors.insert(0, self._dealer.without_a_run(colors))
        return colors

    def _obey(self, commands: list[Command]) -> None:
        for command in commands:
            if isinstance(command, Hold) and not self.steps:
                self.held_steps = steps(command.seconds)
        self._events += self.shooter.obey(commands, self._fire)

    def _fire(self) -> Event | None:
        if self.shot or self.phase is not Phase.RUNNING:
            return None
        speed = SHOT_SPEED * self.level.ball_size
        self.shot = Shot(self.frog.line_of_fire(), speed, color=self.hand.take())
        self.held_steps = 0
        return Fired(self.shot.color)

    def _run(self) -> None:
        self.ticker.advance()
        self._ramp_up()
        if (shot := self.shot) is None:
            return
        hits = (self._colliders.first_hit(start, end, self.snake.balls) for start, end in shot.fly())
        if hit := next(filter(None, hits), None):
            self._inject(shot.color, hit)
        elif shot.is_gone(self.level.ball_size):
            self.shot = None
            self.tally.missed()
            self._events.append(Missed(*shot.point(shot.flown)))
            if self.level.miss_steps:
                self._tick()

    def _tick(self) -> None:
        self.snake.enter(self._dealer.without_a_run([ball.color for ball in self.snake.balls[:2]]))
        self.snake.slide(_TICK_SLIDE)
        self._events.append(Ticked())
        self._lose_if_overfull()

    def _ramp_up(self) -> None:
        stage = min(RAMP_STAGES, self.ticker.steps // steps(self.level.ramp.every))
        if stage == self._stage or self.outcome:
            return
        self._stage = stage
        if changes := self._apply_stage():
            self._events.append(Hardened(changes))

    def _apply_stage(self) -> tuple[str, ...]:
        """Gives the ids of what has become harder."""
        level, ramp, part = self.level, self.level.ramp, self._stage / RAMP_STAGES
        colors = level.colors + math.trunc((ramp.colors - level.colors) * part)
        interval = steps(level.tick + (ramp.tick - level.tick) * part)
        changes = ["new_color"] if colors > self._dealer.colors else []
        changes += ["faster"] if interval < self.ticker.next_interval else []
        self._dealer.colors = colors
        self._dealer.repeat = level.repeat + (ramp.repeat - level.repeat) * part
        self.ticker.next_interval = interval
        return tuple(changes)

    def _inject(self, color: Color, hit: Hit) -> None:
        ball = Ball(color, 0)
        self._colliders.land(ball, hit)
        self._seam = self.snake.balls.index(hit.ball) + hit.ahead
        self.snake.balls.insert(self._seam, ball)
        self.tally.landed(len(self.snake.balls[run_around(self.snake.balls, self._seam)]) > 1)
        self.snake.slide(_INJECT_SLIDE)
        self.shot, self.phase, self._explosions = None, Phase.INJECTING, 0
        self._events.append(Landed(color, *hit.center))

    def _check(self) -> None:
        balls = self.snake.balls
        run = run_around(balls, self._seam)
        if self.phase is Phase.CLOSING and self._seam > 0:
            self._events.append(Joined(*self.track.point(balls[self._seam].distance - 0.5)))
        is_new = self.phase is Phase.INJECTING or run.start < self._seam
        if is_new and len(balls[run]) >= SHORTEST_RUN:
            self._explode(run)
        else:
            self._run_again()

    def _explode(self, run: slice) -> None:
        popped = tuple(ball.seen(self.level.course) for ball in self.snake.balls[run])
        del self.snake.balls[run]
        self._events.append(Popped(popped, combo=self._explosions))
        self._explosions += 1
        self.tally.popped(len(popped))
        points = POINTS_PER_BALL * len(popped) * self._explosions
        self.score += points
        x, y = fmean(ball.x for ball in popped), fmean(ball.y for ball in popped)
        bonuses = (Bonus("combo", self._explosions),) if self._explosions > 1 else ()
        self._events.append(Scored(points, x, y, popped[0].color, bonuses))

        if run.start < len(self.snake.balls):
            self.phase, self._seam = Phase.CLOSING, run.start
            self.snake.slide(steps(0.2 * math.sqrt(len(popped))))
        else:
            self._run_again()

    def _run_again(self) -> None:
        self.phase = Phase.RUNNING
        self._lose_if_overfull()

    def _lose_if_overfull(self) -> None:
        if len(self.snake.balls) > self.slots:
            self.outcome, self.shot = Outcome.LOST, None
            self._events.append(Ended(self.outcome))
