"""Reading and writing the party's journal, or with a key one player's private notes."""

from typing import Annotated, Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from campaigns.models import Campaign, Journal, PrivateNotes
from campaigns.services.chronicle import Refused
from campaigns.services.journal import merging
from campaigns.services.journal.keys import Key
from tqt.tables.models import Table

MOST_TYPED = 30_000
"""Characters at which a page takes no more."""
MOST_STORED = 2 * MOST_TYPED
"""Higher, since two who write at once may each be under that limit."""
MOST_EDITS = 1000
"""In one draft. A page with more sends them in turns."""
WRITERS_KEPT = 200
MOST_READERS = 200

Home = Campaign | Table
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=MOST_STORED)]


class Draft(Struct, forbid_unknown_fields=True):
    """What one page has typed. Its edits are numbered, so it can be sent any number of times."""

    writer: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,40}\Z")]
    done: Count
    """How many edits of this writer's came before these."""
    base: Text
    edits: Annotated[list[tuple[Count, Count, Text]], Meta(max_length=MOST_EDITS)]


def read(home: Home, key: Key | None) -> str:
    return _text(_rows(home, key).first(), key)


@transaction.atomic
def write(home: Home, key: Key | None, draft: Draft) -> str:
    """Returns the text with everybody's changes."""
    row = _locked(home, key)
    stored, writers = _text(row, key), dict(row.writers)
    held = max(0, writers.pop(draft.writer, 0) - draft.done)
    if held >= len(draft.edits):
        return stored
    base = merging.apply(draft.base, draft.edits[:held])
    mine = merging.apply(base, draft.edits[held:])
    _require_room(max(base, mine, key=len))
    text = _plain(merging.merge(base, mine, stored))
    _require_room(text)
    row.writers = [*writers.items(), (draft.writer, draft.done + len(draft.edits))][-WRITERS_KEPT:]
    _store(row, key, text)
    return text


@transaction.atomic
def change_key(old: Key, new: Key) -> None:
    """For a browser that takes another's key. What it has written is added to those notes."""
    if not PrivateNotes.objects.filter(reader=new.reader).exists():
        raise Refused(_("No notes have that key. Check it on the phone that wrote them."))
    for own in PrivateNotes.objects.filter(reader=old.reader):
        home = own.campaign or own.table
        assert home
        row = _locked(home, new)
        there, brought = _text(row, new), _text(own, old)
        if brought not in there:
            joined = f"{there}\n\n{brought}" if there else brought
            _require_room(joined)
            _store(row, new, joined)


def _belonging_to(home: Home) -> dict[str, Any]:
    return {"campaign" if isinstance(home, Campaign) else "table": home}


def _rows(home: Home, key: Key | None) -> QuerySet[Journal] | QuerySet[PrivateNotes]:
    if key:
        return PrivateNotes.objects.filter(reader=key.reader, **_belonging_to(home))
    return Journal.objects.filter(**_belonging_to(home))


def _locked(home: Home, key: Key | None) -> Journal | PrivateNotes:
    where = _belonging_to(home)
    if key is None:
        return Journal.objects.select_for_update().get_or_create(**where)[0]
    row, made = PrivateNotes.objects.select_for_update().get_or_create(reader=key.reader, **where)
    if made and PrivateNotes.objects.filter(**where).count() > MOST_READERS:
        raise Refused(_("There is room here for the private notes of %s phones.") % MOST_READERS)
    return row


def _text(row: Journal | PrivateNotes | None, key: Key | None) -> str:
    return _plain(key.decrypt(row.text) if key else row.text) if row else ""


def _store(row: Journal | PrivateNotes, key: Key | None, text: str) -> None:
    row.text = key.encrypt(text) if key else text
    row.save()


def _plain(text: str) -> str:
    """Without what a text box or PostgreSQL cannot hold."""
    return text.replace("\r", "").replace("\0", "")


def _require_room(text: str) -> None:
    if len(text) > MOST_STORED:
        raise Refused(_("That would be more than %s characters. Delete some.") % MOST_STORED)
