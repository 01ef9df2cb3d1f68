"""The fields that only Adventure's tracks have."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from frog.content.levelfile.fields import AtMost
from frog.marbles.levelfile.letters import count_balls, pattern, read_balls, tidy_balls
from frog.modes.adventure.rules.level import Wave
from frog.rolling.file import RollingTrackFile

LONGEST_WAVE = 500
_SIGNS = "#*("


def _wave(value: object) -> int | str:
    if isinstance(value, str):
        value = float(value) if value.strip().isdecimal() else tidy_balls(value, _SIGNS)
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise ValueError('must be a number of balls, or the balls themselves, as in 30 or "RRBB#YY"')
    count = count_balls(value) if isinstance(value, str) else value
    if not 1 <= count <= LONGEST_WAVE or count % 1:
        raise ValueError(f"must have from 1 to {LONGEST_WAVE} whole balls, not {count:g}")
    return value if isinstance(value, str) else int(value)


_WAVE_SCHEMA = {
    "anyOf": [
        {"type": "integer", "minimum": 1, "maximum": LONGEST_WAVE},
        {"type": "string", "pattern": pattern(_SIGNS)},
    ]
}
WaveField = Annotated[int | str, PlainValidator(_wave), WithJsonSchema(_WAVE_SCHEMA)]


class AdventureTrackFile(RollingTrackFile):
    waves: Annotated[list[WaveField], AtMost(50, "waves")] = Field(default=[])
    """Trains of balls that come in turn, instead of a goal: so many dealt balls, or exactly these."""

    def read_waves(self) -> tuple[Wave, ...]:
        return tuple(
            wave if isinstance(wave, int) else tuple(filter(None, read_balls(wave))) for wave in self.waves
        )
