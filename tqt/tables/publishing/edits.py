"""A changed element as the one stretch that differs, since most changes are to a few attributes."""

from bisect import bisect_left

WORTHWHILE = 40

Edit = tuple[int, str, int]
"""How many characters to keep at the start, what comes next, and how many to keep at the end."""


def between(old: str, new: str) -> Edit | None:
    """None if the whole of the new is the better thing to send."""
    # JavaScript counts a character beyond the first plane, such as an emoji, as two.
    if not old.isascii() and len(old.encode("utf-16-le", "surrogatepass")) != 2 * len(old):
        return None
    lengths = range(1, min(len(old), len(new)) + 1)
    head = bisect_left(lengths, True, key=lambda n: old[:n] != new[:n])
    tail = bisect_left(lengths[: len(lengths) - head], True, key=lambda n: old[-n:] != new[-n:])
    return (head, new[head : len(new) - tail], tail) if head + tail >= WORTHWHILE else None
