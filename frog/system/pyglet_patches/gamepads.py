"""Finding gamepads, and telling their buttons apart."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref, c_uint, c_void_p, sizeof
from functools import cache
from importlib import import_module
from typing import Any

import pyglet
from pyglet.event import EVENT_HANDLED

_SETTLING = 0.5  # Seconds. One plug sends several messages, and Windows lists the device only after them.
_RAW_NAME, _RAW_INFO = 0x20000007, 0x2000000B  # RIDI_DEVICENAME and RIDI_DEVICEINFO.
_MOST_DEVICES = 1024


class _RawDevice(ctypes.Structure):
    _fields_ = ("handle", c_void_p), ("kind", c_uint)


def import_input_early() -> None:
    """On Windows, importing `pyglet.input` walks every device if a window is open. Call it before one is.

    The import also raises if XInput lacks an undocumented function, as Wine's does. DirectInput then serves.
    """
    if sys.platform == "win32":
        with suppress(OSError, ImportError):
            try:
                import_module("pyglet.input")
            except AttributeError:
                pyglet.options.win32_disable_xinput = True
                import_module("pyglet.input")


@cache
def scan_in_background() -> Callable[[], None]:
    """On Windows, pyglet walks every device on the main thread, at first and at each plug.

    Its search for Xbox pads goes through WMI, which can take seconds, and raises ValueError on some
    Bluetooth names. Call this before making the ControllerManager, and what it gives afterwards.
    """
    xinput: Any = sys.modules.get("pyglet.input.win32.xinput")
    if hasattr(xinput, "get_xinput_guids"):
        xinput.get_xinput_guids = _xinput_products
    devices: Any = getattr(sys.modules.get("pyglet.input.win32.directinput"), "_di_manager", None)
    if not all(hasattr(devices, name) for name in ("_recheck_devices", "register_device_events")):
        return lambda: None
    wanted = threading.Event()

    def scan_when_asked() -> None:
        while wanted.wait():
            time.sleep(_SETTLING)
            wanted.clear()
            with suppress(OSError):  # A device left in the middle of it, and that asks for another.
                devices._recheck_devices()  # pyglet posts what it finds to the main thread.

    def ask() -> bool:
        wanted.set()
        return EVENT_HANDLED

    devices.register_device_events()  # Or the ControllerManager would, and scan at once.
    devices.push_handlers(_recheck_devices=ask)
    threading.Thread(target=scan_when_asked, name="gamepads", daemon=True).start()
    return wanted.set


def _xinput_products() -> list[str]:
    """The product and vendor of each pad that XInput reads, which DirectInput must leave alone."""
    user32 = import_module("ctypes").WinDLL("user32")
    devices, products = (_RawDevice * _MOST_DEVICES)(), []
    count = user32.GetRawInputDeviceList(devices, byref(c_uint(len(devices))), sizeof(_RawDevice))
    for device in devices[: max(0, count)]:
        handle, name = c_void_p(device.handle), ctypes.create_unicode_buffer(512)
        user32.GetRawInputDeviceInfoW(handle, _RAW_NAME, name, byref(c_uint(len(name))))
        if "IG_" in name.value.upper():
            info = (c_uint * 8)(32)  # RID_DEVICE_INFO: its size, the kind, the vendor, the product.
            user32.GetRawInputDeviceInfoW(handle, _RAW_INFO, info, byref(c_uint(sizeof(info))))
            products.append(f"{info[3]:04x}{info[2]:04x}")
    return products


@cache
def ignore_unknown_elements() -> None:
    """On macOS, a value from a part of a pad that pyglet left out, such as its gyroscope, raises KeyError."""
    device_class: Any = getattr(sys.modules.get("pyglet.input.macos.darwin_hid"), "PygletDevice", None)
    if changed := getattr(device_class, "device_value_changed", None):

        def changed_if_known(device: Any, hid_device: Any, value: Any) -> None:
            if value.intvalue is not None and value.element.cookie in device._controls:
                changed(device, hid_device, value)

        device_class.device_value_changed = changed_if_known


def map_unknown_gamepads(guess: Callable[[str], str]) -> None:
    """On Windows and macOS, pyglet ignores a pad whose exact GUID is not in its table.

    `guess` gives a line for such a GUID. On Linux pyglet asks the kernel, which is better than a guess.
    """
    table = import_module("pyglet.input.controller")

    def get_mapping(guid: str) -> Any:
        if not table.get_mapping(guid):
            table.add_mappings_from_string(guess(guid))
        return table.get_mapping(guid)

    for name in ("pyglet.input.win32.directinput", "pyglet.input.macos.darwin_hid"):
        backend: Any = sys.modules.get(name)
        if hasattr(backend, "get_mapping"):
            backend.get_mapping = get_mapping


def forget_mappings_from(variable: str) -> None:
    """pyglet takes all of SDL's variable for one line, unchecked, which mixes pads up or raises."""
    lines = getattr(import_module("pyglet.input.controller"), "mapping_list", [])
    with suppress(ValueError):
        lines.remove(os.environ.get(variable))
