"""When Python's garbage collector runs."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()


def collect_seldom() -> None:
    """A short command is mostly imports, which Python searches for garbage over and over, and at its end."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def collect_as_usual() -> None:
    """For a server, where a seldom collection is a long pause. What it has loaded is never searched again."""
    gc.freeze()
    gc.set_threshold(*_USUAL)


@contextmanager
def no_collecting() -> Iterator[None]:
    """For work that makes many objects and no garbage. Looking for some would take a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def loading() -> Iterator[None]:
    """For what a command holds until it ends, which is then never searched."""
    with no_collecting():
        yield
        gc.freeze()
