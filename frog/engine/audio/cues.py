"""Plays the sound of each event of a game, and the beat that warns of danger."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from frog.core.events import Doomed, Ended, Event, Hardened, Outcome
from frog.core.game import Game
from frog.engine.attempt import Listener
from frog.engine.audio.sound import Sound


class Cue(NamedTuple):
    name: str  # A file in resources/sound.
    semitones: float = 0
    rest: float = 0  # The least seconds before it is played again.


# For each type of event, a sound's name, or a function from the event to its cues.
CueTable = Mapping[type[Event], str | Callable[[Any], Sequence[Cue]]]

_ENDINGS = {Outcome.LOST: "loss", Outcome.WON: "win", Outcome.TIME_UP: "time-up"}
_EVERY_MODE: CueTable = {
    Hardened: "notice",
    Doomed: "roll",
    Ended: lambda ended: [Cue(_ENDINGS[ended.outcome])],
}


class Cues(Listener):
    def __init__(
        self, sound: Sound, game: Game, table: CueTable, people: Sequence[int] | None = None
    ) -> None:
        """With `people`, the beat warns only of those players' danger."""
        self._sound, self._game = sound, game
        self._at_risk = [game] if people is None else [game.players[player] for player in people]
        self._table = {**_EVERY_MODE, **table}
        self._resting: dict[str, float] = {}  # The seconds until each cue may be played again.

    def handle(self, event: Event) -> None:
        if row := self._table.get(type(event)):
            for cue in [Cue(row)] if isinstance(row, str) else row(event):
                self._play(cue)

    def update(self, seconds: float) -> None:
        """The beat is played one stroke at a time, so there is no loop that could outlive its game."""
        if self._resting:
            self._resting = {name: left - seconds for name, left in self._resting.items() if left > seconds}
        if self._game.outcome or self._game.danger <= 0:
            return
        if (danger := max((each.danger for each in self._at_risk), default=0)) > 0:
            self._play(Cue("warning", rest=1.25 - 0.85 * danger), volume=0.5 + danger / 2)

    def _play(self, cue: Cue, volume: float = 1) -> None:
        if not self._resting.get(cue.name):
            self._resting[cue.name] = cue.rest
            self._sound.play(cue.name, cue.semitones, volume)
