"""The sounds of a boss fight."""

from frog.engine.audio.cues import Cue, CueTable
from frog.modes.adventure.features.boss.attacks import Stone
from frog.modes.adventure.features.boss.events import (
    AttackLanded,
    AttackShown,
    AttackStopped,
    AttackThrown,
    BossBeaten,
    BossEntered,
    BossHit,
    BossMoved,
    Glanced,
)
from frog.modes.adventure.view.features.boss.figure import figure_class


def _hit(hit: BossHit) -> list[Cue]:
    cues = [Cue("boss-heart" if hit.lost_a_heart else "boss-hit"), Cue(f"{hit.boss}-hurt", rest=0.3)]
    return [*cues, Cue("boss-rage")] if hit.changed_phase else cues


def _moved(moved: BossMoved) -> list[Cue]:
    name = figure_class(moved.boss).move_sounds.get(moved.move)
    return [Cue(name)] if name else []


def _beaten(beaten: BossBeaten) -> list[Cue]:
    own = Cue(f"{beaten.boss}-beaten")
    return [own, Cue("boss-finale")] if beaten.balls else [own]


def _landed(landed: AttackLanded) -> list[Cue]:
    if not landed.has_struck:
        return [Cue("miss")]
    return [] if landed.attack == Stone.id else [Cue(f"boss-{landed.attack}")]  # A stone thuds as it goes in.


BOSS_CUES: CueTable = {
    BossEntered: lambda entered: [Cue("boss-drums"), Cue(f"{entered.boss}-enters")],
    BossHit: _hit,
    Glanced: "boss-glance",
    BossMoved: _moved,
    BossBeaten: _beaten,
    AttackShown: lambda shown: [Cue(f"boss-{shown.attack}-tell")],
    AttackThrown: "boss-throw",
    AttackStopped: "boss-parry",
    AttackLanded: _landed,
}
