"""Adventure's pages of How to Play. Each feature brings its own rows."""

from frog.core.messages import tr
from frog.engine.ui.help import HelpPage, HelpRow
from frog.modes.adventure.features import FEATURES
from frog.rolling.view.feature import view_class

_BASICS = (
    HelpRow(
        "pond/hole-under pond/hole-3",
        tr("If the chain reaches the mouth, you lose a life. Fill the bar, then clear what is left."),
    ),
    HelpRow("GBB___BY", tr("When the ends of a gap match, it snaps shut. A pop then is a combo.")),
    HelpRow("PY_r_GB", tr("A shot through a gap pays triple.")),
    HelpRow("RRB__GYY", tr("Some levels send waves instead. Clear them all, and don't let them pile up.")),
    HelpRow("coin", tr("A coin is worth 500.")),
    HelpRow(
        "star",
        tr("Stars are for winning, for beating par, and for keeping the chain 15 balls from the mouth."),
    ),
)
_PUZZLES = (
    HelpRow("GYYRRYGG", tr("A puzzle's chain stands still. Clear it with the balls that you are given.")),
    HelpRow(
        "star",
        tr("The fewest shots earn three stars, and a little over that earns two. A lick is not a shot."),
    ),
    HelpRow(
        "hint-bulb",
        tr("Click Hint, or press {hint}, to see the next move. It costs a star, but a win always earns one."),
    ),
    HelpRow(
        "hint-mark hint-chevron",
        tr("The arrows turn green when your aim is right. If there is no way left, you are told for free."),
    ),
)
_MARKS = HelpRow("", tr("Pop a ball that wears one of these, before the mark fades."))
# Any others follow, in the order of FEATURES.
_FIRST_PAGES = tr("Power-ups"), tr("The tongue"), tr("Special balls")

CONTROLS_HELP = (
    (tr("Swap, not in Classic"), "{swap:mouse}", "{swap:keys}", "{swap:pad}"),
    (tr("Lick"), "{lick:mouse}", "{lick:keys}", "{lick:pad}"),
    (
        tr("Hop to a pad"),
        tr("Click on it"),
        tr("1 to 5, {previous_pad:keys}, {next_pad:keys}"),
        "{previous_pad:pad}, {next_pad:pad}",
    ),
    (tr("Slide on a rail"), tr("Point"), "{turn_left:keys} / {turn_right:keys}", tr("Either stick")),
    (
        tr("Turn on a rail"),
        tr("Point"),
        "{previous_pad:keys}, {next_pad:keys}",
        "{previous_pad:pad}, {next_pad:pad}",
    ),
    (tr("Hint, in a puzzle"), tr("Button at the top"), "{hint:keys}", "{hint:pad}"),
)


def help_pages() -> list[HelpPage]:
    pages: dict[str, list[HelpRow]] = {tr("Adventure"): [*_BASICS]} | {title: [] for title in _FIRST_PAGES}
    pages[tr("Power-ups")].append(_MARKS)
    for feature in FEATURES:
        for title, rows in view_class(feature).help_pages().items():
            pages.setdefault(title, []).extend(rows)
    pages[tr("Puzzles")] = [*_PUZZLES]
    return [HelpPage(title, rows) for title, rows in pages.items() if rows]
