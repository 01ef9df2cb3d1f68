"""What a save of version 1 becomes. It had one player, and a campaign of 24 boards."""

from itertools import pairwise

from frog.saves.changes import Contents, SetFields
from frog.saves.players import FIRST_PLAYER, Saves
from frog.saves.progress import CAMPAIGN_RUN, OPENED, Run

_BOARDS = (
    *("1-1-first-ripple", "1-2-lily-spiral", "1-3-meander"),
    *("1-4-mossy-tunnels", "1-5-footbridge", "1-6-twin-streams"),
    *("2-1-sun-court", "2-2-grand-stair", "2-3-serpents-eight"),
    *("2-4-hidden-door", "2-5-pillars", "2-6-two-gates"),
    *("3-1-firefly-loops", "3-2-undertow", "3-3-corner-stump"),
    *("3-4-mangrove", "3-5-braid", "3-6-three-gators"),
    *("4-1-snowball", "4-2-snowflake", "4-3-slalom"),
    *("4-4-frozen-knot", "4-5-four-winds", "4-6-last-thaw"),
)
_CAMPAIGN = tuple(f"adventure/{board}" for board in _BOARDS)


def first_player(contents: Contents) -> Saves:
    """New boards now lie between the old ones, so the stars no longer tell which were open."""
    current = Run.restored(contents.get(CAMPAIGN_RUN)).level
    opened = [
        board
        for before, board in pairwise(_CAMPAIGN)
        if board == current or contents.stars.get(board) or contents.stars.get(before)
    ]
    return Saves({FIRST_PLAYER: contents.after([SetFields(OPENED, dict.fromkeys(opened, True))])})
