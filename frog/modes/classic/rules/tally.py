"""How a Classic score was made, for the result screen."""

from dataclasses import dataclass

from frog.core.state import COUNT, Kept


@dataclass
class Tally:
    shots: int = 0
    good_shots: int = 0  # Those that landed beside their own color.
    misses: int = 0
    pops: int = 0
    best_run: int = 0  # The most balls that one shot has popped, with its combos.
    _run: int = 0

    kept = Kept(shots=COUNT, good_shots=COUNT, misses=COUNT, pops=COUNT, best_run=COUNT, run=COUNT.at("_run"))

    @property
    def accuracy(self) -> float | None:
        """None before the first shot has landed or missed."""
        return self.good_shots / self.shots if self.shots else None

    def landed(self, beside_its_color: bool) -> None:
        self.shots += 1
        self.good_shots += beside_its_color
        self._run = 0

    def missed(self) -> None:
        self.shots += 1
        self.misses += 1

    def popped(self, balls: int) -> None:
        self.pops += 1
        self._run += balls
        self.best_run = max(self.best_run, self._run)
