"""The system's own message box, for what must be said when the game has no window."""

import ctypes
import shutil
import subprocess
import sys

_TITLE = "Spitty Frog"
_LONGEST = 1500  # Characters. A box much taller would put its button off the screen.
_ERROR_ICON = 0x10


def alert(text: str) -> None:
    """Waits until it is closed. It does nothing on a desktop that has no such box."""
    text = text[:_LONGEST]
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
    elif command := next((command for command in _commands(text) if shutil.which(command[0])), None):
        subprocess.run(command, capture_output=True)


def _commands(text: str) -> list[list[str]]:
    """Each takes the text as plain text, since it may quote a level's author."""
    script = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'
    return [
        ["osascript", "-e", script, "--", text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["xmessage", "-center", "-title", _TITLE, f" {text}"],
    ]
