"""Which sound each event of a game makes."""

from frog.core import events
from frog.core.events import Outcome
from frog.engine.audio.sound import Sound

_CUES: dict[type[events.Event], str] = {
    events.Fired: "spit",
    events.Missed: "miss",
    events.Landed: "land",
    events.Joined: "clack",
    events.Ticked: "tick",
    events.Hardened: "notice",
    events.Swapped: "swap",
    events.Recolored: "swap",
    events.GapPassed: "gap",
    events.CoinAppeared: "coin-appears",
    events.CoinTaken: "coin",
    events.PowerAppeared: "power-appears",
    events.GoalReached: "goal",
    events.Doomed: "roll",
    events.Leapt: "leap",
    events.Ate: "munch",
    events.JarTaken: "jar",
    events.GatesMoved: "gate",
    events.CountedDown: "second",
}
_ENDINGS = {Outcome.LOST: "loss", Outcome.WON: "win", Outcome.TIME_UP: "time-up"}
_HIGHEST_POP = 12  # Semitones.


class Cues:
    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._until_warning = self._until_gulp = 0.0

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Popped(_, combo):
                self._sound.play("pop", semitones=min(_HIGHEST_POP, 2 * combo))
            case events.Fired(None):
                self._sound.play("cannon")
            case events.PowerFired(power):
                self._sound.play(power)
            case events.Swallowed() if self._until_gulp <= 0:
                self._sound.play("gulp")
                self._until_gulp = 0.11
            case events.Caught():
                self._sound.play("meow")
                self._sound.play("caught")
            case events.Ended(outcome):
                self._sound.play(_ENDINGS[outcome])
            case _ if type(event) in _CUES:
                self._sound.play(_CUES[type(event)])

    def update(self, seconds: float, danger: float) -> None:
        """The beat is played one stroke at a time, so there is no loop to outlive its game."""
        self._until_warning -= seconds
        self._until_gulp -= seconds
        if danger > 0 and self._until_warning <= 0:
            self._sound.play("warning", volume=0.5 + danger / 2)
            self._until_warning = 1.25 - 0.85 * danger
