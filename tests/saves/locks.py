import sqlite3
import time
from contextlib import closing, contextmanager


@contextmanager
def locked(home, kind="EXCLUSIVE"):
    """As a program that writes the file holds it; or, if DEFERRED, one that reads it."""
    with closing(sqlite3.connect(home / "saves.db", isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        other.execute("SELECT * FROM records").fetchall()
        yield


def wait_until_free(storage):
    deadline = time.monotonic() + 20
    while storage.error:
        assert time.monotonic() < deadline, storage.error
        time.sleep(0.001)
    storage.wait()
