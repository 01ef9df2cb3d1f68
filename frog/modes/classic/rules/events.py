"""What happens only in Classic."""

from dataclasses import dataclass

from frog.core.events import Event


@dataclass(frozen=True)
class Ticked(Event):
    kind = "ticked"
