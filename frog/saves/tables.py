"""The tables of the save file, in every version."""

import sqlite3
from typing import Any

from frog.saves.changes import Contents
from frog.saves.players import Saves
from frog.saves.version1 import first_player

VERSION = 2
_SCHEMA = (
    "CREATE TABLE players (id TEXT PRIMARY KEY)",
    "CREATE TABLE records (player TEXT, mode TEXT, level TEXT, score INTEGER,"
    " PRIMARY KEY (player, mode, level))",
    "CREATE TABLE stars (player TEXT, level TEXT, stars INTEGER, PRIMARY KEY (player, level))",
    "CREATE TABLE entries (player TEXT, name TEXT, json TEXT, PRIMARY KEY (player, name))",
    f"PRAGMA user_version = {VERSION}",
)
_KEYS = {
    "players": ("id",),
    "records": ("player", "mode", "level"),
    "stars": ("player", "level"),
    "entries": ("player", "name"),
}


def rows(database: sqlite3.Connection, query: str) -> list[Any]:
    """All at once: a half-read cursor keeps the file open, and Windows can't replace an open file."""
    return database.execute(query).fetchall()


def read(database: sqlite3.Connection, version: int) -> Saves:
    """Raises TypeError or ValueError if a value is not what its column holds."""
    if version == 1:
        return first_player(_contents(database, "", ()))
    players = rows(database, "SELECT id FROM players ORDER BY rowid")
    return Saves({str(player[0]): _contents(database, "WHERE player = ?", player) for player in players})


def create(database: sqlite3.Connection) -> None:
    """Empty, in place of any older ones."""
    for table in _KEYS:
        database.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in _SCHEMA:
        database.execute(statement)


def write_difference(database: sqlite3.Connection, before: Saves, after: Saves) -> None:
    old, new = _as_rows(before), _as_rows(after)
    for table, key in _KEYS.items():
        where = " AND ".join(f"{column} = ?" for column in key)
        gone = [row[: len(key)] for row in old[table] if row not in new[table]]
        database.executemany(f"DELETE FROM {table} WHERE {where}", gone)
        if added := [row for row in new[table] if row not in old[table]]:
            database.executemany(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(added[0]))})", added)


def _contents(database: sqlite3.Connection, where: str, player: tuple[str, ...]) -> Contents:
    records, stars, entries = (
        database.execute(f"SELECT {columns} {where}", player).fetchall()
        for columns in (
            "mode, level, score FROM records",
            "level, stars FROM stars",
            "name, json FROM entries",
        )
    )
    return Contents(
        {(str(mode), str(level)): int(score) for mode, level, score in records},
        {str(level): int(count) for level, count in stars},
        dict(entries),
    )


def _as_rows(saves: Saves) -> dict[str, dict[tuple[object, ...], None]]:
    """Each table's rows, as a set that keeps its order."""
    each = saves.contents.items()
    return {
        "players": {(player,): None for player, _ in each},
        "records": {
            (player, *key, score): None for player, own in each for key, score in own.records.items()
        },
        "stars": {(player, *row): None for player, own in each for row in own.stars.items()},
        "entries": {(player, *row): None for player, own in each for row in own.entries.items()},
    }
