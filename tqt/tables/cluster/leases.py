"""Which workers have a table in memory: who is online there, and which of them plays the bots."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Now

from tqt.tables.models import Sitting, Table

SILENCE = timedelta(seconds=5)
"""A worker that has not been heard for so long counts as dead."""


class Presence(NamedTuple):
    online: frozenset[int]
    deputy: bool


@dataclass(frozen=True)
class Workers:
    present: dict[str, Presence]
    """By each sitting's token, the oldest first."""

    @property
    def deputy(self) -> str | None:
        return next((token for token, each in self.present.items() if each.deputy), None)

    @property
    def driver(self) -> str | None:
        """Should two workers disagree for a moment, the unique revision lets only one write."""
        return self.deputy or next(iter(self.present), None)


def company(table: Table) -> Workers:
    rows = table.sittings.order_by("pk").values_list("token", "online", "deputy")
    return Workers({token: Presence(frozenset(online), deputy) for token, online, deputy in rows})


@transaction.atomic
def record(table: int, token: str, presence: Presence | None, *, dismiss: bool) -> None:
    """With no presence, the worker leaves. `dismiss` stops another worker's deputy."""
    if not _raise_edition(table):
        return
    if dismiss:
        Sitting.objects.filter(table_id=table, deputy=True).update(deputy=False)
    own = Sitting.objects.filter(token=token)
    if presence is None:
        own.delete()
        return
    fields = {"online": sorted(presence.online), "deputy": presence.deputy, "heard": Now()}
    if not own.update(**fields):
        Sitting.objects.create(table_id=table, token=token, **fields)


def call_the_roll(tokens: Collection[str]) -> None:
    """Answer for these sittings, and end the silent ones. Only the database's clock counts."""
    Sitting.objects.filter(token__in=tokens).update(heard=Now())
    silent = Sitting.objects.filter(heard__lt=Now() - SILENCE)
    for table in set(silent.values_list("table_id", flat=True)):
        with transaction.atomic():
            _raise_edition(table)
            silent.filter(table_id=table).delete()


def _raise_edition(table: int) -> int:
    return Table.objects.filter(pk=table).update(edition=F("edition") + 1)
