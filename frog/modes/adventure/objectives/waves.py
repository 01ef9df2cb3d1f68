"""Waves: each track brings its trains of balls one after another, and clearing them all wins."""

from collections.abc import Sequence

from frog.core.events import Event, event_class
from frog.core.game import steps
from frog.core.geometry import clamp
from frog.core.messages import tr, tr_n
from frog.core.state import COUNT, Capped, Kept, Parts, require
from frog.marbles.rules.balls import Marble
from frog.modes.adventure.rules.level import AdventureLevel, Wave
from frog.modes.adventure.rules.objective import Objective
from frog.rolling.rules.chain import Chain
from frog.rolling.rules.emitter import Emitter
from frog.rolling.rules.supply import Status

WAVE_STEPS = steps(20)  # From when a wave's last ball has come in.
_CLEAR_OF_THE_ENTRANCE = 0.5


@event_class
class WaveSent(Event):
    kind = "wave_sent"
    track: int
    number: int  # From 1, on its own track.
    is_last: bool


class Waves(Objective):
    kept = Kept(sent=Parts(COUNT), waits=Parts(Capped(WAVE_STEPS)))

    def __init__(self, level: AdventureLevel) -> None:
        super().__init__(level)
        self.sent = [0 for _ in level.waves]
        self.waits = [WAVE_STEPS for _ in level.waves]  # Until each track's next, if it is not cleared first.
        self._most = max(map(len, level.waves))
        self._total = self._to_come = sum(_size(wave) for waves in level.waves for wave in waves)
        self._total += sum(len(opening) - opening.count(None) for opening in level.openings if opening)

    def restored(self, _game: object) -> None:
        tracks = list(zip(self.level.waves, self.sent, strict=True))
        require(all(sent <= len(waves) for waves, sent in tracks), "more waves were sent than there are")
        self._to_come = sum(_size(wave) for waves, sent in tracks for wave in waves[sent:])

    @classmethod
    def applies_to(cls, level: AdventureLevel) -> bool:
        return any(level.waves)

    def progress(self, status: Status) -> float:
        on_tracks = sum(len(segment.balls) for chain in status.chains for segment in chain.segments)
        return clamp(1 - (self._to_come + on_tracks) / self._total)

    def caption(self, status: Status) -> str:
        return tr("Wave {number} of {total}", number=max(1, *self.sent), total=self._most)

    def briefing(self) -> Sequence[str]:
        return self._brief(tr_n("{count} wave", "{count} waves", self._most))

    def has_more(self, track: int) -> bool:
        return self.sent[track] < len(self.level.waves[track])

    def first_balls(self, emitter: Emitter, track: int, room: int) -> Sequence[Marble]:
        return self._next(emitter, track) if self.has_more(track) else ()

    def feed(self, status: Status, emitter: Emitter) -> Sequence[Event]:
        happened = []
        for chain in status.chains:
            if self.has_more(track := chain.index) and self._is_due(chain):
                emitter.send(chain, self._next(emitter, track))
                happened.append(WaveSent(track, self.sent[track], not self.has_more(track)))
        self.emitting = self._to_come > 0
        return happened

    def _is_due(self, chain: Chain) -> bool:
        if not chain.segments:
            return True
        if chain.segments[0].tail.distance < _CLEAR_OF_THE_ENTRANCE:
            return False
        self.waits[chain.index] = max(0, self.waits[chain.index] - 1)
        return not self.waits[chain.index]

    def _next(self, emitter: Emitter, track: int) -> Sequence[Marble]:
        wave = self.level.waves[track][self.sent[track]]
        self.sent[track] += 1
        self.waits[track] = WAVE_STEPS
        self._to_come -= _size(wave)
        return emitter.deal(wave) if isinstance(wave, int) else wave


def _size(wave: Wave) -> int:
    return wave if isinstance(wave, int) else len(wave)
