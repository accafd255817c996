"""Which workers have a table in memory: who is online there, and which of them plays the bots."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Now

from tqt.tables.models import Lease, Table

LEASE_TIME = timedelta(seconds=5)
"""A worker that has not renewed its lease for so long counts as dead."""


class Presence(NamedTuple):
    online: frozenset[int]
    executing: bool


@dataclass(frozen=True)
class Workers:
    present: dict[str, Presence]
    """By each lease's token, the oldest first."""

    @property
    def executor(self) -> str | None:
        return next((token for token, each in self.present.items() if each.executing), None)

    @property
    def driver(self) -> str | None:
        """Should two workers disagree for a moment, the unique revision lets only one write."""
        return self.executor or next(iter(self.present), None)


def workers_of(table: Table) -> Workers:
    rows = table.leases.order_by("pk").values_list("token", "online", "executing")
    return Workers(
        {token: Presence(frozenset(online), executing) for token, online, executing in rows}
    )


@transaction.atomic
def record(table: int, token: str, presence: Presence | None, *, dismiss: bool) -> None:
    """With no presence, the worker leaves. `dismiss` stops a suggestion in another worker."""
    if not _raise_edition(table):
        return
    if dismiss:
        Lease.objects.filter(table_id=table, executing=True).update(executing=False)
    own = Lease.objects.filter(token=token)
    if presence is None:
        own.delete()
        return
    fields = {"online": sorted(presence.online), "executing": presence.executing, "renewed": Now()}
    if not own.update(**fields):
        Lease.objects.create(table_id=table, token=token, **fields)


def renew(tokens: Collection[str]) -> None:
    """Renew these leases, and end those that have run out. Only the database's clock counts."""
    Lease.objects.filter(token__in=tokens).update(renewed=Now())
    expired = Lease.objects.filter(renewed__lt=Now() - LEASE_TIME)
    for table in set(expired.values_list("table_id", flat=True)):
        with transaction.atomic():
            _raise_edition(table)
            expired.filter(table_id=table).delete()


def _raise_edition(table: int) -> int:
    return Table.objects.filter(pk=table).update(edition=F("edition") + 1)
