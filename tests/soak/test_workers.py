import os
import time

from tests.soak.workers import Failure, results


def unruly(seed):
    if seed == 1:
        time.sleep(600)
    if seed == 2:
        os._exit(1)
    return 12 // (seed - 3)


def test_a_hang_a_crash_and_an_exception_each_fail_only_their_own_seed():
    by_seed = dict(results(unruly, range(6), cores=2, patience=1))
    assert [isinstance(by_seed[seed], Failure) for seed in range(6)] == [
        False,
        True,
        True,
        True,
        False,
        False,
    ]
    assert "ZeroDivisionError" in by_seed[3].text
    assert by_seed[5] == 6
