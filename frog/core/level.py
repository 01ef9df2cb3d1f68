"""What every level has, once it has been read. Defaults and ranges belong to the file format."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from frog.core.skill import Skill, record_kind

MOST_HANDICAP = 4  # Notches of help, for the weaker of an uneven pair.


@dataclass(frozen=True)
class Asset:
    """A picture or a tune that a level names. Whether it can be used shows only when it is opened."""

    field: str
    name: str  # As its author wrote it.
    path: str | None  # None if the level may not open it.
    stamp: tuple[int, int] | None  # Its size, and when it was saved. None if there is no such file.


class Source(NamedTuple):
    """What a level was read from, which goes into a saved game."""

    file: str
    text: str


class AssetError(Exception):
    """Its text names the file, the fault and the mend."""

    @property
    def notice(self) -> str:
        return f"{str(self)[:1].upper()}{str(self)[1:]}."


@dataclass(frozen=True)
class Level:
    mode: ClassVar[str]
    players: ClassVar[int] = 1
    name: str
    author: str
    description: str
    hint: str
    theme: str
    variant: str = field(default="", kw_only=True)  # Another way to play it, such as "endless".
    skill: Skill = field(default=Skill.NORMAL, kw_only=True)
    handicaps: tuple[int, ...] = field(default=(), kw_only=True)  # Each player's, up to MOST_HANDICAP.
    frog_colors: tuple[str, ...] = field(default=(), kw_only=True)  # Each player's, for its painter.
    targets: tuple[int, ...] = field(default=(), kw_only=True)  # The scores for one, two and three stars.
    fingerprint: str = field(default="", kw_only=True)  # The same for two files that play the same.
    background: Asset | None = field(default=None, kw_only=True)
    music: Asset | None = field(default=None, kw_only=True)
    source: Source | None = field(default=None, kw_only=True, compare=False, repr=False)

    @property
    def assets(self) -> list[Asset]:
        return [asset for asset in (self.background, self.music) if asset]

    @property
    def variants(self) -> tuple[str, ...]:
        """Those that it can be played in."""
        return ()

    @property
    def has_skills(self) -> bool:
        """Otherwise it is the same for everyone, and its records are Normal's."""
        return False

    def played_as(self, skill: Skill, variant: str = "") -> Self:
        """Raises ValueError for a variant that it doesn't have."""
        if variant and variant not in self.variants:
            offered = f"it has {' and '.join(self.variants)}" if self.variants else "it has none"
            raise ValueError(f"this level has no variant {variant!r}; {offered}")
        return replace(self, skill=skill if self.has_skills else Skill.NORMAL, variant=variant)

    def stars_for(self, score: int) -> int:
        return sum(score >= target for target in self.targets)

    @property
    def record_kind(self) -> str:
        """Each variant and skill keeps records of its own."""
        return record_kind(self.variant or self.mode, self.skill)
