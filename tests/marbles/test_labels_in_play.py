"""Bots play crowded boards, and in every frame each label is checked against what must stay in sight."""

import math
from itertools import combinations

import pytest

from frog import load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import BOT_SKILLS
from frog.core.events import Scored
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH
from frog.engine.attempt import Attempt, Listener
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes import mode_of, new_bot

FRAME = 1 / 30
HINT = "Match three of a color. Reach the goal, then clear what is left."


class Scores(Listener):
    def __init__(self):
        self.count = 0

    def handle(self, event):
        self.count += isinstance(event, Scored)


def shipped(name):
    paths = [*catalog.shipped("adventure"), *catalog.shipped("classic")]
    return load_level(next(path for path in paths if path.stem.endswith(name)))


def watch(level, seconds, seed=1, skill="casual"):
    """Gives the seconds for which each label was shown, and how many times points were scored."""
    from frog.engine.effects.placer import gap
    from frog.engine.mode_view import HudState

    game, scores, shown = new_game(level, seed=seed), Scores(), {}
    view = mode_of(level).frontend.view(game, HudState(level.name, HINT, teach=True))
    attempt = Attempt(game, [view, scores], new_bot(game, BOT_SKILLS[skill], seed))
    for _ in range(round(seconds / FRAME)):
        attempt.advance(FRAME)
        placed = view._effects.labels.placed
        balls = [(ball.x, ball.y) for ball in game.balls if not ball.hidden] if placed else []
        for each in placed:
            shown[each.label] = shown.get(each.label, 0) + FRAME
            x, y, width, height = box = each.box
            assert min((gap(box, ball) for ball in balls), default=math.inf) >= level.ball_size / 2
            assert gap(box, level.frog) > FROG_RADIUS
            assert gap(box, each.label.near) <= each.label.reach
            assert width / 2 <= x <= WIDTH - level.shape.side_panel - width / 2
            assert HUD_HEIGHT + height / 2 <= y <= HEIGHT - height / 2
        for one, other in combinations([each.box for each in placed], 2):
            apart = abs(one.x - other.x) * 2, abs(one.y - other.y) * 2
            assert apart[0] >= one.width + other.width or apart[1] >= one.height + other.height
    return shown, scores.count


def first_line(label):
    line = label.faces[0].lines[0]
    return getattr(line, "text", line)


@pytest.mark.parametrize("name", ["braid", "three-gators", "four-winds", "rainbow-snake"])
def test_no_label_covers_a_ball_the_frog_the_score_or_another_and_all_are_shown(window, name):
    shown, scores = watch(shipped(name), 25)
    points = [seconds for label, seconds in shown.items() if first_line(label).startswith("+")]
    assert len(points) >= scores - 1 > 2  # The last may have come in the last frame.
    assert sum(points) / len(points) > 1
    assert [seconds >= 6 for label, seconds in shown.items() if HINT.startswith(first_line(label))] == [True]
    assert any(first_line(label).startswith("Aim") for label in shown)
