"""Whether Versus is fair, how long its rounds last, and what stones, skill and a handicap do to them."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from frog.content.packs import catalog
from frog.core.bots import BOT_SKILLS
from frog.core.formatting import format_clock
from frog.core.game import STEP
from frog.modes import new_bot, start_game
from frog.modes.loading import load_level
from frog.modes.versus.rules.events import StonesCancelled, StonesSent
from frog.modes.versus.rules.game import VersusGame
from frog.tools.playtest import worker_pool

# Rounds on each board. The novice's cost least, so the sides are compared by those.
_EQUAL_ROUNDS = {"novice": 200, "casual": 10, "expert": 5}
_STONELESS_ROUNDS = 5
_ROUNDS_A_SEAT = {0: 4, 2: 2, 4: 2}  # Of an uneven pair, by the weaker bot's notches.
_UNEVEN = {("casual", "novice"): (0, 4), ("expert", "casual"): (0, 2)}


class Round(NamedTuple):
    board: Path
    seed: int
    bots: tuple[str, str]
    handicaps: tuple[int, int] = (0, 0)
    has_stones: bool = True


class Result(NamedTuple):
    winner: int | None
    seconds: float
    sent: int
    cancelled: int


def report() -> None:
    """It plays about 1,500 rounds. Set SEED for other ones."""
    boards, seed = catalog.shipped_pack("versus").levels, int(os.environ.get("SEED", "1"))
    with worker_pool(max(_EQUAL_ROUNDS.values())) as pool:
        for bot, rounds in _EQUAL_ROUNDS.items():
            _report_equals(pool, boards, bot, range(seed, seed + rounds))
        for (better, weaker), handicaps in _UNEVEN.items():
            for notches in handicaps:
                _report_uneven(pool, boards, better, weaker, notches, seed)
        _report_stones(pool, boards, range(seed, seed + _STONELESS_ROUNDS))


def _report_equals(pool: Pool, boards: Sequence[Path], bot: str, seeds: range) -> None:
    print(f"Two {bot} bots, {len(seeds)} rounds a board")
    for board in boards:
        results = pool.map(_play, [Round(board, seed, (bot, bot)) for seed in seeds], chunksize=1)
        wins = Counter(each.winner for each in results)
        sent, cancelled = fmean(each.sent for each in results), fmean(each.cancelled for each in results)
        print(
            f"  {_level_at(board).name:16} {wins[0]} to {wins[1]}, {wins[None]} drawn, "
            f"in {_median(results)}; {sent:.0f} stones sent and {cancelled:.0f} cancelled a round"
        )


def _report_uneven(
    pool: Pool, boards: Sequence[Path], better: str, weaker: str, notches: int, seed: int
) -> None:
    seeds = range(seed, seed + _ROUNDS_A_SEAT[notches])
    seatings = [((better, weaker), (0, notches)), ((weaker, better), (notches, 0))]
    wins = []
    for seat, seating in enumerate(seatings):
        rounds = [Round(board, each, *seating) for board in boards for each in seeds]
        wins.append(sum(each.winner == seat for each in pool.imap(_play, rounds)))
    print(
        f"The {better} bot beats the {weaker} bot with {notches} notches "
        f"in {wins[0]} and {wins[1]} of {len(boards) * len(seeds)} rounds from each seat"
    )


def _report_stones(pool: Pool, boards: Sequence[Path], seeds: range) -> None:
    rounds = [Round(board, seed, ("casual", "casual")) for board in boards for seed in seeds]
    usual = _median(pool.map(_play, rounds))
    without = _median(pool.map(_play, [each._replace(has_stones=False) for each in rounds]))
    print(f"{len(rounds)} rounds between casual bots take {usual}, and {without} if no stone arrives")


def _median(results: Sequence[Result]) -> str:
    return format_clock(median(each.seconds for each in results))


_level_at = cache(load_level)


def _play(round: Round) -> Result:
    game = start_game(replace(_level_at(round.board), handicaps=round.handicaps), round.seed)
    assert isinstance(game, VersusGame)
    first, second = (new_bot(game, BOT_SKILLS[bot], round.seed, seat) for seat, bot in enumerate(round.bots))
    sent = cancelled = 0
    while not game.decision:
        for event in game.step(first() + second()):
            if isinstance(event, StonesCancelled):
                cancelled += event.count
            elif isinstance(event, StonesSent):
                sent += event.count
                if not round.has_stones:
                    game.players[1 - event.player].queue.cancel(event.count)
    return Result(game.decision.winner, game.steps * STEP, sent, cancelled)
