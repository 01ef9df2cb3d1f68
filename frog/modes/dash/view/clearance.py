"""What words must not cover. The labels keep off the HUD by themselves."""

from frog.engine.ui.plates import Box
from frog.modes.dash.rules import hopper
from frog.modes.dash.rules.game import DashGame

_FROG = 84
_RUNNERS = {"cat": (112, 54), "bonus": (48, 52)}


def frog_box(game: DashGame, seconds: float) -> Box:
    """Wherever it could leap to in that time."""
    return Box(game.frog.x, game.frog.y, _FROG, _FROG + 2 * hopper.SPEED * seconds)


def traffic_boxes(game: DashGame, seconds: float) -> list[Box]:
    """Each runner, stretched over where it will run in that time."""
    boxes = []
    for runner in () if game.outcome else game.traffic:
        (length, width), run = _RUNNERS[runner.kind], runner.speed * seconds
        boxes.append(Box(runner.x + run / 2, runner.y, length + abs(run), width))
    return boxes
