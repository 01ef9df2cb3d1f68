"""Kills a process that is saving, at random moments, and looks at what is left."""

import itertools
import multiprocessing
import os
import shutil
import signal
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
CAN_FORK = hasattr(os, "fork")  # On Windows each victim imports the game anew, which takes a second.
_NEWS = struct.Struct("?qd")  # Whether it was announced or only set, a number, and when.
_OLDEST_LOSS = 0.25  # Seconds. A score that is older must be on the disk, announced or not.

# Its chain stands still, so it can go on for any time. Reading it here spares each victim the first read.
_FIGHT = level(
    mode="adventure",
    frog=[640, 540],
    tracks=[{"points": [[0, 330], [1200, 330], [1200, 690]], "opening": "RRYYBBGG"}],
    boss={"kind": "heron", "path": [[200, 130], [1080, 130]], "attacks": ["stun", "mud"]},
    speed=0,
)


class Killer:
    """Each victim is forked from a process that has imported the game, and works until it is killed."""

    def __init__(self, folder, work, longest_life):
        self.home, self._log = folder / work.__name__, folder / f"{work.__name__}.log"
        self._work, self._longest_life, self._random = work, longest_life, Random(1)
        self._context = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
        if CAN_FORK:
            self._context.set_forkserver_preload([__name__])
        self.counts = Counter()

    def kill(self):
        """Gives the victim's reports, each with its age at the kill. The wait starts at its first report."""
        self._log.write_bytes(b"")
        earlier = self._unfinished_writes()
        victim = self._context.Process(
            target=_live, args=(self._work, self.home, self._log, self.counts["kills"]), daemon=True
        )
        victim.start()
        while victim.is_alive() and not self._log.stat().st_size:
            time.sleep(0.001)
        time.sleep(self._random.uniform(0, self._longest_life))
        killed_at = time.monotonic()
        victim.kill()
        victim.join()
        assert victim.exitcode == -(signal.SIGKILL if CAN_FORK else signal.SIGTERM), "it died by itself"
        self.counts.update(kills=1, in_a_write=bool(self._unfinished_writes() - earlier))
        news = _NEWS.iter_unpack(self._log.read_bytes())
        return [(announced, number, killed_at - when) for announced, number, when in news]

    def _unfinished_writes(self):
        """SQLite's journal and our own drafts exist only from the start of a write to its end."""
        files = *self.home.rglob("*-journal"), *self.home.rglob("*.tmp")
        return {(file, file.stat().st_mtime_ns) for file in files}


def _live(work, home, log, seed):
    file = log.open("ab", buffering=0)

    def tell(number, announced=True):
        file.write(_NEWS.pack(announced, number, time.monotonic()))

    work(home, tell, Random(seed))


def _save_for_ever(home, tell, random):
    """Opening and closing are killed too, and so is the backup that closing makes."""
    while True:
        storage = Storage(home)
        for score in itertools.islice(itertools.count(storage.record(*_KEY) + 1), random.randint(1, 30)):
            storage.award("level", score)
            storage.put("campaign", score)
            storage.offer(*_KEY, score)
            tell(score, announced=False)
            time.sleep(random.uniform(0, 0.004))
            tell(storage.record(*_KEY))
        storage.close()


def kill_saves(folder, times, longest_life):
    """Its counts include the best score that was saved, and the age of the oldest that was not."""
    killer = Killer(folder, _save_for_ever, longest_life)
    counts = killer.counts
    for _ in range(times):
        news = killer.kill()
        storage = Storage(killer.home)
        storage.close()
        assert not storage.notices
        saved = min(storage.record(*_KEY), storage.stars("level"), storage.get("campaign") or 0)
        assert saved >= counts["saved"], "what an earlier game saved is gone"
        counts["saved"] = saved
        for announced, score, age in news:
            if score > saved:
                assert not announced, f"{score} was announced, and only {saved} is saved"
                counts["oldest_lost"] = max(counts["oldest_lost"], age)
    return counts


def _play_for_ever(home, tell, _random):
    """It goes on from the kept game, keeps it after every step, and tells each step that is safe."""
    storage = Storage(home)
    games, game = KeptGames(storage, print), _kept_game(storage) or new_game(_FIGHT, 1)
    while True:
        game.step([])
        games.keep(
            KeptGame(Origin("fight"), "Fight", LevelKey("fight", "", False), Run(), save_game(game), {})
        )
        storage.wait()
        tell(game.steps)


def _kept_game(storage):
    games = KeptGames(storage, storage.notices.append)
    opened = (kept := games.at("fight")) and games.open(kept)
    return opened and opened.saved.start()


def kill_games(folder, times, longest_life):
    """What is left must be the very game that was never stopped. Its counts include the step reached."""
    killer, unbroken = Killer(folder, _play_for_ever, longest_life), new_game(_FIGHT, 1)
    for _ in range(times):
        news = killer.kill()
        storage = Storage(killer.home)
        game = _kept_game(storage)
        storage.close()
        assert not storage.notices
        assert game.steps >= max(steps for _, steps, _ in news)
        run(unbroken, game.steps - unbroken.steps)
        assert differences(unbroken, game) == []
    return killer.counts + Counter(steps=unbroken.steps)


def _migrate_for_ever(homes, tell, _random):
    """One old file after another, so that no kill comes after the work is done."""
    _migrate(_old_home(homes / "first"))  # It is slow in a new process, and would draw most of the kills.
    for number in itertools.count():
        home = _old_home(homes / str(number))
        tell(number)
        _migrate(home)


def _old_home(home):
    home.mkdir(parents=True)
    shutil.copy(VERSION_1, home)
    return home


def _migrate(home):
    storage = Storage(home)
    storage.visit()
    storage.close()


def _everything(home):
    storage = Storage(home)
    storage.close()
    assert not storage.notices
    entries = [storage.get(name) for name in ("campaign", "settings", "opened")]
    return storage.records, storage.stars("adventure/1-1-first-ripple"), entries


def _version(home):
    with closing(sqlite3.connect(home / "saves.db")) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def kill_migrations(folder, times, longest_life):
    """Each must be undone or complete, and one that is undone must succeed at the next start."""
    killer = Killer(folder, _migrate_for_ever, longest_life)
    expected = _everything(_old_home(folder / "untouched"))
    for _ in range(times):
        _, last, _ = killer.kill()[-1]
        home = killer.home / str(last)
        assert _everything(home) == expected
        if _version(home) == 1:
            killer.counts["undone"] += 1
            _migrate(home)
        assert _version(home) > 1
        assert _everything(home) == expected
        assert (home / "saves.version-1.db").read_bytes() == VERSION_1.read_bytes()
        shutil.rmtree(killer.home)
    return killer.counts


def soak(folder):
    def told(counts, during):
        return f"{counts['kills']} kills during {during}, {counts['in_a_write']} of them inside a write"

    saves = kill_saves(folder, times=700, longest_life=0.4)
    assert saves["oldest_lost"] < _OLDEST_LOSS, f"a record {saves['oldest_lost']:.2f} s old was lost"
    games = kill_games(folder, times=700, longest_life=0.05)
    migrations = kill_migrations(folder, times=600, longest_life=0.04)
    return (
        f"nothing announced was lost\n"
        f"  {told(saves, 'saves')}; the oldest score lost was {1000 * saves['oldest_lost']:.0f} ms old\n"
        f"  {told(games, 'mid-level saves')}; the fight went on unchanged, to step {games['steps']}\n"
        f"  {told(migrations, 'migration')}; {migrations['undone']} were undone, and the rest complete"
    )
