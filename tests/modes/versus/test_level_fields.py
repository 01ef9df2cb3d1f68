import json

import pytest

from frog.content.levelfile.document import Document
from frog.modes.loading import inspect

LEFT = [[-30, 130], [450, 130], [560, 400], [400, 650], [100, 600]]
RIGHT = [[1280 - x, y] for x, y in LEFT]
FROGS = [[300, 430], [980, 430]]


def tracks(**second):
    return {"tracks": [{"points": LEFT}, {"points": RIGHT} | second]}


def findings(**changes):
    fields = {"mode": "versus", "frogs": FROGS} | tracks() | changes
    return inspect(Document(json.dumps(fields), "duel.json")).findings


def test_a_symmetric_board_is_clean():
    assert findings(pads=[[180, 300], [1100, 300]], bumpers=[[640, 200, 30]]) == []


@pytest.mark.parametrize(
    ("changes", "where", "words"),
    [
        ({"frog": [300, 430]}, ("frog",), 'write "frogs" instead'),
        ({"mode": "adventure", "frog": [300, 430]}, ("frogs",), 'versus levels only; write "frog" instead'),
        ({"frogs": [300, 430]}, ("frogs",), "a list of two places"),
        ({"tracks": [{"points": LEFT}]}, ("tracks",), "has 1, and must have two"),
        ({"tracks": [{"points": LEFT}] * 3}, ("tracks",), "has 3, and must have two"),
        *(({name: 1}, (name,), "adventure levels only") for name in ("rail", "boss", "goal")),
        (tracks(waves=[9]), ("tracks", 1, "waves"), "adventure levels only"),
        (tracks(speed=0), ("tracks", 1, "speed"), "never reach its hole"),
        ({"frogs": [[600, 400], [680, 400]]}, ("frogs", 1), "overlap"),
        *(({"walls": [[[x, 300], [x, 500]]]}, ("walls", 0), "over the frog") for x, _ in FROGS),
        ({"pads": [[180, 300], [1300, 300]]}, ("pads", 1), "off the board"),
    ],
)
def test_errors(changes, where, words):
    (found,) = findings(**changes)
    assert (found.severity, found.where, words in found.message) == ("error", where, True)


@pytest.mark.parametrize(
    ("changes", "where", "words"),
    [
        ({"frogs": FROGS[::-1]}, ("frogs",), "order of the tracks"),
        (tracks(points=RIGHT[:-1]), ("tracks", 0), "9 balls longer"),
        (tracks(speed=2), ("tracks", 1, "speed"), "rolls at 2"),
        (tracks(opening="RRB"), ("tracks", 1, "opening"), "the same opening"),
        (tracks(tunnels=[[0.2, 0.4]]), ("tracks", 1, "tunnels"), "hide 8 more"),
        ({"pads": [[1100, 300]]}, ("pads", 0), "frogs[1], which then has 1 pad to the other's 0"),
        ({"bumpers": [[640, 200, 20], [200, 250, 20]]}, ("bumpers", 1), "give it a twin"),
        ({"frogs": [[300, 430], [800, 430]]}, ("tracks", 0), "just crosses the line"),
    ],
)
def test_warnings(changes, where, words):
    (found,) = (each for each in findings(**changes) if each.where == where)
    assert (found.severity, words in found.message) == ("warning", True)
