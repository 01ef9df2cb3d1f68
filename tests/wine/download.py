"""The Windows download: what its smoke test can't see, and a game from a double click."""

import shutil
import struct
import time

import numpy as np

from frog.saves.storage import Storage
from tests.process import shows_the_line, shows_water
from tests.wine.player import playing
from tests.wine.windows import CHECKOUT, DRIVE

_WINDOWED, _CONSOLE = 2, 3


def _subsystem(program):
    (header,) = struct.unpack_from("<I", program, 0x3C)
    return struct.unpack_from("<H", program, header + 0x5C)[0]


def _images(icon):
    (count,) = struct.unpack_from("<H", icon, 4)
    places = (struct.unpack_from("<II", icon, 14 + 16 * number) for number in range(count))
    return [icon[start : start + size] for size, start in places]


def build_and_play(machine):
    shutil.rmtree(CHECKOUT / "dist", ignore_errors=True)
    machine.run_py("package")
    play(machine)


def play(machine):
    (archive,) = (CHECKOUT / "dist").glob("*.zip")
    shutil.rmtree(unpacked := DRIVE / "Téléchargements", ignore_errors=True)
    shutil.unpack_archive(archive, unpacked)
    game, command = unpacked / archive.stem / "Spitty Frog.exe", unpacked / archive.stem / "frog.exe"
    assert [_subsystem(each.read_bytes()) for each in (game, command)] == [_WINDOWED, _CONSOLE]
    images = _images((CHECKOUT / "build" / "windows" / "icon.ico").read_bytes())
    assert images, "the icon is empty"
    assert all(image in game.read_bytes() for image in images), "the icon is missing"
    print(f"  ok: {game.name} needs no console, and has the icon in {len(images)} sizes", flush=True)

    (user,) = (folder for folder in (DRIVE / "users").iterdir() if folder.name != "Public")
    shutil.rmtree(home := user / "AppData" / "Local" / "spitty-frog", ignore_errors=True)
    with playing(machine, game, cwd=DRIVE, WINEPATH="") as player:
        place = dict(line.split("=") for line in player.window("getwindowgeometry", "--shell").split())
        player.state = {"box": [int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]}

        def pixels():
            return np.asarray(player.grab()).astype(int)

        player.wait_for("the menu", lambda: shows_water(pixels()))
        player.click(318, 290)
        player.wait_for("Classic", lambda: shows_the_line(pixels()))
        for x in (300, 640, 900):
            player.click(x, 160)
            time.sleep(1)
        player.picture("download")
        player.key("alt+F4")
        player.ends_quietly()
    (storage := Storage(home)).close()
    assert storage.get("kept game classic")["game"]["state"]["steps"] > 0
    print(f"  ok: {game.name} plays, and keeps its game in AppData")
