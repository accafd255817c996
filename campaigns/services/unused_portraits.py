"""Dropping the portraits that no card, player, adventure, campaign or game shows any more."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction

from adventures.models import OwnCard, Picture, StoredAdventure
from campaigns.models import Campaign, Outing
from tqt.accounts.models import Account
from tqt.tables.models import Table


def after_change(owner: Account, **signal: object) -> None:
    transaction.on_commit(lambda: drop(owner.pk), robust=True)


def with_deletion(instance: Any, **signal: object) -> None:
    # Purging a campaign deletes its tables one by one and then itself, so one sweep is enough.
    if (
        isinstance(instance, Table)
        and Outing.objects.filter(table=instance, campaign__discarded=True).exists()
    ):
        return
    owner = instance.owner_id
    transaction.on_commit(lambda: drop(owner), robust=True)


def drop(owner: int) -> None:
    # A map's picture is named by a bare digest, which never begins with this letter.
    portraits = Picture.objects.filter(owner=owner, digest__startswith="p")
    unused = set(portraits.values_list("digest", flat=True))
    holders = _holders(owner)
    while unused and (holder := next(holders, None)) is not None:
        unused = {name for name in unused if name.encode() not in holder}
    if unused:
        portraits.filter(digest__in=unused).delete()


def _holders(owner: int) -> Iterator[bytes]:
    """Every stored text that can name a portrait, the smallest first."""
    for model in (Campaign, Table):
        given = model.objects.filter(owner=owner).values_list("personas", flat=True)
        yield from (str(personas).encode() for personas in given)
    for texts in (
        OwnCard.objects.filter(owner=owner).values_list("source", flat=True),
        Campaign.objects.filter(owner=owner).values_list("cards", flat=True),
        StoredAdventure.objects.filter(owner=owner).values_list("cards", flat=True),
    ):
        yield from (text.encode() for text in texts)
    for table in Table.objects.filter(owner=owner).values_list("pk", flat=True):
        yield from map(bytes, Table.objects.filter(pk=table).values_list("scenario", flat=True))
