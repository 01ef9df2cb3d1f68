"""`frog scores`."""

import json
import sys

import typer

from frog.cli.options import AsJson, PlayerName
from frog.cli.terminal import print_table
from frog.content.levelfile.findings import plain
from frog.core.skill import split_record_kind
from frog.saves.players import DEFAULT_NAME, same_name
from frog.saves.storage import Storage, cause_of
from frog.system import paths


def scores(context: typer.Context, as_json: AsJson = False, player: PlayerName = None) -> None:
    """List a player's records."""
    player = player or context.obj.player
    storage = Storage(paths.home(), player)
    storage.wait()
    storage.close()
    if storage.error and not storage.loaded:
        sys.exit(plain(f"Can't read your records from {storage.path}: {cause_of(storage.error)}."))
    names = [each.name for each in storage.players] or [DEFAULT_NAME]
    if player and not any(same_name(player, name) for name in names):
        listed = ", ".join(f'"{name}"' for name in names)
        raise typer.BadParameter(
            plain(f'nobody is called "{player}"; the players are {listed}'), param_hint="--player"
        )
    for notice in storage.notices:
        print(plain(notice), file=sys.stderr)
    places = storage.paths
    records = sorted(
        (kind, places.get(level, level), score) for (kind, level), score in storage.records.items()
    )
    if as_json:
        print(json.dumps([_as_json(*record) for record in records], indent=2))
    elif records:
        print_table(["Mode", "Level", "Score"], [list(record) for record in records], text_columns=2)
    else:
        print("No records yet.")


def _as_json(kind: str, level: str, score: int) -> dict[str, object]:
    mode, skill = split_record_kind(kind)
    return {"mode": mode, "level": level, "score": score, "skill": skill}
