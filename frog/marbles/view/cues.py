"""The sounds of the events that every marble mode has."""

from frog.engine.audio.cues import Cue, CueTable
from frog.marbles.rules.balls import Color
from frog.marbles.rules.events import Fired, Joined, Landed, Missed, Popped, Recolored, Swapped

_HIGHEST_POP = 12  # Semitones.
_REST = 0.05  # Seconds. Several pops in one step make each special sound once.
SHATTER = Cue("ice-shatter", rest=_REST)


def _pop_cues(popped: Popped) -> list[Cue]:
    colors = {ball.color for ball in popped.balls}
    cues = [Cue("pop", semitones=min(_HIGHEST_POP, 2 * popped.combo))] if colors - {Color.STONE} else []
    if Color.STONE in colors:
        cues.append(Cue("stone-crack", rest=_REST))
    if Color.WILD in colors:
        cues.append(Cue("wild-pop", rest=_REST))
    if any(ball.frozen for ball in popped.balls):
        cues.append(SHATTER)
    return cues


MARBLE_CUES: CueTable = {
    Fired: "spit",
    Missed: "miss",
    Landed: lambda landed: [Cue("stone-thud" if landed.color is Color.STONE else "land")],
    Joined: "clack",
    Swapped: "swap",
    Recolored: "swap",
    Popped: _pop_cues,
}
