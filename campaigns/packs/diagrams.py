"""A campaign's diagram on its way into a pack, and out of one into a new campaign."""

import msgspec
from django.db.models import QuerySet
from msgspec.structs import asdict, replace

from adventures import library
from campaigns.models import Campaign, InstalledPack, Path
from campaigns.packs.holdings import ADVENTURE, adventure_key
from campaigns.packs.schema import Chapter
from campaigns.services import campaign_cards
from tqt.accounts.models import Account


def of(campaign: Campaign) -> tuple[Chapter, ...]:
    rows = list(campaign.chapters.prefetch_related("entrances"))
    places = {row.pk: place for place, row in enumerate(rows)}
    return tuple(
        replace(
            msgspec.convert(row, Chapter, from_attributes=True),
            after=tuple(places[path.source_id] for path in row.entrances.all()),
        )
        for row in rows
    )


def write(diagram: tuple[Chapter, ...]) -> str:
    return msgspec.json.encode(diagram).decode() if diagram else ""


def installed(owner: Account) -> QuerySet[InstalledPack]:
    return owner.packs.exclude(diagram="")


def lay_out(campaign: Campaign, pack: InstalledPack) -> int:
    """Draws it in a new campaign. Returns how many of its maps have been deleted from the library.

    Those are left to be played from the Book.
    """
    slugs = {row.key: row.slug for row in library.rows(pack.owner, library.TSEUQUEST)}
    ids = {adventure_key(entry.game, entry.id): entry.id for entry in library.bundled()}
    ids |= {part.key: slugs.get(part.place, "") for part in pack.parts.filter(kind=ADVENTURE)}
    diagram, rows = msgspec.json.decode(pack.diagram, type=list[Chapter]), []
    for chapter in diagram:
        id = ids.get(adventure_key(library.TSEUQUEST, chapter.adventure), "")
        fields = asdict(chapter) | {"adventure": id}
        del fields["after"]
        rows.append(campaign.chapters.create(**fields))
    pairs = list(zip(diagram, rows, strict=True))
    Path.objects.bulk_create(
        Path(source=rows[place], target=row) for chapter, row in pairs for place in chapter.after
    )
    for id in dict.fromkeys(row.adventure for row in rows):
        campaign_cards.keep_lasting_cards(campaign, id)
    return sum(bool(chapter.adventure) and not row.adventure for chapter, row in pairs)
