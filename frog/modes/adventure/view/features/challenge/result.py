"""What a Challenge's result says."""

import math
from dataclasses import replace

from frog.core.formatting import format_clock, format_number
from frog.core.messages import tr
from frog.modes.adventure.features.challenge import Multiplier
from frog.modes.adventure.objectives.timed import SECONDS, Timed
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.finale import FINALE_SECONDS
from frog.modes.frontend import Ending


def challenge_ending(game: AdventureGame, timed: Timed, loss: Ending) -> Ending:
    """`loss` is how any other game would end if its chain were swallowed."""
    marks, (target, ace) = game.feature(Multiplier), map(format_number, timed.goals)
    left = format_clock(math.ceil(timed.seconds_left(game)))  # As the clock shows it.
    return replace(
        loss if game.doomed else Ending(delay=FINALE_SECONDS - 0.4),
        title=(loss.title if game.doomed else tr("Time's up!"), tr("Target beaten!"), tr("Ace!"))[
            timed.beaten
        ],
        cause=tr("Swallowed with {time} left", time=left) if game.doomed else "",
        stars=[
            (tr("Survive {time}", time=format_clock(SECONDS)), not game.doomed),
            (tr("Target {target}", target=target), timed.beaten > 0),
            (tr("Ace {ace}", ace=ace), timed.beaten > 1),
        ],
        rows=[
            (tr("Multiplier"), f"x{marks.value}"),
            (tr("Marked balls"), tr("{number} of {total}", number=marks.caught, total=marks.offered)),
        ],
    )
