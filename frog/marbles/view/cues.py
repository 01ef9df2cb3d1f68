"""The sounds of the events that every marble mode has."""

from frog.engine.audio.cues import Cue, CueTable
from frog.marbles.rules.events import Fired, Joined, Landed, Missed, Popped, Recolored, Swapped

_HIGHEST_POP = 12  # Semitones.

MARBLE_CUES: CueTable = {
    Fired: "spit",
    Missed: "miss",
    Landed: "land",
    Joined: "clack",
    Swapped: "swap",
    Recolored: "swap",
    Popped: lambda popped: [Cue("pop", semitones=min(_HIGHEST_POP, 2 * popped.combo))],
}
