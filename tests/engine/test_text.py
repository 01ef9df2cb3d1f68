"""Any text can be drawn. The only system font that these tests rely on is DejaVu, which fontconfig brings."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from frog.content.painter.pen import PAPER, Pen
from frog.engine.text import fonts, typefaces
from frog.engine.text.typefaces import GAME_TYPEFACE, runs

ACCENTS = "a" + "\u0301" * 250
ANY_TEXT = st.text(st.characters() | st.sampled_from("aW \n\0\u0301\u0316\u200d\u202eאب日\ufdfd"))


@given(ANY_TEXT, st.sampled_from([4, 7.3, 27, 174]))
@example(ACCENTS, 27)
@example("Z" + "".join(map(chr, range(0x300, 0x370))), 174)
@example("\ud800\n\0" * 9, 27)
@example("il" * 700_000, 4)
@example("\u200b" * 1_400_000, 27)
def test_any_text_keeps_to_its_line_and_its_room(text, pixels):
    room = 12 * pixels
    lines = fonts.wrapped(text, pixels, room, 2)
    assert len(lines) <= 2
    for line in lines:
        image, _, _ = fonts.render(line, pixels)
        assert image.width <= room * 1.02 + 1.2 * pixels + 9
        assert image.height <= 1.9 * pixels + 8


def test_each_character_comes_from_a_font_that_has_it():
    latin, cyrillic, figure = runs("Étang 2 Пруд 3")
    assert (latin, figure) == ((GAME_TYPEFACE, "Étang 2 "), (GAME_TYPEFACE, " 3"))
    assert cyrillic.typeface != GAME_TYPEFACE
    assert fonts.render("Пр", 30)[0].tobytes() != fonts.render("уд", 30)[0].tobytes()
    assert runs("Pond 2 日本語")[0].text.startswith("Pond 2 ")
    assert runs("Pond 2 日本語")[0].typeface == GAME_TYPEFACE


@pytest.mark.parametrize(
    ("text", "drawn"),
    [("Pond \U0010fff0", "Pond ?"), ("a\xa0b\nc", "a b c"), (ACCENTS, "á"), ("e\u0301\u200b!", "é!")],
)
def test_what_no_font_can_draw_is_put_plainly(text, drawn):
    assert runs(text) == [(GAME_TYPEFACE, drawn)]


def test_words_that_read_from_right_to_left_stay_together():
    assert [run.text for run in runs("שלום 2 עולם")] == ["שלום 2 עולם"]


def test_a_system_without_fontconfigs_tools_still_has_fonts(monkeypatch):
    monkeypatch.setenv("PATH", "")
    found = typefaces._system_typefaces.__wrapped__()
    assert any(typefaces._has(typeface, "П") for typeface, _ in found)


def test_two_lines_are_evened_out():
    assert fonts.wrapped("One two three four five six", 16, 190, 2)[1] == "six"
    assert fonts.balanced("One two three four five six", 16, 190, 2) == ("One two three", "four five six")


def test_a_preview_can_quote_another_script():
    pen = Pen((200, 60))
    pen.text((100, 30), "Пруд", 20, PAPER)
    left, top, right, bottom = pen.image.getbbox()
    assert ((left + right) / 4, (top + bottom) / 4) == pytest.approx((100, 30), abs=5)
    assert right - left > 80
