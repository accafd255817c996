"""Where the party stands in the campaign diagram (17.1), and drawing more of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from importlib import resources
from typing import Any, Literal

import msgspec
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from adventures import library
from campaigns.models import Campaign, Chapter, Outing, Path, Status
from campaigns.services import campaign_cards
from campaigns.services.chronicle import Refused, writing
from campaigns.services.goals import variables
from tqt.dungeon.rules.predicates.comparing import RELATIONS

MOST_CHAPTERS = 300

Progress = Literal["done", "next", "later", "locked", "closed"]
"""`later` is open, but behind a forced adventure. `closed` lies on a branch that was not taken."""


@dataclass(eq=False)
class Place:
    chapter: Chapter
    done: bool
    progress: Progress = "locked"
    forced: bool = False
    sources: list["Place"] = field(default_factory=list)
    targets: list["Place"] = field(default_factory=list)
    secret: bool = False
    """Its title is a secret from the host too, as the app is the EW (3.2)."""

    @property
    def name(self) -> str:
        chapter = self.chapter
        if not self.secret:
            return _(chapter.title)
        return _(chapter.teaser) if chapter.teaser else _("A road unknown")


def secret_maps(campaigns: Iterable[Campaign]) -> set[str]:
    """The library's adventures that their host is still to play against the app."""
    places = (place for each in campaigns if each.automatic for place in survey(each))
    return {place.chapter.adventure for place in places if place.secret}


def survey(campaign: Campaign) -> list[Place]:
    """Every chapter, each after those that lead to it."""
    completed = Outing.objects.filter(chapter=OuterRef("pk"), settled=True, completed=True)
    places = {
        chapter.pk: Place(chapter, chapter.completed or chapter.waived)
        for chapter in campaign.chapters.annotate(completed=Exists(completed))
    }
    if campaign.automatic:
        played = set(campaign.outings.filter(settled=True).values_list("chapter", flat=True))
        for pk, place in places.items():
            place.secret = pk not in played
    for path in Path.objects.filter(source__campaign=campaign):
        source, target = places[path.source_id], places[path.target_id]
        source.targets.append(target)
        target.sources.append(source)
    ordered = list(TopologicalSorter({p: p.sources for p in places.values()}).static_order())
    captives = campaign.adventurers.filter(status=Status.CAPTURED).exists()
    unmet = _unmet(campaign, [place.chapter for place in ordered])
    for place in ordered:
        _set_progress(place, captives=captives, barred=place.chapter.pk in unmet)
    if any(place.forced for place in ordered):
        for place in ordered:
            if place.progress == "next" and not place.forced:
                place.progress = "later"
    return ordered


def _unmet(campaign: Campaign, chapters: list[Chapter]) -> set[int]:
    """Those whose conditions do not hold."""
    if not any(each.if_variable or each.if_ending for each in chapters):
        return set()
    values, endings = variables.values(campaign), _endings_reached(campaign)

    def holds(chapter: Chapter) -> bool:
        if chapter.if_ending and chapter.if_ending not in endings:
            return False
        value, relates = values.get(chapter.if_variable, 0), RELATIONS[chapter.if_relation]
        return not chapter.if_variable or bool(relates(value, chapter.if_value))

    return {each.pk for each in chapters if not holds(each)}


def _endings_reached(campaign: Campaign) -> set[str]:
    """Of an adventure played twice, the last ending counts."""
    played = campaign.outings.filter(settled=True).values_list("chapter", "number", "ending")
    return set({chapter or -number: ending for chapter, number, ending in played}.values())


def _set_progress(place: Place, *, captives: bool, barred: bool) -> None:
    chapter = place.chapter
    ways = [source for source in place.sources if not _is_closed_off(source)]
    reached = [source for source in ways if source.done]
    if place.done and not (chapter.rescue and captives):
        place.progress = "done"
    elif place.sources and not ways:
        place.progress = "closed"
    elif len(reached) < (len(ways) if chapter.needs_all else min(1, len(ways))):
        place.progress = "locked"
    elif barred:
        place.progress = "closed" if place.sources else "locked"
    elif chapter.rescue and not captives and not place.sources:
        # A rescue off the main road is there for as often as it is needed, and no more.
        place.progress = "locked"
    else:
        place.progress = "next"
        place.forced = not place.done and any(
            source.chapter.onward == Chapter.Onward.FORCED for source in reached
        )


