"""The picture that is attached to a table. Saves and updates hold at most its name."""

from hashlib import sha256

from django.db import transaction
from django.db.models import F

from tqt.tables.models import Attachment, Table

LONGEST_SIDE = 3200
"""Pixels. It is about 270 to the inch on an A4 page."""


def name_of(table: Table) -> str:
    """As a screen asks for it. Another picture has another name, and none has an empty one."""
    return f"attached-{table.attached[:16]}" if table.attached else ""


def load(table: Table) -> bytes | None:
    stored = Attachment.objects.filter(table=table).first()
    return bytes(stored.data) if stored else None


@transaction.atomic
def store(table: Table, data: bytes | None) -> None:
    """None removes it. Screens that are open show the change after `registry.refresh`."""
    digest = sha256(data).hexdigest() if data else ""
    if Table.objects.filter(pk=table.pk).update(attached=digest, edition=F("edition") + 1):
        Attachment.objects.filter(table=table).delete()
        if data:
            Attachment.objects.create(table=table, data=data)
