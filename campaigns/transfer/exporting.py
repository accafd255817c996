"""From a campaign's rows to an export."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import DatabaseError, transaction

from adventures import library
from adventures.content import card_export, portraits, store
from campaigns.models import Campaign
from campaigns.transfer import library_adventures, schema
from campaigns.transfer.schema import SECTIONS, Export, Section
from tqt.backups import kinds
from tqt.tables import personas
from tqt.tables.models import Table
from tqt.tables.storage.copies import TableCopy, copy_out


@dataclass
class _LazyTableCopies(Sequence[TableCopy]):
    """Reads each table only when it is wanted, since a year's games would fill the memory."""

    tables: list[int]

    def __len__(self) -> int:
        return len(self.tables)

    def __getitem__(self, place: Any) -> Any:
        return copy_out(Table.objects.get(pk=self.tables[place]))


def damaged_games(campaign: Campaign) -> list[int]:
    """The tables that cannot be read whole. Finding them reads every game."""
    found = []
    for pk in Table.objects.filter(outing__campaign=campaign).values_list("pk", flat=True):
        try:
            copy_out(Table.objects.get(pk=pk))
        except (DatabaseError, ValueError):
            found.append(pk)
    return found


def pack(campaign: Campaign, without: Collection[int] = ()) -> Export:
    """The adventures whose tables are in `without` are exported as played on paper."""
    lists: dict[str, Any] = {}
    with transaction.atomic():
        rows = Campaign.objects.select_for_update().filter(pk=campaign.pk)
        head = schema.Campaign(**rows.values(*schema.Campaign.__struct_fields__).get())
        campaign = rows.get()
        played = Table.objects.filter(outing__campaign=campaign).order_by("outing__number")
        tables = list(played.exclude(pk__in=without).values_list("pk", flat=True))
        placed: dict[int, int | None] = {pk: place for place, pk in enumerate(tables)}
        places = {"tables": placed | dict.fromkeys(without)}
        for section in SECTIONS:
            lists[section.name] = _records(campaign, section, places)
        drawn = [portraits.load(each.picture) for each in personas.portraits(head.personas)]
    return Export(
        format=kinds.CAMPAIGN,
        version=schema.VERSION,
        campaign=head,
        adventures=_adventures(campaign, lists["chapters"]),
        # Histories are long and only ever grow, so play need not wait while they are read.
        tables=_LazyTableCopies(tables),
        cards=list(card_export.pack(store.changed(campaign.content))),
        portraits=[data for data in drawn if data],
        **lists,
    )


def _records(
    campaign: Campaign, section: Section, places: dict[str, dict[int, int | None]]
) -> list[Any]:
    rows = section.model._default_manager.filter(**{section.to_campaign: campaign})
    records: list[Any] = []
    places[section.name] = {}
    for row in rows.values("pk", *section.record.__struct_fields__):
        places[section.name][row.pop("pk")] = len(records)
        for field, target in section.links.items():
            row[field] = None if row[field] is None else places[target][row[field]]
        records.append(section.record(**row))
    return records


def _adventures(campaign: Campaign, chapters: list[schema.Chapter]) -> dict[str, str]:
    sources = library_adventures.sources(campaign, (chapter.adventure for chapter in chapters))
    known = {*sources, *(entry.id for entry in library.bundled())}
    for chapter in chapters:
        # An id that has left this library could mean another adventure in the next.
        if chapter.adventure not in known:
            chapter.adventure = ""
    return sources
