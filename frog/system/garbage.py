"""A full garbage collection takes three frames, so it is done at moments when nothing moves."""

import gc

# In collections of the middle generation. Python's own limit is 10.
_WORTH_DOING, _OVERDUE = 10, 200


def postpone() -> None:
    """Young objects are collected as usual, and all of them if no such moment comes."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _OVERDUE)


def collect_if_due() -> None:
    if gc.get_count()[2] > _WORTH_DOING:
        gc.collect()
