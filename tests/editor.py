"""Works the editor with the real mouse and keyboard. Points are the level's, not the screen's."""

import time

from frog.tools.editing.draft import Draft

BEND = [[20, 150], [500, 150], [1100, 150]]


class Author:
    def __init__(self, player):
        self.player = player

    @property
    def scene(self):
        return self.player.app.stack.scenes[0]

    def open(self, path):
        """With the finest grid on, since a pixel of the screen is more than one of the board."""
        self.player.app.flow.edit(draft := Draft(path))
        self.player.wait(0.45)
        self.scene.toolbox.grid = 10
        return draft

    def says(self, words):
        return words in " ".join(self.player.texts)

    def on_screen(self, point):
        from frog.screens.editor.layout import INSET

        return INSET.to_screen(point)

    def point(self, x, y):
        self.player.point(*self.on_screen((x, y)))
        self.player.wait(0.02)

    def click(self, x, y, button=1, shift=False):
        self.point(x, y)
        self.player.xdotool(
            *["keydown", "shift"] * shift, "click", "--delay", 0, button, *["keyup", "shift"] * shift
        )

    def drag(self, start, *through):
        self.point(*start)
        self.player.xdotool("mousedown", 1)
        for point in through:
            self.point(*point)
        self.player.xdotool("mouseup", 1)

    def control(self, label, kind=None):
        """The first that can be clicked, scrolling the panel down to it if need be."""
        for notch in range(30):
            for each in self.player.app.stack.top.buttons.buttons:
                if (
                    each.label == label
                    and each.contains(*each.box[:2])
                    and kind in (None, type(each).__name__)
                ):
                    return each
            self.player.point(1100, 300)
            self.player.xdotool("click", "--delay", 0, "--repeat", *((3, 5) if notch else (40, 4)))
        raise AssertionError(f"there is no {label}")

    def press(self, *labels, kind=None, button=1):
        for label in labels:
            self.player.click(*self.control(label, kind).box[:2], button)
            self.player.wait(0.02)

    def page(self, name):
        tabs = [each for each in self.scene.buttons.buttons if each.label == name]
        self.player.click(*max(tabs, key=lambda tab: (tab.box.y < 100 and tab.box.y > 50, tab.box.x)).box[:2])

    def type(self, text):
        """What a US keyboard lacks arrives as it would from an input method."""
        if text.isascii():
            self.player.key(*(f"U{ord(letter):04X}" for letter in text))
        else:
            self.player.app.input.on_text(text)

    def enter(self, label, text):
        self.press(label, kind="TextBox")
        self.player.key("ctrl+a", "BackSpace")
        if text:
            self.type(text)
        self.player.key("Return")

    def wait_for(self, condition, seconds=120):
        """For what other processes or threads do, in real time."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.player.wait(0.02)
