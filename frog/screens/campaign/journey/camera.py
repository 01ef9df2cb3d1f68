"""Which place is in view, and the glide from one to another."""

from frog.core.geometry import WIDTH
from frog.engine.effects.easing import smooth
from frog.screens.campaign.journey.places import Place

_GLIDE_SECONDS = 0.6
_PATIENCE = 0.8  # Seconds for which a glide waits for its picture.


class Camera:
    def __init__(self, place: Place) -> None:
        self.place = self.wanted = place
        self._leaving = place
        self._glide, self._waited = 1.0, 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._glide >= 1 and self.place is self.wanted

    def update(self, seconds: float, is_painted: bool, glides: bool) -> None:
        """`is_painted` is of the place that is wanted."""
        self._glide = min(1, self._glide + seconds / _GLIDE_SECONDS)
        if self._glide >= 1 and self.place is not self.wanted:
            self._waited += seconds
            if is_painted or self._waited > _PATIENCE:
                self._leaving, self.place = self.place, self.wanted
                self._glide, self._waited = 0 if glides else 1, 0

    def view(self) -> list[tuple[Place, float]]:
        """Each with its left edge. A far place comes in as if it were the next."""
        if self._glide >= 1:
            return [(self.place, 0)]
        stride = WIDTH if self.place.index > self._leaving.index else -WIDTH
        left = stride * (1 - smooth(self._glide))
        return [(self.place, left), (self._leaving, left - stride)]
