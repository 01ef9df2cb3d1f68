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
