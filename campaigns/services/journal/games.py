"""What the players may be told of a table's game: whom they met, and what each of them did."""

from collections import Counter
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.core.cache import caches
from msgspec.structs import replace

from tqt.dungeon.encounters import Foe, Sightings
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.recap import Tale, recap
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.tables.models import Revision
from tqt.tables.replay.recording import not_undone

KEPT_SECONDS = 3600


class Told(NamedTuple):
    foes: Counter[Foe]
    tales: dict[str, Tale]


def told(table: int | None) -> Told:
    """Nothing, for an adventure that has no table or one that cannot be read."""
    rows = Revision.objects.filter(table=table).order_by("-number")
    last = rows.values_list("pk", "created").first() if table else None
    return _told(*last) if last else Told(Counter(), {})


@lru_cache(maxsize=512)
def _told(revision: int, _stored: datetime) -> Told:
    """`_stored` tells two rows of the same key apart after a backup is restored."""
    row = Revision.objects.select_related("table").get(pk=revision)
    try:
        game = TseuQuesT.load(bytes(row.table.scenario))
        state = Match.load(game, bytes(row.snapshot)).state
        sightings = _sightings(game, row)
    except UnreadableSave:
        return Told(Counter(), {})
    if state.phase in ("gathering", "drafting"):
        return Told(Counter(), {})
    tales = recap(game, state).tales
    if state.phase != "ended":
        tales = {seat: replace(tale, honours=()) for seat, tale in tales.items()}
    return Told(sightings.foes(game), tales)


def _sightings(game: TseuQuesT, last: Revision) -> Sightings:
    """A game in play is read on from where it was last read, unless that has been undone."""
    name, links = f"sightings:{last.table.key}", last.table.revisions
    number, stored, sightings = caches["local"].get(name, (None, None, None))
    if not links.filter(number=number, created=stored).exists():
        number = None
    for row in not_undone(last.table, last.head, since=number):
        if row.number == 0:
            sightings = Sightings()
        sightings.add(game, Match.load(game, bytes(row.snapshot)).state)
    caches["local"].set(name, (row.number, row.created, sightings), KEPT_SECONDS)
    read: Sightings = sightings
    return read
