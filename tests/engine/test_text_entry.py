from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from frog.engine.text import fonts
from frog.engine.ui.text_entry import TextEntry

MOTIONS = [getattr(key, name) for name in dir(key) if name.startswith("MOTION_")]


def entry_of(text, room=120):
    return TextEntry(text, 16, room)


def test_a_letter_goes_with_its_accents_and_a_word_is_one_step():
    entry = entry_of("old cafe\u0301\u0323")
    entry.move(key.MOTION_END_OF_LINE, selecting=False)
    entry.move(key.MOTION_BACKSPACE, selecting=False)
    entry.move(key.MOTION_PREVIOUS_WORD, selecting=True)
    assert (entry.text, entry.selected) == ("old caf", "caf")


def test_pasted_lines_become_one_and_a_click_lands_between_letters():
    entry = entry_of("gone")
    entry.write("a\r\nb\x00\tc")
    entry.point(fonts.width("a b", 16) + 1, selecting=False)
    assert (entry.text, entry.caret) == ("a b c", 3)


@given(
    st.lists(
        st.one_of(
            st.text("Wi é\u0301\u200dж\n", max_size=40),
            st.tuples(st.sampled_from(MOTIONS), st.booleans()),
            st.floats(-50, 200),
        )
    )
)
def test_the_caret_stays_in_the_text_and_in_view(steps):
    entry = entry_of("A pond")
    for step in steps:
        if isinstance(step, str):
            entry.write(step)
        elif isinstance(step, float):
            entry.point(step, selecting=True)
        else:
            entry.move(*step)
        assert 0 <= min(entry.anchor, entry.caret) <= max(entry.anchor, entry.caret) <= len(entry.text)
        assert 0 <= entry.offset(entry.caret) <= 120
