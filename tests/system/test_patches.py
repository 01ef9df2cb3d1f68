"""The faults of other systems, brought about as nearly as this one allows."""

import copy
import ctypes
import queue
import sys
import threading
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.event import EventDispatcher

from frog.system import pyglet_patches
from tests.process import set_dpi


@pytest.mark.parametrize(("written", "dpi"), [("115.2", 115), ("144", 144), ("0", 96), ("large", 96)])
def test_any_xft_dpi_will_do(window, display, written, dpi):
    from pyglet.libs.x11 import xlib

    set_dpi(display, written)
    connection = xlib.XOpenDisplay(display.encode())  # Resources are read as a connection opens.
    screen = copy.copy(window.screen)
    screen.display = SimpleNamespace(_display=connection)
    try:
        assert screen.get_dpi() == dpi
    finally:
        xlib.XCloseDisplay(connection)
        set_dpi(display, 96)


def test_fullscreen_and_the_frame_rate_follow_the_window_to_a_second_monitor(player, monkeypatch):
    window = player.window
    monkeypatch.setattr(window, "_screen", window.screen)
    left, right = copy.copy(window.screen), copy.copy(window.screen)
    left.width, right.x, right.width = 700, 700, 900
    right.get_mode = lambda: SimpleNamespace(rate=144)
    monkeypatch.setattr(window.display, "get_screens", lambda: [left, right])
    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda call, delay: call(delay))
    place = window.get_location()
    try:
        player.xdotool("windowmove", window._window, 300, 0)
        assert player.app.frame_rate == pytest.approx(144, rel=0.02)
        player.key("F11")
        player.wait(0.1)
        assert (window.get_location(), window.width) == ((700, 0), 900)
    finally:
        window.set_fullscreen(False)
        player.xdotool("windowmove", window._window, *place)


def test_an_error_of_ours_in_a_system_callback_is_caught_and_any_other_is_only_printed(monkeypatch):
    caught, printed = [], []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: printed.append(report.exc_type))
    with pyglet_patches.catch_callback_errors(caught.append):
        ctypes.CFUNCTYPE(None)(lambda: pyglet_patches.pasted_text(None))()
        ctypes.CFUNCTYPE(None)(lambda: {}["cookie"])()
    assert ([type(error) for error in caught], printed) == ([AttributeError], [KeyError])


def test_the_timer_that_runs_while_a_window_is_dragged_draws_nothing_itself(window, monkeypatch):
    loop, draws = pyglet.app.EventLoop(), []
    loop.clock = pyglet.clock.Clock()
    monkeypatch.setattr(pyglet.app, "event_loop", loop)
    monkeypatch.setattr(window, "draw", draws.append)
    loop._blocking_timer()
    assert len(draws) == 1
    pyglet_patches.draw_once_while_dragged()
    loop._blocking_timer()
    assert len(draws) == 1


def test_on_windows_devices_are_walked_off_the_main_thread(monkeypatch):
    scans = queue.Queue()

    class Devices(EventDispatcher):
        def register_device_events(self): ...

        def _recheck_devices(self):
            scans.put(threading.current_thread())
            raise OSError("unplugged")

    Devices.register_event_type("_recheck_devices")
    backend = SimpleNamespace(_di_manager=Devices())
    monkeypatch.setitem(sys.modules, "pyglet.input.win32.directinput", backend)
    monkeypatch.setattr(pyglet_patches.gamepads, "_SETTLING", 0)
    pyglet_patches.scan_in_background.__wrapped__()()
    first = scans.get(timeout=10)
    backend._di_manager.dispatch_event("_recheck_devices")
    assert scans.get(timeout=10) is first is not threading.current_thread()


def test_on_macos_a_value_from_an_unknown_part_of_a_pad_is_dropped(monkeypatch):
    class Device:
        def __init__(self):
            self._controls = {1: None}

        def device_value_changed(self, _device, value):
            self._controls[value.element.cookie] = value.intvalue

    monkeypatch.setitem(sys.modules, "pyglet.input.macos.darwin_hid", SimpleNamespace(PygletDevice=Device))
    pyglet_patches.ignore_unknown_elements.__wrapped__()
    device = Device()
    for cookie, value in ((1, 7), (2, 8), (1, None)):
        device.device_value_changed(
            None, SimpleNamespace(element=SimpleNamespace(cookie=cookie), intvalue=value)
        )
    assert device._controls == {1: 7}
