"""Setting and vetoing an adventurer's own name and portrait.

A campaign keeps them, and each of its tables has a copy.
"""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import translation
from django.utils.translation import gettext as _

from adventures.content import portraits
from adventures.formats.errors import BadFile
from campaigns.models import Campaign
from campaigns.services import unused_portraits
from campaigns.services.chronicle import Refused, writing
from campaigns.services.journal.notes import Home
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules.scene import WARLOCK
from tqt.engine.words import speak
from tqt.tables.devices import folded
from tqt.tables.live import registry
from tqt.tables.models import Table
from tqt.tables.personas import LONGEST_NAME, Part, Persona, Personas

_JOINERS = "\u200c\u200d"
"""The invisible characters that some scripts and emoji need."""


def rename(home: Home, content: Content, seat: str, typed: str) -> None:
    """With no name, the printed one comes back."""
    name, printed = _clean(typed), content.sheets[seat].name
    if len(name) > LONGEST_NAME:
        raise Refused(_("A name can have %s letters at most.") % LONGEST_NAME)
    others = {
        id: sheet.name
        for id, sheet in content.sheets.items()
        if id != seat and sheet.rank == "adventurer"
    }
    # A log holds only the printed name, and so could not tell the two apart.
    if name and printed in others.values():
        twins = _("Two adventurers' sheets are called %s. The Warlock must rename one first.")
        raise Refused(twins % _(printed))
    with _changing(home, seat) as (persona, everybody):
        if name and folded(name) in _taken(others, everybody):
            raise Refused(_("Somebody else is called %s.") % name)
        _set(persona, "name", name)


def set_portrait(home: Home, seat: str, upload: bytes | None) -> None:
    """With none, the printed one comes back."""
    try:
        picture = None if upload is None else portraits.shrink(upload)
    except BadFile as error:
        raise Refused(str(error)) from error
    with _changing(home, seat) as (persona, _everybody):
        _set(persona, "portrait", portraits.store(home.owner, picture) if picture else "")


def veto(home: Home, seat: str, part: Part) -> None:
    with _changing(home, seat) as (persona, _everybody):
        if part in persona:
            _set(persona, part, "")
            persona["vetoed"] = [*persona.get("vetoed", ()), part]


def acknowledge(home: Home, seat: str) -> None:
    with _changing(home, seat) as (persona, _everybody):
        persona.pop("vetoed", None)


def _clean(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    hidden = ("Cc", "Cf", "Cs")
    shown = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden)
    return "".join(shown).strip(f" {_JOINERS}")


def _taken(others: Mapping[str, str], everybody: Personas) -> set[str]:
    names = [everybody[id].get("name", "") for id in others if id in everybody]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names += [speak(WARLOCK(), translation), *map(_, others.values())]
    return set(map(folded, names))


def _set(persona: Persona, part: Part, value: str) -> None:
    if value:
        persona[part] = value
    else:
        persona.pop(part, None)
    if still := [each for each in persona.pop("vetoed", ()) if each != part]:
        persona["vetoed"] = still


@contextmanager
def _changing(home: Home, seat: str) -> Iterator[tuple[Persona, Personas]]:
    """One seat's persona, to change in place, and everybody's."""
    with writing(home) if isinstance(home, Campaign) else transaction.atomic():
        row = type(home).objects.filter(pk=home.pk)
        everybody: Personas = row.select_for_update().values_list("personas", flat=True).get()
        persona = everybody.setdefault(seat, {})
        portrait = persona.get("portrait")
        yield persona, everybody
        home.personas = {id: each for id, each in everybody.items() if each}
        if isinstance(home, Campaign):
            row.update(personas=home.personas)
            tables = Table.objects.filter(outing__campaign=home)
        else:
            tables = Table.objects.filter(pk=home.pk)
        tables.update(personas=home.personas, edition=F("edition") + 1)
        keys = list(tables.values_list("key", flat=True))
        transaction.on_commit(lambda: async_to_sync(_refresh)(keys))
        if portrait and portrait != persona.get("portrait"):
            unused_portraits.after_change(home.owner)


async def _refresh(keys: list[str]) -> None:
    for key in keys:
        await registry.refresh(key)
