"""Snack Dash's rules: leap, eat, and keep clear of the cats until time is up."""

from collections.abc import Iterable
from random import Random

from frog.core.events import Ended, Event, Hardened, Outcome, Scored
from frog.core.game import STEP, STEPS_PER_SECOND, Command, Fire, Game, check_command, steps
from frog.modes.dash.rules.events import Ate, Caught, CountedDown, GatesMoved, JarTaken, Leapt
from frog.modes.dash.rules.hopper import UNIT, Hopper
from frog.modes.dash.rules.lanes import EDGES, Runner, lane_y
from frog.modes.dash.rules.level import DashLevel, Stage
from frog.modes.dash.rules.spawners import BonusSpawner, CatSpawner

URGENT_SECONDS = 10
OPENING_SECONDS = 1.25  # A leap this soon is made before the lanes can be read, so it meets no cat.
_TAIL = 30  # Pixels that a runner goes past the edge, so that its tail is out of sight too.


def _steps_to_fill_lanes(stage: Stage) -> int:
    """As long as the slowest cat takes to cross."""
    return steps((EDGES[1] - EDGES[0]) / (stage.cat_speed[0] * UNIT))


class DashGame(Game):
    """The lanes are already running when it opens. The timer waits for the first leap."""

    level: DashLevel

    def __init__(self, level: DashLevel, random: Random) -> None:
        self.level = level
        self.crossings = self.jars = 0
        self.frog = Hopper()
        self.traffic: tuple[Runner, ...] = ()
        self.started = False
        self._steps_left = steps(level.duration)
        self.stage = self._stage_now()
        self._lead_in = _steps_to_fill_lanes(self.stage)
        opens = self._lead_in * STEP
        self._spawners = (
            CatSpawner(Random(random.random()), keep_clear=(opens, opens + OPENING_SECONDS)),
            BonusSpawner(Random(random.random())),
        )
        for step in range(1, self._lead_in + 1):
            self._run_traffic(step)

    @property
    def seconds_left(self) -> float:
        return self._steps_left / STEPS_PER_SECOND

    @property
    def danger(self) -> float:
        return max(0, 1 - self.seconds_left / (URGENT_SECONDS / 2)) if self.started else 0

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        self.frog.last_y = self.frog.y
        if self.outcome:
            return []
        happened = self._obey(commands)
        self.steps += 1
        self._run_traffic(self._lead_in + self.steps)
        arrived = self.frog.move()
        if self.frog.moving:
            happened += self._meet_traffic()
        if arrived:
            self.crossings += 1
            happened += [Ate(self.frog.x, self.frog.y), self._pay(self.level.food_points, self.frog.y)]
        return happened + self._count_down() if self.started and not self.outcome else happened

    def _obey(self, commands: Iterable[Command]) -> list[Event]:
        happened: list[Event] = []
        for command in commands:
            check_command(command)
            if isinstance(command, Fire) and self.frog.leap():
                self.started = True
                happened.append(Leapt())
        return happened

    def _run_traffic(self, step: int) -> None:
        traffic = [
            runner.after(STEP) for runner in self.traffic if EDGES[0] - _TAIL < runner.x < EDGES[1] + _TAIL
        ]
        for spawner in self._spawners:
            if runner := spawner.step(step, self.stage, traffic):
                traffic.append(runner)
        self.traffic = tuple(traffic)

    def _meet_traffic(self) -> list[Event]:
        happened: list[Event] = []
        met = [runner for runner in self.traffic if runner.touches(self.frog.y)]
        for jar in (runner for runner in met if runner.kind == "bonus"):
            self.traffic = tuple(runner for runner in self.traffic if runner is not jar)
            self.jars += 1
            happened += [JarTaken(jar.x, jar.y), self._pay(self.level.bonus_points, jar.y)]
        if cat := next((runner for runner in met if runner.kind == "cat"), None):
            self.outcome = Outcome.LOST
            happened.append(Caught(self.outcome, cat.number))
        return happened

    def _pay(self, points: int, y: float) -> Event:
        self.score += points
        return Scored(points, self.frog.x, y)

    def _count_down(self) -> list[Event]:
        self._steps_left -= 1
        if self._steps_left == 0:
            self.outcome = Outcome.TIME_UP
            return [Ended(self.outcome)]
        urgent = self._steps_left % STEPS_PER_SECOND == 0 and self.seconds_left <= URGENT_SECONDS
        happened: list[Event] = [CountedDown()] if urgent else []
        if (stage := self._stage_now()) is not self.stage:
            happened += self._begin(stage)
        return happened

    def _stage_now(self) -> Stage:
        begun = [stage for stage in self.level.stages if self.seconds_left <= stage.seconds_left]
        return begun[-1] if begun else self.level.stages[0]

    def _begin(self, stage: Stage) -> list[Event]:
        before, self.stage = self.stage, stage
        closed = {lane_y(lane) for lane in stage.closed_lanes}
        shooed = tuple((runner.x, runner.y) for runner in self.traffic if runner.y in closed)
        self.traffic = tuple(runner for runner in self.traffic if runner.y not in closed)
        changes = {
            "more_cats": sum(stage.cat_every) < sum(before.cat_every),
            "faster": sum(stage.cat_speed) > sum(before.cat_speed),
            "lanes_close": stage.closed_lanes > before.closed_lanes,
            "lanes_open": stage.closed_lanes < before.closed_lanes,
            "lanes_change": bool(
                stage.closed_lanes - before.closed_lanes and before.closed_lanes - stage.closed_lanes
            ),
        }
        happened: list[Event] = [Hardened(tuple(change for change, applies in changes.items() if applies))]
        return happened if stage.closed_lanes == before.closed_lanes else [*happened, GatesMoved(shooed)]
