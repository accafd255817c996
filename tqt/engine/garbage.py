"""Python's cycle collector, set for a process that plays many commands."""

import gc

YOUNG_OBJECTS = 20_000


def collect_seldom() -> None:
    """Call it once all is loaded. A command makes thousands of objects, and almost no cycles."""
    # Otherwise every full collection walks all of Django, in the middle of somebody's move.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
