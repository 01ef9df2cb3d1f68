import pytest
from hypothesis import given
from hypothesis import strategies as st

from frog.core.geometry import fitted_board


def test_more_buttons_and_longer_words_still_fit(player):
    from frog.engine.text import fonts
    from frog.engine.ui import widgets

    choices = [(f"Einstellungen {number}", None) for number in range(8)]
    buttons = [*widgets.column(choices, 318, 398, 300, 60), *widgets.row(choices[:7], 640, 84, 216)]
    for box in (button.box for button in buttons):
        assert box.x + box.width / 2 <= 1280.001
        assert box.y + box.height / 2 <= 720
    player.app.stack.top.buttons.replace(buttons)
    assert player.texts.count("Einstellungen 6") == 2
    assert fonts.size_to_fit("Exit", 27, 256) == 27


@given(st.integers(320, 8000), st.integers(180, 5000) | st.integers(-8, 8))
def test_the_board_leaves_no_sliver_of_a_bar_and_loses_next_to_nothing(across, down):
    if down < 180:  # Near the board's own shape, where slivers come from.
        down += across * 9 // 16
    width, height = fitted_board(across, down)
    assert (width % 2, height % 2) == (0, 0)
    assert height == pytest.approx(width * 9 / 16, abs=1)
    assert width >= across or height >= down
    for window, board in ((across, width), (down, height)):
        assert not 0 < window - board < 3
        assert board - window <= max(6, window / 100)
