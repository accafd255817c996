"""From a checked export to a campaign's rows: a new campaign, a copy, or going back."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import Model, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from adventures.content import card_export, portraits
from adventures.content.store import content_of
from campaigns.models import Adventurer, Campaign, Chapter, Player
from campaigns.models.campaign import new_link_key
from campaigns.services import roster
from campaigns.transfer import library_adventures
from campaigns.transfer.schema import SECTIONS, Export
from tqt.accounts.models import Account
from tqt.tables.live import registry
from tqt.tables.models import Table
from tqt.tables.storage import copies

NAME_LENGTH = 80


@dataclass(frozen=True)
class Imported:
    campaign: Campaign
    set_aside: Campaign | None = None
    """What stood in its place, now discarded."""
    is_copy: bool = False


def unpack(owner: Account, export: Export, *, as_copy: bool = False) -> Imported:
    """All or nothing. `as_copy` matters only if the owner has that campaign already."""
    language = translation.get_language()

    def change() -> Imported:
        with translation.override(language), transaction.atomic():
            card_export.store_portraits(owner, export.cards)
            for picture in export.portraits:
                portraits.store(owner, picture)
            present = _present(owner, export)
            if present and not as_copy:
                return _go_back(present, export)
            return _add(owner, export, is_copy=present is not None)

    with transaction.atomic():
        present = None if as_copy else _present(owner, export)
        keys = [old.key for old in _counterparts(present, export) if old] if present else []
    return async_to_sync(registry.reopen_after)(change, keys)


def _present(owner: Account, export: Export) -> Campaign | None:
    return owner.campaigns.select_for_update().filter(uid=export.campaign.uid).first()


def _add(owner: Account, export: Export, *, is_copy: bool) -> Imported:
    campaign = Campaign(owner=owner, **asdict(export.campaign))
    if is_copy:
        campaign.uid, campaign.name = uuid4(), _marked(campaign, _("copy"))
    copies.insert(campaign)
    _fill(campaign, export, [copies.copy_in(owner, each, anew=is_copy) for each in export.tables])
    return Imported(campaign, is_copy=is_copy)


def _go_back(campaign: Campaign, export: Export) -> Imported:
    """The campaign keeps its row, and so its address. What it held moves to a new one."""
    olds = _counterparts(campaign, export)
    aside = _set_aside(campaign)
    seen = campaign.edition
    for name, value in asdict(export.campaign).items():
        setattr(campaign, name, value)
    # Past any edition that an open page holds, so that its forms are stale.
    campaign.edition, campaign.discarded = max(seen, campaign.edition) + 1, False
    campaign.save()
    pairs = zip(export.tables, olds, strict=True)
    _fill(campaign, export, [copies.replace_table(campaign.owner, new, old) for new, old in pairs])
    editions = dict(aside.adventurers.values_list("kind", "edition"))
    for pk, kind, edition in campaign.adventurers.values_list("pk", "kind", "edition"):
        Adventurer.objects.filter(pk=pk).update(edition=max(edition, editions.get(kind, 0)) + 1)
    for player in aside.players.filter(name__in=[player.name for player in export.players]):
        Player.objects.filter(pk=player.pk).update(key=new_link_key())
        campaign.players.filter(name=player.name).update(key=player.key)
    return Imported(campaign, aside)


def _set_aside(campaign: Campaign) -> Campaign:
    aside = Campaign.objects.get(pk=campaign.pk)
    mark = _("before the import of %s") % timezone.localdate().isoformat()
    aside.pk, aside.uid, aside.name, aside.discarded = None, uuid4(), _marked(campaign, mark), True
    copies.insert(aside)
    for section in SECTIONS:
        if section.to_campaign == "campaign":
            section.model._default_manager.filter(campaign=campaign).update(campaign=aside)
    return aside


def _counterparts(campaign: Campaign, export: Export) -> list[Table | None]:
    """The table that each of the file's stands for today.

    One of the campaign's is known by when it was opened, as an import may have changed its key.
    Failing that, it may have been cut loose, or set aside by an earlier import.
    """
    tables = campaign.owner.tables.defer("scenario")
    loose = tables.filter(Q(outing=None) | Q(outing__campaign__discarded=True))
    found: list[Table | None] = []
    for copy in export.tables:
        table = (
            tables.filter(outing__campaign=campaign, created=copy.created).first()
            or loose.filter(key=copy.key).first()
        )
        found.append(None if table in found else table)
    return found


def _fill(campaign: Campaign, export: Export, tables: list[Table]) -> None:
    campaign.cards = (
        card_export.unpack(export.cards).unless_same_as(content_of(campaign.owner)).write()
    )
    campaign.save(update_fields=["cards"])
    campaign.refresh_from_db()
    ids = {id: library_adventures.add_to_library(campaign, export, id) for id in export.adventures}
    made: dict[str, list[Any]] = {"tables": tables}
    for section in SECTIONS:
        made[section.name] = []
        for record in section.of(export):
            fields = asdict(record)
            for field, target in section.links.items():
                fields[field] = None if fields[field] is None else made[target][fields[field]]
            if section.to_campaign == "campaign":
                fields["campaign"] = campaign
            row: Model = section.model(**fields)
            if isinstance(row, Chapter):
                row.adventure = ids.get(row.adventure, row.adventure)
            copies.insert(row)
            made[section.name].append(row)
    roster.enlist(campaign)
    Table.objects.filter(outing__campaign=campaign).update(personas=campaign.personas)


def _marked(campaign: Campaign, mark: str) -> str:
    """Its name with a mark, which none of the owner's other campaigns has."""
    taken = set(campaign.owner.campaigns.values_list("name", flat=True))
    number = 1
    while True:
        ending = f" ({mark})" if number == 1 else f" ({mark}, {number})"
        name = campaign.name[: NAME_LENGTH - len(ending)] + ending
        if name not in taken:
            return name
        number += 1
