"""A table as plain data, free of primary keys: copying it out, and in again."""

import secrets
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Any, cast

from django.db import connection
from django.db.models import Model
from msgspec import UNSET, Meta, Struct, UnsetType, convert, msgpack
from msgspec.structs import asdict

from tqt.accounts.models import Account
from tqt.engine.dice import DiceMode
from tqt.engine.media import MediaFile
from tqt.tables.media import files
from tqt.tables.models import CODE_LENGTH, CODE_LETTERS, Device, Revision, Table, new_code, new_key
from tqt.tables.storage import attachments

Moment = Annotated[datetime, Meta(tz=True)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Record(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class RevisionCopy(Record):
    number: Count
    head: Count
    previous: Count | None
    redo: Count | None
    label: bytes
    events: bytes
    snapshot: bytes
    created: Moment
    follows: bool = False


class DeviceCopy(Record):
    token_hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    name: Annotated[str, Meta(max_length=40)]
    is_tv: bool
    created: Moment
    seats: list[str]


class TableCopy(Record):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
    code: Annotated[str, Meta(pattern=rf"\A[{CODE_LETTERS}]{{{CODE_LENGTH}}}\Z")]
    game: str
    title: str
    scenario: bytes
    dice: DiceMode
    phones_act: bool
    created: Moment
    devices: list[DeviceCopy]
    revisions: list[RevisionCopy]
    digest: str
    bots: list[Annotated[str, Meta(max_length=80)]] = []
    attachment: bytes | UnsetType = UNSET
    files: list[MediaFile] | UnsetType = UNSET
    added: str | UnsetType = UNSET
    shown: str | UnsetType = UNSET
    unread: dict[str, list[str]] = {}


def digest(copy: TableCopy) -> str:
    """A checksum of the binary parts, in which nobody could spot damage by eye."""
    total = sha256(copy.scenario + (copy.attachment or b""))
    for row in copy.revisions:
        total.update(msgpack.encode((row.label, row.events, row.snapshot)))
    return total.hexdigest()


def copy_out(table: Table) -> TableCopy:
    revisions = table.revisions.order_by("number").values(*RevisionCopy.__struct_fields__)
    devices = [
        DeviceCopy(
            token_hash=device.token_hash,
            name=device.name,
            is_tv=device.is_tv,
            created=device.created,
            seats=sorted(claim.seat for claim in device.claims.all()),
        )
        for device in table.devices.order_by("pk").prefetch_related("claims")
    ]
    copy = TableCopy(
        key=table.key,
        code=table.code,
        game=table.game,
        title=table.title,
        scenario=bytes(table.scenario),
        dice=cast(DiceMode, table.dice),
        phones_act=table.phones_act,
        created=table.created,
        devices=devices,
        revisions=convert(list(revisions), list[RevisionCopy]),
        digest="",
        bots=table.bots,
        unread=table.unread,
        attachment=attachments.load(table) or UNSET,
        files=files.load_all(table) or UNSET,
        added=table.added or UNSET,
        shown=table.shown or UNSET,
    )
    copy.digest = digest(copy)
    return copy


def copy_in(owner: Account, copy: TableCopy, *, anew: bool = False) -> Table:
    """It keeps its key, code and phones' credentials, unless they are taken or it is `anew`."""
    anew = anew or Table.objects.filter(key=copy.key).exists()
    recode = anew or Table.objects.filter(code=copy.code).exists()
    table = _insert(owner, copy, new_key() if anew else copy.key, "" if recode else copy.code)
    for each in copy.devices:
        fields = asdict(each)
        seats = fields.pop("seats")
        if anew or Device.objects.filter(token_hash=each.token_hash).exists():
            fields["token_hash"] = secrets.token_hex(32)
        device = Device(table=table, **fields)
        insert(device)
        for seat in seats:
            table.claims.create(seat=seat, device=device)
    return table


def replace_table(owner: Account, copy: TableCopy, old: Table | None) -> Table:
    """Put the copy where `old` stood. That keeps its history, under another key and code.

    Phones keep today's access, not the copy's, so a deleted table returns with none.
    """
    if old is None:
        taken = Table.objects.filter(key=copy.key).exists()
        return _insert(owner, copy, new_key() if taken else copy.key, "")
    Table.objects.filter(pk=old.pk).update(key=new_key(), code=new_code())
    table = _insert(owner, copy, old.key, old.code)
    old.devices.update(table=table)
    old.claims.update(table=table)
    return table


def insert(row: Model) -> None:
    """Store a row with the date that it carries, where `save` would stamp it with today's."""
    row.save_base(raw=True, force_insert=True)


def _insert(owner: Account, copy: TableCopy, key: str, code: str) -> Table:
    fields: dict[str, Any] = asdict(copy) | {"key": key, "code": code or new_code()}
    del fields["devices"], fields["revisions"], fields["digest"], fields["attachment"]
    del fields["files"]
    fields |= {"added": copy.added or "", "shown": copy.shown or ""}
    table = Table(owner=owner, **fields)
    insert(table)
    _insert_history(table, copy.revisions)
    files.store(table, copy.files or ())
    if copy.attachment:
        attachments.store(table, copy.attachment)
    return table


def _insert_history(table: Table, revisions: list[RevisionCopy]) -> None:
    """In one statement, as every other writer waits for it. `bulk_create` would lose the dates."""
    names = RevisionCopy.__struct_fields__
    columns = ", ".join(map(connection.ops.quote_name, ("table_id", *names)))
    places = ", ".join(["%s"] * (len(names) + 1))
    date = connection.ops.adapt_datetimefield_value
    rows: list[list[Any]] = [
        [table.pk, *(asdict(row) | {"created": date(row.created)}).values()] for row in revisions
    ]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Revision._meta.db_table} ({columns}) VALUES ({places})", rows
        )
