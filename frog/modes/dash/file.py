"""The fields of a Snack Dash level, and the level that they make."""

import math
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from frog.content.levelfile.fields import AtMost, Chance, Keyword, Numeric, OneOf, Section, Targets, pair
from frog.content.levelfile.findings import Finding, warning
from frog.content.levelfile.model import LevelFile
from frog.content.themes import theme_names
from frog.modes.dash.rules import hopper
from frog.modes.dash.rules.lanes import LANES
from frog.modes.dash.rules.level import DashLevel, Stage


def _rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] > span[1]:
        raise ValueError(f"must have the smaller number first, as in [{span[1]:g}, {span[0]:g}]")
    return span


Seconds = Annotated[float, Field(ge=0.05, le=3600), Numeric]
Speed = Annotated[float, Field(ge=20, le=1000), Numeric]
Points = Annotated[int, Field(ge=0, le=1_000_000), Numeric]
Lane = Annotated[int, Field(ge=1, le=9), Numeric]


class StageFile(Section):
    seconds_left: Annotated[float, Field(gt=0, le=3600), Numeric]
    """The stage begins when this much time is left. The first one begins with the round."""
    cat_every: Annotated[tuple[Seconds, Seconds], pair("[0.75, 1.5]"), AfterValidator(_rising)] = (0.75, 1.5)
    """The least and the most seconds between two cats."""
    cat_speed: Annotated[tuple[Speed, Speed], pair("[80, 120]"), AfterValidator(_rising)] = (80, 120)
    """The least and the most speed of a cat, in units a second. The field is 640 units wide."""
    bonus_chance: Chance = 0.16
    """The chance, each second, of a jar of peanut butter."""
    bonus_speed: Speed = 100
    """A jar's speed, in units a second."""
    closed_lanes: Annotated[list[Lane], AtMost(50, "lanes")] = Field(default=[])
    """Lanes where nothing runs in this stage, numbered 1 to 9 from the top."""


def _standard_stages() -> list[StageFile]:
    return [
        StageFile(seconds_left=90),
        StageFile.model_validate({"seconds_left": 60, "cat_every": [0.5, 1.15], "bonus_chance": 0.36}),
        StageFile.model_validate({"seconds_left": 30, "cat_every": [0.35, 1.0], "bonus_chance": 0.56}),
    ]


class DashFile(LevelFile):
    mode: Annotated[Literal["dash"], Keyword]
    """Snack Dash: crossing nine lanes of cats."""
    theme: Annotated[str, OneOf(theme_names("lawn")), Keyword] = "garden"
    """The scenery and the music."""
    duration: Annotated[float, Field(ge=0.1, le=3600), Numeric] = 90
    """Seconds in a round, from the first leap."""
    food_points: Points = 1
    """Points for each crossing."""
    bonus_points: Points = 5
    """Points for a jar of peanut butter."""
    stages: Annotated[list[StageFile], Field(min_length=1), AtMost(50, "stages")] = Field(
        default_factory=_standard_stages,
        json_schema_extra=lambda schema: schema.update(
            default=[stage.model_dump(mode="json") for stage in _standard_stages()]
        ),
    )
    """How the round changes as its time runs down, in order."""
    targets: Targets | None = None
    """Three rising scores, for one, two and three stars. Without them the level has only its record."""

    def build(self, stem: str, findings: list[Finding]) -> DashLevel | None:
        for index, (before, stage) in enumerate(pairwise(self.stages), 1):
            if stage.seconds_left >= (left := before.seconds_left):
                message = f"stages go in order of time, so this must be less than the {left:g} before it"
                findings.append(Finding(("stages", index, "seconds_left"), message))
        if findings:
            return None
        stages = tuple(
            Stage(**stage.model_dump(exclude={"closed_lanes"}), closed_lanes=frozenset(stage.closed_lanes))
            for stage in self.stages
        )
        copied = self.model_dump(include={"theme", "duration", "food_points", "bonus_points"})
        return DashLevel(**self.texts(stem), **copied, stages=stages, targets=self.targets or ())

    def warnings(self, level: DashLevel) -> list[Finding]:
        message = (
            f"this stage is never played, as a round lasts {self.duration:g} s; remove it, or raise duration"
        )
        found = [
            warning(("stages", index), message)
            for index, following in enumerate(self.stages[1:])
            if following.seconds_left >= self.duration and "stages" in self.model_fields_set
        ]
        if all(len(stage.closed_lanes) == len(LANES) for stage in level.stages):
            found.append(
                warning(("stages",), "every lane is closed all round, so no cat ever comes; open one")
            )
        # A frog that never stops leaping, and meets a jar every second.
        crossings = self.duration * hopper.SPEED / (hopper.BOTTOM_BANK - hopper.TOP_BANK)
        most = math.ceil(crossings) * self.food_points + math.ceil(self.duration) * self.bonus_points
        for index, target in enumerate(level.targets):
            if target > most:
                found.append(
                    warning(("targets", index), f"no round can score more than {most:,}; lower this target")
                )
        return found
