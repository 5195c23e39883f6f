"""Keeps Python's cycle collector out of short bursts of work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no garbage cycles, such as loading a pack or analysing a batch.

    Such work would set off full collections, each of which walks every object of the whole program. With
    scikit-learn imported they took a quarter of the time for 1,000 reviews.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
