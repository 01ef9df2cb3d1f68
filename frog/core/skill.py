"""How hard the player wants it."""

from enum import StrEnum

from frog.core.messages import tr


class Skill(StrEnum):
    EASY = "easy"
    NORMAL = "normal"  # The level as it is written.
    HARD = "hard"


SKILL_NAMES = {Skill.EASY: tr("Easy"), Skill.NORMAL: tr("Normal"), Skill.HARD: tr("Hard")}


def record_kind(played: str, skill: Skill) -> str:
    """What records are kept under. `played` is a mode or a variant."""
    return played if skill is Skill.NORMAL else f"{played} {skill}"


def split_record_kind(kind: str) -> tuple[str, Skill]:
    played, _, last = kind.rpartition(" ")
    return (played, Skill(last)) if last in set(Skill) else (kind, Skill.NORMAL)
