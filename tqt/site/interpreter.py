"""Python's garbage collector, threads and heap, set for a server of many small commands."""

import ctypes
import gc
import platform
import sys

from django.urls import get_resolver

from tqt.engine.garbage import collect_seldom

SWITCH_INTERVAL = 0.0002
"""Seconds that a thread waits for its turn. A commit waits several times, and Python's is 5 ms."""
YOUNG_OBJECTS = 5_000
"""New objects that set off a collection between commands, as when a table is loaded."""
FULL_COLLECTION_EVERY = 10_000
"""Commands. A full collection walks every table in memory, and all of them wait for it."""
M_ARENA_MAX = -8
"""The setting of `mallopt` for the number of heaps."""


def share_one_heap() -> None:
    """Call it before any thread starts. glibc would give each a heap, and keep what it frees."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def prepare_to_serve() -> None:
    """Call it once the application is loaded."""
    # The first page would import every view, and too late for `collect_seldom` to set them aside.
    get_resolver().reverse_dict  # noqa: B018
    collect_seldom()
    gc.set_threshold(YOUNG_OBJECTS, 0, FULL_COLLECTION_EVERY)
    sys.setswitchinterval(SWITCH_INTERVAL)


def collect_after_command() -> None:
    """Check what one command has made, once its screens are sent.

    A command frees about as much as it makes, so Python would see no reason to collect until the
    new states of all the tables had piled up, and would then walk them in one long pause.
    """
    gc.collect(2 if gc.get_count()[2] >= FULL_COLLECTION_EVERY else 1)
