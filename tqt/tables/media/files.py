"""A table's own copies of pictures and sounds. In memory it has only their digests."""

from collections.abc import Iterable
from typing import Annotated, Literal

from django.db import transaction
from django.db.models import F
from msgspec import Meta, Struct, json
from msgspec.structs import replace

from tqt.engine.media import MAX_CAPTION, Exhibit, Kind, MediaFile
from tqt.engine.words import verbatim
from tqt.tables.models import Table, TableFile

ADDED = "added:"


class Added(Struct, frozen=True, forbid_unknown_fields=True):
    """A file that was added at the table, and is no part of its adventure."""

    kind: Literal["handout", "sound", "music"]
    caption: Annotated[str, Meta(max_length=MAX_CAPTION)]
    file: MediaFile
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    """New each time, so that a file that is added again is not taken as shown already."""

    @property
    def ref(self) -> str:
        return f"{ADDED}{self.kind}-{self.id}"

    @property
    def exhibit(self) -> Exhibit:
        return Exhibit(self.kind, verbatim(self.caption), None, verbatim(self.caption), self.file)


def stand_in(ref: str) -> Exhibit:
    """For one that has been deleted."""
    kinds: tuple[Kind, ...] = "music", "sound"
    return Exhibit(next((kind for kind in kinds if f":{kind}-" in ref), "handout"), verbatim(""))


def added_in(text: str) -> tuple[Added, ...]:
    """From `Table.added`."""
    return json.decode(text or "[]", type=tuple[Added, ...])


def store(table: Table, files: Iterable[MediaFile]) -> None:
    for file in files:
        fields = {"type": file.type, "data": file.data}
        if file.data and not table.files.filter(digest=file.digest).exists():
            TableFile.objects.create(table=table, digest=file.digest, **fields)


def load(table: Table, digest: str) -> bytes:
    """Empty if there is none."""
    return bytes(table.files.filter(digest=digest).values_list("data", flat=True).first() or b"")


def load_all(table: Table) -> list[MediaFile]:
    rows = table.files.order_by("digest").values_list("type", "digest", "data")
    return [MediaFile(type, digest, len(data), bytes(data)) for type, digest, data in rows]  # type: ignore[arg-type]


def lock_added(table: Table) -> tuple[Added, ...]:
    """As they are stored. Nobody else can change them until the transaction ends."""
    row = Table.objects.filter(pk=table.pk)
    row.update(edition=F("edition") + 1)
    return added_in(row.values_list("added", flat=True).get())


@transaction.atomic
def set_added(table: Table, added: Iterable[Added], keeping: Iterable[str]) -> None:
    """`keeping` has the digests of the adventure's files. Screens follow `registry.refresh`."""
    added = list(added)
    store(table, (each.file for each in added))
    table.files.exclude(digest__in={*keeping, *(each.file.digest for each in added)}).delete()
    bare = [replace(each, file=replace(each.file, data=b"")) for each in added]
    Table.objects.filter(pk=table.pk).update(added=json.encode(bare).decode() if bare else "")
