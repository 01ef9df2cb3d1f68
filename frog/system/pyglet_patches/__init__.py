"""Fixes for faults in pyglet 2.1, found by reading its source.

Each names its fault. One that reaches into pyglet does nothing if what it patches is no longer there.
"""

from frog.system.pyglet_patches.audio import has_lost_its_device, keep_pitch, recycle_buffers
from frog.system.pyglet_patches.gamepads import (
    forget_mappings_from,
    ignore_unknown_elements,
    import_input_early,
    map_unknown_gamepads,
    scan_in_background,
)
from frog.system.pyglet_patches.keyboard import (
    copy_text,
    forget_held_keys,
    key_in_place_of,
    name_keys_on_any_layout,
    pasted_text,
)
from frog.system.pyglet_patches.loop import (
    ask_before_terminating,
    catch_callback_errors,
    drain_cocoa_events,
    draw_once_while_dragged,
)
from frog.system.pyglet_patches.screens import accept_any_dpi, center_on_any_screen, screen_of
from frog.system.pyglet_patches.window import accept_any_drag, keep_vsync, place, set_options

__all__ = [
    "accept_any_dpi",
    "accept_any_drag",
    "ask_before_terminating",
    "catch_callback_errors",
    "center_on_any_screen",
    "copy_text",
    "drain_cocoa_events",
    "draw_once_while_dragged",
    "forget_held_keys",
    "forget_mappings_from",
    "has_lost_its_device",
    "ignore_unknown_elements",
    "import_input_early",
    "keep_pitch",
    "keep_vsync",
    "key_in_place_of",
    "map_unknown_gamepads",
    "name_keys_on_any_layout",
    "pasted_text",
    "place",
    "recycle_buffers",
    "scan_in_background",
    "screen_of",
    "set_options",
]