def _is_closed_off(source: Place) -> bool:
    one_taken = source.chapter.onward == Chapter.Onward.ONE and any(t.done for t in source.targets)
    return one_taken or source.progress == "closed"


def bundled_chapters() -> list[dict[str, Any]]:
    source = (resources.files("adventures") / "bundled" / "diagram.toml").read_bytes()
    chapters: list[dict[str, Any]] = msgspec.toml.decode(source)["chapters"]
    return chapters


def bundled_finale() -> str:
    """The adventure at the end of the longest road."""
    depths: dict[str, int] = {}
    for chapter in bundled_chapters():
        before = (depths[each] for each in chapter.get("after", ()))
        depths[chapter["adventure"]] = 1 + max(before, default=0)
    return max(depths, key=depths.__getitem__)


def lay_out_bundled(campaign: Campaign) -> None:
    adventures = {entry.id: entry.adventure for entry in library.bundled()}
    chapters: dict[str, Chapter] = {}
    for fields in bundled_chapters():
        id, after = fields["adventure"], fields.pop("after", ())
        adventure = adventures[id]
        chapters[id] = chapter = campaign.chapters.create(
            code=id, title=adventure.title, tier=adventure.tier, rescue=adventure.rescue, **fields
        )
        Path.objects.bulk_create(Path(source=chapters[each], target=chapter) for each in after)


def store(chapter: Chapter, after: Iterable[Chapter], fields: list[str]) -> None:
    """Add a chapter, or change those of its fields, with the paths that lead to it."""
    campaign = chapter.campaign
    with writing(campaign):
        if chapter.pk is None and campaign.chapters.count() >= MOST_CHAPTERS:
            raise Refused(_("A diagram has room for %s adventures.") % MOST_CHAPTERS)
        was_waived = campaign.chapters.filter(pk=chapter.pk, waived=True).exists()
        chapter.save(update_fields=fields if chapter.pk else None)
        campaign_cards.keep_lasting_cards(campaign, chapter.adventure)
        if chapter.waived and not was_waived:
            campaign.chapters.filter(pk=chapter.pk).update(offered=False, chosen=False)
            chapter.votes.all().delete()
        chapter.entrances.all().delete()
        Path.objects.bulk_create(Path(source=source, target=chapter) for source in after)
        try:
            places = survey(campaign)
        except CycleError:
            raise Refused(_("Those paths would go round in a circle.")) from None
        if any(place.chapter == chapter for place in _waiting_in_a_circle(campaign, places)):
            raise Refused(
                _("It could never open: it would wait for an ending that can only come after it.")
            )


def _waiting_in_a_circle(campaign: Campaign, places: list[Place]) -> set[Place]:
    """Those that need an ending which only they, or those behind them, can bring."""
    awaited = {place.chapter.if_ending for place in places} - {"", *_endings_reached(campaign)}
    if not awaited:
        return set()
    maps = {entry.id: entry.adventure for entry in library.entries(campaign.owner)}
    bringers: dict[str, set[Place]] = {name: set() for name in awaited}
    for place in (each for each in places if each.chapter.adventure in maps):
        for name in awaited & {each.name for each in maps[place.chapter.adventure].endings}:
            bringers[name].add(place)
    shut = {place for place in places if not place.done}

    def can_open(place: Place) -> bool:
        enough = all if place.chapter.needs_all or not place.sources else any
        needed = bringers.get(place.chapter.if_ending)
        return enough(each not in shut for each in place.sources) and not (
            needed and needed <= shut
        )

    while opened := set(filter(can_open, shut)):
        shut -= opened
    return shut


def remove(campaign: Campaign, chapter: int) -> None:
    """What was played there stays in the chronicle."""
    with writing(campaign):
        campaign.chapters.get(pk=chapter).delete()
