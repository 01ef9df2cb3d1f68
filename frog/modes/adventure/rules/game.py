"""Adventure's rules: roll, fire, pop, and how a level is won or lost."""

from collections.abc import Iterable
from random import Random

from frog.core import events
from frog.core.events import Event, Outcome
from frog.core.game import STEP, Aim, Command, Fire, Swap, not_a_command, steps
from frog.core.geometry import clamp
from frog.core.level import AdventureLevel
from frog.marbles.rules.balls import COLORS, Color, Dealer, SeenBall
from frog.marbles.rules.shooter import SHOT_SPEED, Frog
from frog.modes.adventure.features.coins import Coins, Powers
from frog.modes.adventure.rules import emitter
from frog.modes.adventure.rules.board import Popping
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.rules.drive import LAST_STRETCH, Drive, roll_in_length
from frog.modes.adventure.rules.hand import Hand
from frog.modes.adventure.rules.scoring import Combo, Result
from frog.modes.adventure.rules.shots import Shots

VOLLEY = -0.16, 0, 0.16  # Radians from the aim.
_RELOAD = steps(0.2)
_GULP_GAIN, _FASTEST_GULP = 40.0, 36.0


class AdventureGame:
    def __init__(self, level: AdventureLevel, random: Random) -> None:
        self.level = level
        self.score = self.steps = 0
        self.outcome: Outcome | None = None
        self.result: Result | None = None
        self.emitting = level.goal > 0
        self.swallowing = False
        self.frog = Frog(level.frog)
        self.dealer = Dealer(random, level.colors, level.repeat)
        self.chains: list[Chain] = []
        self._drives: list[Drive] = []
        for index in range(len(level.course.tracks)):
            self._lay_chain(index)
        self.farthest = [max(0, chain.front) for chain in self.chains]
        self.hand = Hand(random, level.shots, level.shot_limit, self._colors_in_play())
        self.coins = Coins(random, level.coins)
        self.powers = Powers(random, level.powerups, level.course)
        self._popping = Popping(level, self.chains, self.powers)
        self.shots = Shots(level, self.chains, self.coins, self._popping)
        self._reloaded_at = 0
        self._gulp = 0.0
        self._at_the_brink = False  # A head is at its hole, and what is under way may yet save it.

    @property
    def balls(self) -> tuple[SeenBall, ...]:
        return tuple(ball.seen(self.level.course) for chain in self.chains for ball in chain)

    @property
    def loaded(self) -> Color | None:
        return next(iter(self.hand.colors), None)

    @property
    def upcoming(self) -> tuple[Color, ...]:
        return self.hand.colors[1:]

    @property
    def progress(self) -> float:
        return min(1, self.score / self.level.goal) if self.emitting else 1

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
        happened = self._obey(commands)
        if self.swallowing:
            return happened + self._swallow()
        self.steps += 1
        for chain in self.chains:
            happened += self._roll(chain)
        happened += self.shots.step() + self.coins.step() + self.powers.step(self.chains)
        if happened:
            happened += self._take_stock(happened)
        if self.emitting:
            for chain in self.chains:
                emitter.feed(chain, self.dealer)
        return happened + self._judge()

    def _pace(self) -> float:
        return self.powers.pace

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

    def _obey(self, commands: Iterable[Command]) -> list[Event]:
        happened: list[Event] = []
        self.frog.wait()
        for command in commands:
            match command:
                case Aim(x, y):
                    self.frog.aim(x, y)
                case Fire():
                    self.frog.click()
                    happened += self._fire_if_ready()
                case Swap():
                    happened += [events.Swapped()] if self.hand.swap() else []
                case _:
                    raise not_a_command(command)
        return happened + self._fire_if_ready()

    def _fire_if_ready(self) -> list[Event]:
        if not self.frog.wants_to_fire or self.steps < self._reloaded_at or self._at_the_brink:
            return []
        self._reloaded_at = self.steps + _RELOAD
        speed = SHOT_SPEED * self.level.ball_size * self.powers.shot_pace
        if self.powers.volleys:
            self.powers.volleys -= 1
            for cannonball in self.frog.volley(VOLLEY, speed):
                self.shots.launch(cannonball)
            return [events.Fired(None)]
        if not self.loaded:
            return []
        color = self.hand.take(self._colors_in_play())
        self.shots.launch(self.frog.spit(color, speed))
        return [events.Fired(color)]

    def _roll(self, chain: Chain) -> list[Event]:
        distance = self._drives[chain.index].step(self._pace())
        happened: list[Event] = []
        for contact in chain.roll(min(0, distance) if self._at_the_brink else distance):
            happened += self._popping.close_gap(chain, contact)
        if chain.landing:
            for ball in chain.lower():
                happened += self._popping.settle(chain, ball)
        if (front := chain.front) > self.farthest[chain.index]:
            self.farthest[chain.index] = front
        return happened

    def _take_stock(self, happened: list[Event]) -> list[Event]:
        """Points count toward the goal wherever they came from."""
        points = sum(event.points for event in happened if isinstance(event, events.Scored))
        if not points:
            return []
        self.score += points
        news: list[Event] = [events.Recolored()] if self.hand.recolor(self._colors_in_play()) else []
        if self.emitting and self.progress >= 1:
            self.emitting = False
            for drive in self._drives:
                drive.roll_back()
            news.append(events.GoalReached())
        return news

    def _judge(self) -> list[Event]:
        balls_left = self._at_the_brink = False
        for chain in self.chains:
            if chain.segments:
                balls_left = True
                self._at_the_brink |= chain.front >= chain.track.length
        if not balls_left:
            return self._win()
        spent = self.hand.left == 0 and not self.powers.volleys
        if not (self._at_the_brink or spent) or self.shots.flying:
            return []
        if not all(chain.is_settled for chain in self.chains):
            return []
        if not self._at_the_brink:
            return self._end(Outcome.LOST)
        self.swallowing = True
        return [events.Doomed()]

    def _swallow(self) -> list[Event]:
        self._gulp = min(_FASTEST_GULP, self._gulp + _GULP_GAIN * STEP)
        happened: list[Event] = []
        for chain in self.chains:
            for segment in chain.segments:
                segment.move(self._gulp * STEP)
            if eaten := list(chain.between(chain.track.length + 0.5, chain.front)):
                chain.remove(eaten, Combo())
                happened += [events.Swallowed(ball.color, chain.index) for ball in eaten]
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
            events.Scored(result.track_bonus, *track.point(track.length), bonuses=("Unused track",)),
            events.Scored(result.time_bonus, self.frog.x, self.frog.y - 60, bonuses=("Under par",)),
        )
        return [*(bonus for bonus in bonuses if bonus.points), *self._end(Outcome.WON)]

    def _end(self, outcome: Outcome) -> list[Event]:
        self.outcome = outcome
        return [events.Ended(outcome)]
