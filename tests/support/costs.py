"""What a piece of work costs, in measures that do not depend on the machine's speed."""

import sys
import tracemalloc


def cost_of(work, *arguments):
    """Its result, the calls that it makes, and the most memory that it holds."""
    calls = 0

    def count(_frame, _event, _argument):
        nonlocal calls
        calls += 1

    tracemalloc.start()
    sys.settrace(count)
    try:
        return work(*arguments), calls, tracemalloc.get_traced_memory()[1]
    finally:
        sys.settrace(None)
        tracemalloc.stop()
