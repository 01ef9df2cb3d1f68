"""What every level has, once it has been read. Defaults and ranges belong to the file format."""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(frozen=True)
class Level:
    mode: ClassVar[str]
    name: str
    author: str
    description: str
    hint: str
    theme: str
    variant: str = field(default="", kw_only=True)  # Another way to play it, such as "endless".
    targets: tuple[int, ...] = field(default=(), kw_only=True)  # The scores for one, two and three stars.
    fingerprint: str = field(default="", kw_only=True)  # The same for two files that play the same.

    @property
    def variants(self) -> tuple[str, ...]:
        """Those that it can be played in."""
        return ()

    def stars_for(self, score: int) -> int:
        return sum(score >= target for target in self.targets)

    @property
    def record_kind(self) -> str:
        """Each variant keeps records of its own."""
        return self.variant or self.mode
