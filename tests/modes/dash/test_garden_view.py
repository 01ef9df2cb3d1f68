from dataclasses import replace
from types import SimpleNamespace

import pytest

from frog.content.themes import theme_names
from frog.modes.dash.closures import closure
from frog.modes.dash.rules.level import Stage

OPEN = Stage(90, (1, 1), (100, 100), 0, 100, frozenset())
CLOSED = replace(OPEN, closed_lanes=frozenset({4}))


class Garden:
    def __init__(self, stage, theme="garden"):
        from frog.modes.dash.view.garden import GardenView

        self.game = SimpleNamespace(level=SimpleNamespace(theme=theme), stage=stage)
        self.view = GardenView(self.game)

    def after(self, seconds):
        """The name, x, y and size of each sprite that is then drawn."""
        for _ in range(round(seconds * 60)):
            self.view.update(1 / 60)
        drawn = []
        backdrop = SimpleNamespace(is_picture=False)
        self.view.draw(
            SimpleNamespace(
                backdrop=backdrop, detail=1, sprite=lambda _layer, *sprite, **_: drawn.append(sprite)
            )
        )
        return drawn

    def closures_after(self, seconds):
        return [sprite for sprite in self.after(seconds) if "plot" in sprite[0] or "gate" in sprite[0]]


@pytest.mark.usefixtures("window")
class TestGardenView:
    finished = tuple(piece[:4] for piece in closure("garden", 4))

    def test_a_lane_that_starts_closed_is_closed_in_the_first_frame(self):
        assert tuple(Garden(CLOSED).closures_after(0)) == self.finished

    def test_a_lane_closes_from_its_gates_inwards(self):
        garden = Garden(OPEN)
        garden.game.stage = CLOSED
        assert [name for name, *_ in garden.closures_after(0.05)] == ["garden/gate"] * 2
        assert tuple(garden.closures_after(1)) == self.finished

    def test_an_opened_lane_is_clear_in_half_a_second(self):
        garden = Garden(CLOSED)
        garden.game.stage = OPEN
        assert garden.closures_after(0.5) == []

    def test_a_lane_that_closes_again_while_opening_ends_closed(self):
        garden = Garden(CLOSED)
        garden.game.stage = OPEN
        garden.after(0.2)
        garden.game.stage = CLOSED
        assert tuple(garden.closures_after(1)) == self.finished

    @pytest.mark.parametrize("theme", theme_names("lawn"))
    def test_wildlife_moves_with_time_alone(self, theme):
        garden = Garden(OPEN, theme)
        first, second = garden.after(1), garden.after(1)
        assert first != second == Garden(OPEN, theme).after(2)
