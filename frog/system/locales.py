"""The languages that the player has told the operating system they read."""

import locale
import os
import sys
from pathlib import Path


def preferred() -> list[str]:
    """Codes such as pt_BR.UTF-8 or de-AT, the best first. The environment counts first on every system."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if codes := [code for code in (*os.environ.get("LANGUAGE", "").split(":"), setting) if code]:
        return codes
    return _of_macos() if sys.platform == "darwin" else _of_windows()


def _of_windows() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _of_macos() -> list[str]:
    """A program that is opened from the Finder is given no LANG."""
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = plistlib.loads(
            (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        )
        return [str(code) for code in preferences["AppleLanguages"]]
    except (OSError, ValueError, KeyError, TypeError, ExpatError):
        return []
