"""Kills a process that is saving, at random moments, and looks at what is left."""

import itertools
import multiprocessing
import os
import shutil
import sqlite3
import struct
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from frog import new_game
from frog.modes.saved import save_game
from frog.saves.changes import LevelKey
from frog.saves.progress import Run
from frog.saves.storage import Storage
from frog.screens.play.kept import KeptGame, KeptGames, Origin
from tests.saving import differences
from tests.scenario import level, run

VERSION_1 = Path(__file__).parents[1] / "fixtures/v1/saves.db"
_KEY = "classic", "level"
_NEWS = struct.Struct("?qd")  # Whether it was announced or only set, the score, and when.


def _save_for_ever(home, log, seed):
    """Opening and closing are killed too, and so is the backup that closing makes."""
    random, descriptor = Random(seed), os.open(log, os.O_WRONLY | os.O_APPEND)
    while True:
        storage = Storage(home)
        for score in itertools.islice(itertools.count(storage.record(*_KEY) + 1), random.randint(1, 30)):
            storage.award("level", score)
            storage.put("campaign", score)
            storage.offer(*_KEY, score)
            os.write(descriptor, _NEWS.pack(False, score, time.monotonic()))
            time.sleep(random.uniform(0, 0.004))
            os.write(descriptor, _NEWS.pack(True, storage.record(*_KEY), time.monotonic()))
        storage.close()


def kill(folder, times, longest_life):
    """Gives the best score that was saved, and the age of the oldest that was not."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    home, log, random, oldest_lost = folder / "home", folder / "log", Random(1), 0
    for seed in range(times):
        log.write_bytes(b"")
        process = context.Process(target=_save_for_ever, args=(home, log, seed))
        process.start()
        while not log.stat().st_size:
            assert process.is_alive()
            time.sleep(0.001)
        time.sleep(random.uniform(0, longest_life))
        killed_at = time.monotonic()
        process.kill()
        process.join()

        storage = Storage(home)
        storage.close()
        assert not storage.notices
        saved = min(storage.record(*_KEY), storage.stars("level"), storage.get("campaign") or 0)
        for announced, score, when in _NEWS.iter_unpack(log.read_bytes()):
            if score > saved:
                assert not announced, f"{score} was announced, and only {saved} is saved"
                oldest_lost = max(oldest_lost, killed_at - when)
    return saved, oldest_lost


def _play_for_ever(home, log):
    """It goes on from the kept game, keeps it after every step, and logs each step that is safe."""
    storage, descriptor = Storage(home), os.open(log, os.O_WRONLY | os.O_APPEND)
    games, game = KeptGames(storage, print), _kept_game(storage) or _new_fight()
    while True:
        game.step([])
        games.keep(
            KeptGame(Origin("fight"), "Fight", LevelKey("fight", "", False), Run(), save_game(game), {})
        )
        storage.wait()
        os.write(descriptor, _NEWS.pack(True, game.steps, 0))


def _new_fight():
    """Its chain stands still, so it can go on for any time."""
    track = {"points": [[0, 330], [1200, 330], [1200, 690]], "opening": "RRYYBBGG"}
    boss = {"kind": "heron", "path": [[200, 130], [1080, 130]], "attacks": ["stun", "mud"]}
    return new_game(level(mode="adventure", frog=[640, 540], tracks=[track], boss=boss, speed=0), 1)


def _kept_game(storage):
    games = KeptGames(storage, storage.notices.append)
    opened = (kept := games.at("fight")) and games.open(kept)
    return opened and opened.saved.start()


def kill_games(folder, times, longest_life):
    """What is left must be the very game that was never stopped. Gives the step that it reached."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    home, log, random, unbroken = folder / "games", folder / "games.log", Random(1), _new_fight()
    for _ in range(times):
        log.write_bytes(b"")
        process = context.Process(target=_play_for_ever, args=(home, log))
        process.start()
        while not log.stat().st_size:
            assert process.is_alive()
            time.sleep(0.001)
        time.sleep(random.uniform(0, longest_life))
        process.kill()
        process.join()

        storage = Storage(home)
        game = _kept_game(storage)
        storage.close()
        assert not storage.notices
        assert game.steps >= max(steps for _, steps, _ in _NEWS.iter_unpack(log.read_bytes()))
        run(unbroken, game.steps - unbroken.steps)
        assert differences(unbroken, game) == []
    return unbroken.steps


def _migrate(home, ready):
    storage = Storage(home)
    ready.send(time.monotonic())
    storage.visit()
    storage.wait()
    ready.send(time.monotonic())
    storage.close()


def _everything(home):
    storage = Storage(home)
    storage.close()
    assert not storage.notices
    entries = [storage.get(name) for name in ("campaign", "settings", "opened")]
    return storage.records, storage.stars("adventure/1-1-first-ripple"), entries


def kill_migrations(folder, times):
    """The first is left to finish, and timed. Gives how many of the rest were left at each version."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    random, versions, seconds = Random(1), Counter(), None
    for number in range(times + 1):
        (home := folder / f"migration-{number}").mkdir()
        shutil.copy(VERSION_1, home)
        expected, (hear, tell) = _everything(home), context.Pipe()
        process = context.Process(target=_migrate, args=(home, tell))
        process.start()
        began = hear.recv()
        if seconds is None:
            seconds = hear.recv() - began
        else:
            time.sleep(random.uniform(0, 1.2 * seconds))
            process.kill()
        process.join()
        assert _everything(home) == expected
        with closing(sqlite3.connect(home / "saves.db")) as database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
        assert version == 1 or (home / "saves.version-1.db").read_bytes() == VERSION_1.read_bytes()
        versions[version] += number > 0
    return versions


def soak(folder):
    _, oldest_lost = kill(folder, times=200, longest_life=0.7)
    assert oldest_lost < 0.25, f"a record {oldest_lost:.2f} s old was lost"
    steps = kill_games(folder, times=200, longest_life=0.3)
    versions = kill_migrations(folder, times=200)
    return (
        f"200 kills, no damage; the oldest record lost was {1000 * oldest_lost:.0f} ms old and unannounced; "
        f"200 kills in a boss fight, continued unchanged each time, to step {steps}; "
        f"200 killed migrations, nothing lost ({versions[1]} undone, {versions[2]} complete)"
    )
