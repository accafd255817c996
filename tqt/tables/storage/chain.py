"""Walking back through the commands that still stand, past those that were undone."""

from collections.abc import Iterator

from tqt.tables.models import Revision


def events_back_from(table: int, number: int) -> Iterator[bytes]:
    """The encoded events of that command and of each before it, the latest first."""
    wanted: int | None = number
    rows = Revision.objects.filter(table_id=table, number__lte=number).order_by("-number")
    for found, previous, events in rows.values_list("number", "previous", "events").iterator():
        if found == wanted:
            wanted = previous
            yield bytes(events)
