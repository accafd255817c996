"""Joining what two people have done to one text. Whatever either of them typed is kept."""

from collections import defaultdict
from collections.abc import Iterable

Edit = tuple[int, int, str]
"""Where, how many characters are cut there, and what is put in."""


def apply(text: str, edits: Iterable[Edit]) -> str:
    for at, cut, typed in edits:
        text = text[:at] + typed + text[at + cut :]
    return text


def merge(base: str, mine: str, theirs: str) -> str:
    """A character of `base` stays unless one of the two has cut it."""
    if base in (mine, theirs):
        return theirs if mine == base else mine
    (my_cuts, my_words), (their_cuts, their_words) = _changes(base, mine), _changes(base, theirs)
    cuts, pieces = my_cuts | their_cuts, []
    for at in range(len(base) + 1):
        pieces.append(_side_by_side(my_words.get(at, ""), their_words.get(at, "")))
        if at not in cuts:
            pieces.append(base[at : at + 1])
    return "".join(pieces)


def _changes(base: str, changed: str) -> tuple[set[int], dict[int, str]]:
    """The places that were cut, and what was typed before each place."""
    from diff_match_patch import diff_match_patch

    differ = diff_match_patch()
    steps = differ.diff_main(base, changed)
    # Or a new word would borrow letters from the one that it replaces.
    differ.diff_cleanupSemantic(steps)
    cuts: set[int] = set()
    typed: dict[int, str] = defaultdict(str)
    at = 0
    for kind, text in steps:
        if kind == differ.DIFF_INSERT:
            typed[at] += text
            continue
        if kind == differ.DIFF_DELETE:
            cuts.update(range(at, at + len(text)))
        at += len(text)
    return cuts, typed


def _side_by_side(mine: str, theirs: str) -> str:
    """Two who type at one place get a line each, and whoever carries on a line keeps it."""
    if not (mine and theirs) or mine.startswith("\n"):
        return theirs + mine
    return mine + theirs if theirs.startswith("\n") else f"{theirs}\n{mine}"
