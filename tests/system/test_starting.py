"""What the game leaves unloaded until its first frame. Importing is most of the time that it takes."""

import pytest

from tests.commands import command
from tests.scenario import adventure_fields, write_level

LIST_AT_THE_FIRST_FRAME = """
import os, sys
from frog.cli import windowed
def open_window(*options, opener=windowed.open_window):
    window = opener(*options)
    window.flip = lambda: (print(*sys.modules, flush=True), os._exit(0))
    return window
windowed.open_window = open_window
"""
NEVER = (
    *("rich", "soundfile", "frog.tools", "frog.cli.authoring"),
    *("frog.modes.dash.", "frog.modes.versus."),
    *("frog.modes.adventure.view.features.boss", "frog.modes.adventure.view.features.challenge"),
    *("frog.screens.settings", "frog.screens.editor", "frog.screens.campaign.flow", "frog.screens.match"),
)


@pytest.mark.parametrize(
    ("screen", "needless"),
    [
        ("play", ("frog.modes.classic.", "frog.screens.menu", "frog.content.packs.manifest")),
        ("menu", ("frog.modes.adventure.", "frog.rolling", "frog.screens.play.session", "frog.awards")),
    ],
)
def test_the_first_frame_imports_only_what_it_shows(screen, needless, tmp_path, display):
    words = ["play", write_level(tmp_path, adventure_fields("RGB", goal=500))] if screen == "play" else []
    result = command("--mute", "--size", "320x180", *words, before=LIST_AT_THE_FIRST_FRAME, DISPLAY=display)
    modules = result.stdout.split()
    assert f"frog.screens.{screen}.scene" in modules, result.stderr
    assert [name for name in modules if name.startswith((*NEVER, *needless))] == []
