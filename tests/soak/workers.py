"""Runs a function over many seeds, on several cores, so that no seed can stop the rest."""

import faulthandler
import multiprocessing
import traceback
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    text: str


def results(work, seeds, cores, patience):
    """Yields each seed with its result or a Failure. `patience` is the seconds that one may take.

    A `multiprocessing.Pool` waits for ever on a worker that has died. Here each worker has an executor
    to itself, so its death is noticed, and is blamed on the one seed that it had.
    """
    seeds, running = iter(seeds), {}

    def give_work(worker=None):
        if (seed := next(seeds, None)) is not None:
            worker = worker or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            running[worker.submit(_guarded, work, seed, patience)] = worker, seed
        elif worker:
            worker.shutdown()

    for _ in range(cores):
        give_work()
    while running:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            worker, seed = running.pop(future)
            try:
                result = future.result()
            except BrokenProcessPool:
                worker.shutdown()
                worker, result = None, Failure("it hung, crashed or was killed; any stack is on stderr")
            give_work(worker)
            yield seed, result


def _guarded(work, seed, patience):
    faulthandler.enable()
    faulthandler.dump_traceback_later(patience, exit=True)  # It works even in a loop outside Python.
    try:
        return work(seed)
    except Exception:
        return Failure(traceback.format_exc())
    finally:
        faulthandler.cancel_dump_traceback_later()
