"""What a Challenge's result says."""

from dataclasses import replace

from frog.core.formatting import format_clock, format_number
from frog.core.game import STEP
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.objectives.timed import SECONDS, Timed
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.features.boss.finale import FINALE_SECONDS
from frog.modes.frontend import Ending


def challenge_ending(game: AdventureGame, timed: Timed, loss: Ending) -> Ending:
    """`loss` is how any other game would end if its chain were swallowed."""
    marks, (target, ace) = game.feature(Multiplier), map(format_number, timed.goals)
    return replace(
        loss if game.doomed else Ending(delay=FINALE_SECONDS - 0.4),
        title=(loss.title if game.doomed else "Time's up!", "Target beaten!", "Ace!")[timed.beaten],
        cause=f"The chain was swallowed at {format_clock(game.steps * STEP)}" if game.doomed else "",
        stars=[
            (f"Last {format_clock(SECONDS)}", not game.doomed),
            (f"Target {target}", timed.beaten > 0),
            (f"Ace {ace}", timed.beaten > 1),
        ],
        rows=[("Multiplier", f"x{marks.value}"), ("Marked balls", f"{marks.caught} of {marks.offered}")],
    )
