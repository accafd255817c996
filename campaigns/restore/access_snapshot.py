"""Passwords, links and seats as plain data, read from one database and written to another."""

from datetime import datetime

from django.db import DatabaseError
from msgspec import Struct, convert
from msgspec.structs import asdict

from campaigns.models import Player
from campaigns.models.campaign import new_link_key
from tqt.accounts.models import Account
from tqt.tables.models import Device, Table, new_code
from tqt.tables.storage.copies import insert


class Login(Struct):
    username: str
    password: str
    is_active: bool


class Screen(Struct):
    token_hash: str
    name: str
    is_tv: bool
    link: str
    asks: list[str]
    created: datetime
    seats: list[str]


class Seating(Struct):
    code: str
    screens: list[Screen]


class Access(Struct):
    """Keyed by names that mean the same in every database, which primary keys do not."""

    logins: dict[str, Login] = {}
    links: dict[str, str] = {}
    tables: dict[str, Seating] = {}

    def over(self, older: "Access") -> "Access":
        return Access(
            older.logins | self.logins, older.links | self.links, older.tables | self.tables
        )

    def without(self, other: "Access") -> "Access":
        return Access(
            {name: each for name, each in self.logins.items() if name not in other.logins},
            {name: each for name, each in self.links.items() if name not in other.links},
            {name: each for name, each in self.tables.items() if name not in other.tables},
        )


def read() -> tuple[Access, bool]:
    """The access, and whether all of it could be read. A damaged part lets nobody in."""
    access, whole = Access(), True
    for part, reader in (("logins", _logins), ("links", _links), ("tables", _tables)):
        try:
            setattr(access, part, reader())
        except (DatabaseError, ValueError):
            whole = False
    return access, whole


def accounts() -> dict[str, Account]:
    """Only the columns that every version of the database has."""
    rows = Account.objects.only("date_joined", *Login.__struct_fields__)
    return {account.date_joined.isoformat(): account for account in rows}


def _logins() -> dict[str, Login]:
    return {name: convert(row, Login, from_attributes=True) for name, row in accounts().items()}


def _players() -> dict[str, tuple[int, str]]:
    names = "campaign__owner__date_joined", "campaign__uid", "name", "pk", "key"
    rows = Player.objects.values_list(*names)
    return {f"{joined.isoformat()} {uid} {name}": (pk, key) for joined, uid, name, pk, key in rows}


def _links() -> dict[str, str]:
    return {name: key for name, (_pk, key) in _players().items()}


def _tables() -> dict[str, Seating]:
    rows = list(Table.objects.values_list("pk", "key", "code"))
    screens: dict[int, list[Screen]] = {pk: [] for pk, _key, _code in rows}
    for device in Device.objects.order_by("pk").prefetch_related("claims"):
        seats = [claim.seat for claim in device.claims.all()]
        screens.get(device.table_id, []).append(convert(vars(device) | {"seats": seats}, Screen))
    return {key: Seating(code, screens[pk]) for pk, key, code in rows}


def impose(access: Access, *, shut_the_rest: bool) -> None:
    """Write it to the database. `shut_the_rest` renews the links and codes that it lacks."""
    for name, account in accounts().items():
        if login := access.logins.get(name):
            account.password, account.is_active = login.password, login.is_active
            if not Account.objects.filter(username=login.username).exists():
                account.username = login.username
            account.save()
    for name, (pk, _key) in _players().items():
        if shut_the_rest or name in access.links:
            key = access.links.get(name) or new_link_key()
            Player.objects.filter(key=key).update(key=new_link_key())
            Player.objects.filter(pk=pk).update(key=key)
    for pk, key in list(Table.objects.values_list("pk", "key")):
        if shut_the_rest or key in access.tables:
            _seat(pk, access.tables.get(key) or Seating(new_code(), []))


def _seat(table: int, seating: Seating) -> None:
    Table.objects.filter(code=seating.code).update(code=new_code())
    Table.objects.filter(pk=table).update(code=seating.code)
    Device.objects.filter(table=table).delete()
    for screen in seating.screens:
        fields = asdict(screen)
        del fields["seats"]
        Device.objects.filter(token_hash=screen.token_hash).delete()
        device = Device(table_id=table, **fields)
        insert(device)
        for seat in screen.seats:
            device.claims.create(table_id=table, seat=seat)
