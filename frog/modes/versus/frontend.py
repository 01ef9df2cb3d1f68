"""Versus in the window."""

from frog.core.events import Ended
from frog.core.formatting import format_clock
from frog.core.game import STEP
from frog.core.messages import joined, tr
from frog.engine.audio.cues import Cue, CueTable
from frog.engine.input.bindings import Action
from frog.engine.input.devices import LEFT_KEYS, RIGHT_KEYS, Keys
from frog.engine.input.prompts import name_of
from frog.engine.ui.help import HelpPage, HelpRow
from frog.modes.frontend import Ending, Frontend
from frog.modes.versus.features import FEATURES
from frog.modes.versus.rules.events import Counted, Decided, StonesArrived, StonesCancelled, StonesSent
from frog.modes.versus.rules.game import VersusGame
from frog.modes.versus.rules.level import VersusLevel
from frog.modes.versus.view.countdown import FIRST_COUNT
from frog.modes.versus.view.view import VersusView
from frog.rolling.view.controls import rolling_controls
from frog.rolling.view.cues import rolling_cues

_CUES: CueTable = {
    **rolling_cues(FEATURES),
    Counted: lambda count: (
        [Cue("countdown" if count.number else "go")] if count.number <= FIRST_COUNT else []
    ),
    StonesSent: lambda sent: [Cue("stones-sent", semitones=sent.count - 1, rest=0.05)],
    StonesCancelled: lambda _: [Cue("stones-blocked", rest=0.05)],
    StonesArrived: lambda _: [Cue("stones-in", rest=0.05)],
    Decided: lambda decided: [Cue("time-up" if decided.winner is None else "goal")],
    Ended: lambda _: [],  # Its outcome is only player 0's.
}
_HELP = (
    HelpRow(
        "pond/hole-under pond/hole-3",
        tr("Both frogs get the same balls. The first chain to reach its mouth loses the round."),
    ),
    HelpRow("GBBbBBY", tr("A combo, a gap shot or a pop of five or more sends stones to your rival.")),
    HelpRow(
        "help-tray", tr("Stones wait at your entrance for 2 seconds. Earn stones of your own to break them.")
    ),
    HelpRow("###RGG", tr("Each stone that comes in shoves your chain on. Pop a ball beside it to break it.")),
    HelpRow(
        "help-gauge", tr("The gauge shows who has more room left. Both chains speed up every 20 seconds.")
    ),
    HelpRow("handicap", tr("For an uneven pair: each notch of handicap slows that player's chain.")),
)


def _keys_row() -> HelpRow:
    """Asked for each time, since the letters go by the keyboard's layout."""

    def main(keys: Keys, *actions: Action) -> str:
        return joined(" / ", (name_of(keys.keys_for(action)[0]) for action in actions))

    aim = Action.TURN_LEFT, Action.TURN_RIGHT
    words = tr(
        "At one keyboard, one player aims with {left} and spits with {left_spit}. "
        "The other has {right} and {right_spit}.",
        left=main(LEFT_KEYS, *aim),
        left_spit=main(LEFT_KEYS, Action.FIRE),
        right=main(RIGHT_KEYS, *aim),
        right_spit=main(RIGHT_KEYS, Action.FIRE),
    )
    return HelpRow("keyboard-half", words)


def _ending(game: VersusGame) -> Ending:
    rows = [(tr("Time"), format_clock(game.steps * STEP))]
    if game.winner is not None:
        rows.append((tr("Room to spare, in balls"), str(int(game.players[game.winner].room_left))))
    return Ending(
        cause=tr("Both chains went in at once, so the round is played again.") if game.winner is None else "",
        rows=rows,
        delay=0.8,  # The winner has been celebrating since the loser's chain began to go in.
    )


FRONTEND = Frontend[VersusLevel, VersusGame](
    view=VersusView,
    controls=rolling_controls,
    cues=lambda _game: _CUES,
    ending=_ending,
    help=lambda: [HelpPage(tr("Versus"), (*_HELP, _keys_row()))],
)
