"""The Characters that an account keeps.

A table never reports its result. It is read here whenever the Characters are wanted.
"""

from bisect import bisect_left
from datetime import datetime

from django.db import transaction
from django.db.models import F, Max, Model, QuerySet
from django.utils import timezone

from adventures.library import QUEST_CARDS
from campaigns.cards.merging import merged
from campaigns.models import Bookmark, Ending, Keepsake, Sheet
from tqt.accounts.models import Account
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.questcards import content
from tqt.questcards.game import QuestCards
from tqt.questcards.state import State, Veteran
from tqt.tables.models import Revision, Table
from tqt.tables.storage import history


@transaction.atomic
def kept(account: Account) -> dict[str, Veteran]:
    """The Characters who have more than they started with."""
    tables = account.tables.filter(game=QUEST_CARDS).defer("scenario")
    for table in tables.annotate(last=Max("revisions__number"), seen=F("bookmark__revision")):
        if table.last != table.seen:
            _read(table)
    box, veterans = content.bundled(), dict[str, Veteran]()
    for ending in account.endings.prefetch_related("sheets__keepsakes"):
        past = veterans.pop(ending.character, Veteran())
        if sheets := [_veteran(sheet) for sheet in ending.sheets.all()]:
            veterans[ending.character] = merged(box, past, *sheets)
    return {id: veteran for id, veteran in veterans.items() if veteran != Veteran()}


def start_afresh(account: Account, character: str) -> Ending:
    return account.endings.create(character=character, happened=timezone.now())


def read_before_deleting(
    instance: Table, origin: Model | QuerySet[Model] | None, **signal: object
) -> None:
    """Store a table's endings before it is deleted, unless its owner is being deleted too."""
    deleted = origin.model if isinstance(origin, QuerySet) else type(origin)
    if instance.game == QUEST_CARDS and deleted is Table:
        _read(instance)
        Bookmark.objects.filter(table=instance).delete()
        instance.endings.update(table=None)


def _read(table: Table) -> None:
    """Replace the table's endings with those that stand now, since undo can take one back."""
    row = history.latest(table).row
    try:
        game = QuestCards.load(bytes(table.scenario))
        state = _state(game, row)
        survivors = game.survivors(state)
        chain = _chain(row)
        moments = {id: _ended(game, table, chain, id) for id in survivors}
    except UnreadableSave:
        return
    table.endings.all().delete()
    for id, after in survivors.items():
        ending = table.endings.create(owner_id=table.owner_id, character=id, happened=moments[id])
        if after is not None:
            _write(ending, game.scenario.veterans.get(id, Veteran()), on_exit=False)
            _write(ending, after, on_exit=True)
    Bookmark.objects.update_or_create(
        table=table, defaults={"revision": row.number, "phase": state.phase}
    )


def _chain(row: Revision) -> list[int]:
    """The revisions that have not been undone, from the first."""
    rows = Revision.objects.filter(table_id=row.table_id)
    previous, chain = dict(rows.values_list("number", "previous")), [row.head]
    while (number := previous[chain[-1]]) is not None:
        chain.append(number)
    return chain[::-1]


def _ended(game: QuestCards, table: Table, chain: list[int], character: str) -> datetime:
    """When the Character's game ended, which orders it among the endings of other tables."""

    def is_over(number: int) -> bool:
        return character in game.survivors(_state(game, table.revisions.get(number=number)))

    return table.revisions.get(number=chain[bisect_left(chain, True, key=is_over)]).created


def _state(game: QuestCards, row: Revision) -> State:
    return Match.load(game, bytes(row.snapshot)).state


def _write(ending: Ending, veteran: Veteran, *, on_exit: bool) -> None:
    sheet = ending.sheets.create(
        on_exit=on_exit,
        level=veteran.level,
        secondary=veteran.secondary,
        secondary_level=veteran.secondary_level,
    )
    Keepsake.objects.bulk_create(Keepsake(sheet=sheet, item=item) for item in veteran.items)


def _veteran(sheet: Sheet) -> Veteran:
    items = tuple(keepsake.item for keepsake in sheet.keepsakes.all())
    return Veteran(sheet.level, sheet.secondary, sheet.secondary_level, items)
