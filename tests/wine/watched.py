"""The `frog` command, which also prints a line of JSON whenever what it shows has changed."""

import json
import os
import sys

import pyglet

from frog import cli
from frog.cli import windowed
from frog.core.messages import shown


def _name(button):
    """In the editor, a text box and its caption share a label."""
    return shown(button.label) + " box" * (type(button).__name__ == "TextBox")


def _state(app):
    window, play = app.window, app.stack.scenes[0]
    game, attempt = getattr(play, "game", None), getattr(play, "_attempt", None)
    buttons = getattr(getattr(app.stack.top, "buttons", None), "buttons", [])
    media = sys.modules.get("pyglet.media")
    return {
        "scene": type(app.stack.top).__name__,
        "buttons": {_name(button): button.box[:2] for button in reversed(buttons)},
        "texts": [str(text) for text in app.canvas.texts],
        "box": [*window.get_location(), *window.get_size()],
        "mode": game and game.level.mode,
        "steps": game and game.steps,
        "score": game and game.score,
        "sent": attempt and sorted({f"{type(each).__name__} {each.player}" for _, each in attempt.log}),
        "sound": media and type(media.get_audio_driver()).__name__,
    }


def _watch(app):
    last = None

    def report(_seconds):
        nonlocal last
        if (state := _state(app)) != last:
            print(json.dumps(last := state), flush=True)

    pyglet.clock.schedule_interval(report, 0.1)


def _open_and_watch(*options, open_window=windowed.open_window):
    window = open_window(*options)
    from frog.app import App  # It needs the window.

    run = App.run
    App.run = lambda app: (_watch(app), run(app))
    return window


if __name__ == "__main__":
    for name in ("LANG", "LC_ALL"):  # They are for Wine. Windows has neither.
        os.environ.pop(name, None)
    windowed.open_window = _open_and_watch
    cli.main()
