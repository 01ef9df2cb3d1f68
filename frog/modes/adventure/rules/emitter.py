"""Feeds new balls to the back of a chain."""

from frog.marbles.rules.balls import Ball, Color, Dealer
from frog.modes.adventure.rules.chain import Chain
from frog.modes.adventure.rules.segment import TOUCHING, Segment

BIRTHPLACE = -0.7  # Wholly under the entrance's roof.


def first_balls(dealer: Dealer, count: int) -> tuple[Color, ...]:
    """The balls that wait behind the entrance to roll in."""
    colors: list[Color] = []
    opening = object()  # Its streaks are its own, whatever was dealt to other tracks.
    for _ in range(count):
        colors.append(dealer.after(colors[-1] if colors else None, opening))
    return tuple(reversed(colors))


def feed(chain: Chain, dealer: Dealer) -> None:
    """Add balls while there is room. There is none while balls that were rolled back are still outside."""
    rear = chain.segments[0] if chain.segments else None
    if rear is None or rear.tail.last_distance > 0.5 + TOUCHING:
        chain.segments.insert(0, Segment([Ball(dealer.after(None, chain.index), BIRTHPLACE, chain.index)]))
        return
    while (tail := rear.tail).distance >= BIRTHPLACE + 1:
        dealer.take_over(chain.index, (ball.color for ball in reversed(rear.balls)))
        ball = Ball(dealer.after(tail.color, chain.index), tail.distance - 1, chain.index)
        ball.last_distance = tail.last_distance - 1
        rear.balls.insert(0, ball)
