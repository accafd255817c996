"""Joining what two people have done to one text. Whatever either of them typed is kept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from time import time

Edit = tuple[int, int, str]
"""Where, how many characters are cut there, and what is put in."""

CUT, KEPT, TYPED = -1, 0, 1
MOST_SECONDS = 0.5
"""For one comparison. After that it settles for a coarser answer, which loses nothing."""


def apply(text: str, edits: Iterable[Edit]) -> str:
    for at, cut, typed in edits:
        text = text[:at] + typed + text[at + cut :]
    return text


def merge(base: str, mine: str, theirs: str) -> str:
    """A character of `base` stays unless one of the two has cut it."""
    if base in (mine, theirs):
        return theirs if mine == base else mine
    # So that the last line is like any other.
    base, mine, theirs = f"{base}\n", f"{mine}\n", f"{theirs}\n"
    (my_cuts, my_words), (their_cuts, their_words) = _changes(base, mine), _changes(base, theirs)
    cuts, pieces = my_cuts | their_cuts, []
    for at in range(len(base) + 1):
        pieces.append(_side_by_side(my_words.get(at, ""), their_words.get(at, "")))
        if at not in cuts:
            pieces.append(base[at : at + 1])
    return "".join(pieces).removesuffix("\n")


def _changes(base: str, changed: str) -> tuple[set[int], dict[int, str]]:
    """The places that were cut, and what was typed before each place."""
    cuts: set[int] = set()
    typed: dict[int, str] = defaultdict(str)
    at = 0
    for kind, text in _steps(base, changed):
        if kind == TYPED:
            typed[at] += text
            continue
        if kind == CUT:
            cuts.update(range(at, at + len(text)))
        at += len(text)
    return cuts, typed


def _steps(base: str, changed: str) -> Iterator[tuple[int, str]]:
    """Whole lines are matched first, so that a line stays in one piece while others grow."""
    from diff_match_patch import diff_match_patch

    differ, deadline = diff_match_patch(), time() + MOST_SECONDS
    old, new, lines = differ.diff_linesToChars(base, changed)
    by_line = differ.diff_main(old, new, False, deadline)
    differ.diff_charsToLines(by_line, lines)
    for kept, run in groupby(by_line, lambda step: step[0] == KEPT):
        if kept:
            yield from run
            continue
        texts = {CUT: "", TYPED: ""}
        for kind, text in run:
            texts[kind] += text
        by_letter = differ.diff_main(texts[CUT], texts[TYPED], False, deadline)
        # Or a new word would borrow letters from the one that it replaces.
        differ.diff_cleanupSemantic(by_letter)
        yield from by_letter


def _side_by_side(mine: str, theirs: str) -> str:
    """Two who type at one place get a line each, and whoever carries on a line keeps it."""
    if not (mine and theirs) or mine.startswith("\n") or theirs.endswith("\n"):
        return theirs + mine
    if theirs.startswith("\n") or mine.endswith("\n"):
        return mine + theirs
    return f"{theirs}\n{mine}"
