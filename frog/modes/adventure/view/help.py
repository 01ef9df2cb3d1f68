"""Adventure's pages of How to Play. Each feature brings its own rows."""

from frog.modes.adventure.features import FEATURES
from frog.modes.adventure.view.feature import view_class
from frog.modes.frontend import HelpPage, HelpRow

_BASICS = (
    HelpRow(
        "pond/hole-under pond/hole-3",
        "If the chain reaches the mouth, you lose a life. Fill the bar, then clear what is left.",
    ),
    HelpRow("GBB___BY", "When the ends of a gap match, it snaps shut. A pop then is a combo."),
    HelpRow("PY_r_GB", "A shot through a gap pays triple."),
    HelpRow("RRB__GYY", "Some levels send waves instead. Clear them all, and don't let them pile up."),
    HelpRow("coin", "A coin is worth 500."),
    HelpRow(
        "star", "Stars are for winning, for beating par, and for keeping the chain 15 balls from the mouth."
    ),
)
_PUZZLES = (
    HelpRow("GYYRRYGG", "A puzzle's chain stands still. Clear it with the balls that you are given."),
    HelpRow(
        "star", "The fewest shots earn three stars, and a little over that earns two. A lick is not a shot."
    ),
    HelpRow(
        "hint-bulb",
        "Click Hint, or press {hint}, to see the next move. It costs a star, but a win always earns one.",
    ),
    HelpRow(
        "hint-mark hint-chevron",
        "The arrows turn green when your aim is right. If there is no way left, you are told for free.",
    ),
)
_MARKS = HelpRow("", "Pop a ball that wears one of these, before the mark fades.")
_FIRST_PAGES = "Power-ups", "The tongue", "Special balls"  # Any others follow, in the order of FEATURES.

CONTROLS_HELP = (
    ("Swap, in Adventure", "{swap:mouse}", "{swap:keys}", "{swap:pad}"),
    ("Lick", "{lick:mouse}", "{lick:keys}", "{lick:pad}"),
    (
        "Hop to a pad",
        "Click on it",
        "1 to 5, {previous_pad:keys}, {next_pad:keys}",
        "{previous_pad:pad}, {next_pad:pad}",
    ),
    ("Slide on a rail", "Point", "{turn_left:keys} / {turn_right:keys}", "Either stick"),
    ("Turn on a rail", "Point", "{previous_pad:keys}, {next_pad:keys}", "{previous_pad:pad}, {next_pad:pad}"),
    ("Hint, in a puzzle", "Button at the top", "{hint:keys}", "{hint:pad}"),
)


def help_pages() -> list[HelpPage]:
    pages: dict[str, list[HelpRow]] = {"Adventure": [*_BASICS]} | {title: [] for title in _FIRST_PAGES}
    pages["Power-ups"].append(_MARKS)
    for feature in FEATURES:
        for title, rows in view_class(feature.id).help_pages().items():
            pages.setdefault(title, []).extend(rows)
    pages["Puzzles"] = [*_PUZZLES]
    return [HelpPage(title, rows) for title, rows in pages.items() if rows]
