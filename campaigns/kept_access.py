"""Who is let in never goes back in time: a restore keeps today's links, codes and passwords."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar
from uuid import UUID

from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS, DatabaseError, transaction
from django.db.models import Model, QuerySet

from campaigns.models import Player
from campaigns.models.campaign import new_link_key
from tqt.accounts.models import Account, Invitation
from tqt.backups import archive, lines, restoring, shelf
from tqt.tables.copies import insert
from tqt.tables.models import Claim, Device, Table, new_code

Row = TypeVar("Row")


@dataclass(frozen=True)
class _Access:
    accounts: dict[datetime, Account]
    """An account is known in any database by the moment at which it was made."""
    sessions: list[Session]
    invitations: list[Invitation]
    links: dict[tuple[datetime, UUID, str], str]
    codes: dict[str, str]
    table_keys: dict[int, str]
    devices: list[Device]
    claims: list[Claim]


def write_into(backup: Path) -> None:
    """Give an unpacked backup the access of the live database."""
    today = _latest_known()
    with lines.to_file(backup, DEFAULT_DB_ALIAS), transaction.atomic():
        # What this install once had and now lacks was removed. Another install's is simply new.
        ours = Account.objects.filter(date_joined__in=today.accounts).exists()
        _keep_accounts(today)
        _replace_all(Session, today.sessions if ours else [])
        if ours:
            _replace_all(Invitation, today.invitations)
            _keep_links(today)
        _keep_tables(today, ours=ours)


def _latest_known() -> _Access:
    """If the database is lost, the last backup knows best who was shut out."""
    live = _read()
    if live.accounts or (last := shelf.last_sound()) is None:
        return live
    with last.path.open("rb") as file, archive.unpacked(file) as database:
        restoring.upgrade(database)
        with lines.to_file(database, DEFAULT_DB_ALIAS):
            return _read()


def _read() -> _Access:
    tables = _rows(Table.objects.values_list("pk", "key", "code"))
    return _Access(
        accounts={each.date_joined: each for each in _rows(Account.objects.all())},
        sessions=_rows(Session.objects.all()),
        invitations=_rows(Invitation.objects.all()),
        links={(joined, uid, name): key for joined, uid, name, key, _pk in _rows(_players())},
        codes={key: code for _pk, key, code in tables},
        table_keys={pk: key for pk, key, _code in tables},
        devices=_rows(Device.objects.order_by("pk")),
        claims=_rows(Claim.objects.order_by("pk")),
    )


def _rows(query: QuerySet[Any, Row]) -> list[Row]:
    """None of a table that is damaged, so that nobody is let in by it."""
    try:
        return list(query)
    except DatabaseError:
        return []


def _players() -> QuerySet[Player, tuple[datetime, UUID, str, str, int]]:
    names = "campaign__owner__date_joined", "campaign__uid", "name", "key", "pk"
    return Player.objects.values_list(*names)


def _replace_all(model: type[Model], rows: list[Any]) -> None:
    model._default_manager.all().delete()
    for row in rows:
        insert(row)


def _keep_accounts(today: _Access) -> None:
    for account in Account.objects.filter(date_joined__in=today.accounts):
        now = today.accounts[account.date_joined]
        account.password, account.is_active = now.password, now.is_active
        if not Account.objects.filter(username=now.username).exists():
            account.username = now.username
        account.save()


def _keep_links(today: _Access) -> None:
    players = list(_players())
    # All are changed first, as a key that is given back may be another row's in the backup.
    for *_who, pk in players:
        Player.objects.filter(pk=pk).update(key=new_link_key())
    for joined, uid, name, _key, pk in players:
        if key := today.links.get((joined, uid, name)):
            Player.objects.filter(pk=pk).update(key=key)


def _keep_tables(today: _Access, *, ours: bool) -> None:
    """A table that was deleted returns with a new code and no phones."""
    tables = Table.objects.all() if ours else Table.objects.filter(key__in=today.codes)
    places = dict(tables.values_list("key", "pk"))
    Device.objects.filter(table__in=tables).delete()
    for key, pk in places.items():
        code = today.codes.get(key) or new_code()
        Table.objects.filter(code=code).update(code=new_code())
        Table.objects.filter(pk=pk).update(code=code)
    kept: dict[int, Device] = {}
    for device in today.devices:
        if place := places.get(today.table_keys.get(device.table_id, "")):
            kept[device.pk] = device
            Device.objects.filter(token_hash=device.token_hash).delete()
            device.pk, device.table_id = None, place
            insert(device)
    for claim in today.claims:
        if holder := kept.get(claim.device_id):
            Claim.objects.create(table_id=holder.table_id, seat=claim.seat, device=holder)
