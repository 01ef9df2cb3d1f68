"""The frog in Snack Dash: a machine of four states."""

from enum import StrEnum

from frog.core.game import STEP
from frog.core.geometry import WIDTH

UNIT = 2  # Board pixels to a unit of the 640 by 360 field that level files measure speeds in.
X = WIDTH / 2
TOP_BANK, BOTTOM_BANK = 18 * UNIT, 342 * UNIT
SPEED = 470 * UNIT


class State(StrEnum):
    WAITING_BOTTOM = "waiting_bottom"
    MOVING_UP = "moving_up"
    WAITING_TOP = "waiting_top"
    MOVING_DOWN = "moving_down"


_NEXT = dict(zip(State, [*list(State)[1:], State.WAITING_BOTTOM], strict=True))


class Hopper:
    def __init__(self) -> None:
        self.state = State.WAITING_BOTTOM
        self.x = X
        self.y = self.last_y = float(BOTTOM_BANK)

    @property
    def moving(self) -> bool:
        return self.state in (State.MOVING_UP, State.MOVING_DOWN)

    @property
    def far_bank(self) -> float:
        return TOP_BANK if self.state in (State.WAITING_BOTTOM, State.MOVING_UP) else BOTTOM_BANK

    def leap(self) -> bool:
        """A press in the air does nothing."""
        if self.moving:
            return False
        self.state = _NEXT[self.state]
        return True

    def move(self) -> bool:
        """Whether it has just arrived."""
        if not self.moving:
            return False
        goal = self.far_bank
        self.y += max(-SPEED * STEP, min(SPEED * STEP, goal - self.y))
        if abs(goal - self.y) > 1e-6:
            return False
        self.y, self.state = goal, _NEXT[self.state]
        return True
