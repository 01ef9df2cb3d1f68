"""What happens in a boss fight. `attack` is an attack's id."""

from dataclasses import field

from frog.core.events import Event, event_class
from frog.marbles.rules.balls import SeenBall


@event_class
class BossEvent(Event):
    """One that differs from kind to kind, if only in its sound."""

    boss: str = field(default="", kw_only=True)  # Its kind, which the fight fills in.


@event_class
class BossEntered(BossEvent):
    kind = "boss_entered"


@event_class
class BossHit(BossEvent):
    kind = "boss_hit"
    x: float  # Where the missile struck.
    y: float
    lost_a_heart: bool
    changed_phase: bool = False
    rebounds: int = 0  # That the missile made on its way.


@event_class
class Glanced(Event):
    """A missile has struck the boss, and done it no harm."""

    kind = "glanced"
    x: float
    y: float


@event_class
class BossBeaten(BossEvent):
    kind = "boss_beaten"
    balls: tuple[SeenBall, ...]  # All that were on the board, which go with it.


@event_class
class BossMoved(BossEvent):
    """Something that only its kind does, such as "dive"."""

    kind = "boss_moved"
    move: str
    x: float
    y: float


@event_class
class AttackShown(Event):
    kind = "attack_shown"
    attack: str


@event_class
class AttackThrown(Event):
    kind = "attack_thrown"
    attack: str


@event_class
class AttackStopped(Event):
    """It was shot down, or a hit on the boss cut it short."""

    kind = "attack_stopped"
    attack: str
    x: float
    y: float


@event_class
class AttackLanded(Event):
    kind = "attack_landed"
    attack: str
    x: float
    y: float
    has_struck: bool  # Otherwise it was dodged, or its ball has gone.
