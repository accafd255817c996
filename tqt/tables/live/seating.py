"""Storing a change of who holds which seat, together with its lines in the log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import F

from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.saves import UnreadableSave
from tqt.engine.seats import MASTER, SPECTATOR
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables import devices
from tqt.tables.devices import TableDevices
from tqt.tables.games import GAMES
from tqt.tables.live import registry
from tqt.tables.models import Table
from tqt.tables.storage import history
from tqt.tables.storage.database import WriteConflict
from tqt.tables.storage.history import Position

TO_PHONE = phrase("seat-to-phone", _("The phone of %(name)s now has %(who)s."))
TO_HOST = phrase("seat-to-host", _("The host's screen now has %(who)s."))


class Change(NamedTuple):
    devices: TableDevices
    position: Position
    lines: tuple[Event, ...]


def record(
    table: Table, match: Match[Any, Any], position: Position, write: Callable[[], object]
) -> Change:
    """For the table in memory, within its transaction."""
    before = devices.of_table(table)
    write()
    return _log(table, match, position, before)


@contextmanager
def changing(table: Table) -> Iterator[None]:
    """For a page, which writes as another worker would. The table's screens then catch up."""
    with transaction.atomic():
        Table.objects.filter(pk=table.pk).update(edition=F("edition") + 1)
        before = devices.of_table(table)
        yield
        if devices.of_table(table).claims != before.claims:
            with suppress(UnreadableSave):
                _log_at_the_end(table, before)
        transaction.on_commit(lambda: async_to_sync(registry.refresh)(table.key))


def lead_on(last: Table, table: Table) -> None:
    """Give the screens of the last table the code of the next."""
    with changing(last):
        Table.objects.filter(pk=last.pk).update(next_code=table.code)


def _log_at_the_end(table: Table, before: TableDevices) -> None:
    game = GAMES[table.game].load(bytes(table.scenario))
    while True:
        position = history.latest(table)
        match = Match.load(game, bytes(position.row.snapshot))
        with suppress(WriteConflict):
            _log(table, match, position, before)
            return


def _log(table: Table, match: Match[Any, Any], position: Position, before: TableDevices) -> Change:
    """Log who now holds each seat. Undo keeps these lines, as the hand has been seen."""
    joined, messages = devices.of_table(table), []
    # Undo may have led back to the lobby from a game whose hands are dealt. A line ends Redo.
    if match.view(SPECTATOR).phase != "gathering" or position.redo:
        for seat in match.seats:
            holder = joined.claims.get(seat.id)
            if not seat.playing or holder == before.claims.get(seat.id):
                continue
            if holder is not None:
                messages.append(TO_PHONE(name=joined.names[holder], who=seat.name))
            elif MASTER in table.bots and seat.id not in table.bots:
                messages.append(TO_HOST(who=seat.name))
    lines = tuple(Event(message, tone="ruling", indelible=True) for message in messages)
    if lines:
        position = history.append(position, Step(match, lines, messages[0]), follows=True)
    return Change(joined, position, lines)
