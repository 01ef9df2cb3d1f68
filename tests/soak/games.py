"""Games on shipped, generated and mixed boards, with the invariants checked at every step.

Some are saved now and then, and the restored game is played beside the one that it came from.
"""

import time
from collections import Counter, defaultdict
from random import Random

from frog import STEPS_PER_SECOND
from frog.core.events import Event
from frog.core.game import steps
from frog.modes.saved import can_be_saved
from tests.invariants import watcher_of
from tests.saving import differences, restored
from tests.soak.deals import deal
from tests.soak.workers import Failure, results

_SAVED = 0.3  # Of the games.
_LONGEST_BETWEEN_SAVES, _PLAYED_BESIDE = steps(20), steps(4)
_LONGEST_HURRIED, _LONGEST = 200, 600  # Seconds. A puzzle with no shot limit may never end.
_PATIENCE = 300
_PROGRESS_EVERY = 30


def play(seed, seconds=None, is_saved=None):
    """The seed is all that a failure needs to report. Gives what the game covered, as counts by topic."""
    dealt, moments = deal(seed), Random(f"saves {seed}")  # Apart, so that saving changes no game.
    game, pilot = dealt.start()
    watcher, events, step, restores = watcher_of(game), Counter(), 0, 0
    last = steps(seconds or (_LONGEST_HURRIED if dealt.is_hurried else _LONGEST))
    is_saved = moments.random() < _SAVED if is_saved is None else is_saved
    copy, drop_at, save_at = None, 0, moments.randint(1, min(last // 2, _LONGEST_BETWEEN_SAVES // 2))
    try:
        while not game.outcome and step < last:
            if is_saved and step == save_at and can_be_saved(game):
                copy, restores = restored(game), restores + 1
                drop_at, save_at = step + _PLAYED_BESIDE, step + moments.randint(1, _LONGEST_BETWEEN_SAVES)
                assert differences(game, copy) == []
            if copy and step == drop_at:
                assert differences(game, copy) == []
                copy = None
            # The busy player reaches into the game, which its copy would not follow.
            given = [] if copy and dealt.player == "busy" else pilot()
            if happened := watcher.step(given):
                events.update(type(event).__name__ for event in happened)
            assert not copy or copy.step(given) == happened, "a restored game went another way"
            step += 1
    except Exception as error:
        error.add_note(f"play({seed}): {dealt}, step {step}")
        raise
    level = dealt.level
    return {
        "boards": {f"{dealt.source} {level.mode}": 1},
        "pace": {"hurried" if dealt.is_hurried else "as written": 1},
        "skills": {level.skill.value: level.has_skills},
        "variants": {level.variant or "none": 1},
        "players": {dealt.player: 1},
        "outcomes": {str(game.outcome or "stopped"): 1},
        "totals": {"steps": step, "restores": restores, "restored games": restores > 0},
        "events": events,
    }


def soak(seeds, cores):
    covered, failed = defaultdict(Counter), []
    began = told_at = time.monotonic()
    for done, (seed, result) in enumerate(results(play, seeds, cores, _PATIENCE), 1):
        if isinstance(result, Failure):
            failed.append(seed)
            print(f"Seed {seed} failed: {result.text}", flush=True)
        else:
            for topic, counts in result.items():
                covered[topic].update(counts)
        if (now := time.monotonic()) > told_at + _PROGRESS_EVERY:
            told_at, left = now, (now - began) * (len(seeds) / done - 1) / 60
            print(f"{done:,} of {len(seeds):,}, {len(failed)} failed, {left:.0f} min to go", flush=True)
    report = _report(seeds, covered, (time.monotonic() - began) / 60)
    assert not failed, f"{report}\n  these seeds failed: {sorted(failed)}"
    return f"{report}\n  no failure"


def _report(seeds, covered, minutes):
    totals, events = covered.pop("totals", Counter()), covered.pop("events", Counter())
    hours = totals["steps"] / STEPS_PER_SECOND / 3600
    lines = [
        f"{len(seeds):,} games, seeds {seeds[0]} to {seeds[-1]}, in {minutes:.1f} min",
        f"{hours:.1f} hours of play; {totals['restores']:,} restores in {totals['restored games']:,} games",
        *(f"{topic}: {_listed(sorted(counts.items()))}" for topic, counts in covered.items()),
        f"rarest events: {_listed(events.most_common()[:-6:-1])}",
        f"events that never occurred: {', '.join(sorted(_every_event() - events.keys())) or 'none'}",
    ]
    return "\n  ".join(lines)


def _listed(counts):
    return ", ".join(f"{count:,} {name}" for name, count in counts)


def _every_event():
    """Every class that has a kind, in the rules that the list of modes has imported."""

    def family(cls):
        return {cls}.union(*map(family, cls.__subclasses__()))

    return {cls.__name__ for cls in family(Event) if hasattr(cls, "kind")}
