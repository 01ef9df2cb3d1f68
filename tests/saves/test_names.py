import pytest

from frog.saves.names import NameFault, fault_in, tidied


@pytest.mark.parametrize(
    ("typed", "name", "fault"),
    [
        ("  Mia\t\n Sol ", "Mia Sol", None),
        ("小蛙", "小蛙", None),
        ("{fire} 100%", "{fire} 100%", None),
        ("कि" * 16, "कि" * 16, None),
        ("x" * 17, "x" * 17, NameFault.TOO_LONG),
        (" \u200b\u3164", "", NameFault.EMPTY),
        ("ZOE\u0308\u200b", "ZOË", NameFault.TAKEN),
    ],
)
def test_names(typed, name, fault):
    assert (tidied(typed), fault_in(name, ["Zoë"])) == (name, fault)
