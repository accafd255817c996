"""An adventurer's rank, by the adventures that they have completed (P6.1)."""

from typing import NamedTuple

from tqt.engine.words import gettext_noop as _


class Rank(NamedTuple):
    name: str
    adventures: int
    followers: int


NOVICE, CHAMPION = Rank(_("Novice"), 0, 1), Rank(_("Champion"), 3, 2)
RANKS = (NOVICE, CHAMPION, Rank(_("Veteran"), 6, 3), Rank(_("Master"), 9, 4))


def rank(adventures: int) -> Rank:
    return [each for each in RANKS if each.adventures <= adventures][-1]


def next_rank(adventures: int) -> Rank | None:
    return next((each for each in RANKS if each.adventures > adventures), None)
