"""Taking a pack out again, or those of its parts that a new edition lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from adventures import library
from adventures.compendium import changes
from adventures.content import checks, store
from adventures.content.references import named_by, named_on, reached
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from adventures.library import tabs
from campaigns.models import Adventurer, Chapter, InstalledPack, InstalledPart
from campaigns.packs import parts as records
from campaigns.packs.holdings import ADVENTURE, BOARD, CARD, SETTING, Holdings, place_of, ref_of
from campaigns.packs.parts import Parts
from campaigns.packs.schema import Held
from campaigns.services.own_cards import campaign_in_words
from tqt.accounts.models import Account
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import SECTIONS


@dataclass(frozen=True)
class Kept:
    kind: str
    name: str
    """Empty if it is kept back."""
    why: str


@dataclass
class Removal:
    """What taking these parts out does. Nothing changes until `carry_out`."""

    holdings: Holdings
    parts: Parts
    leaving: list[InstalledPart]
    going: dict[InstalledPart, Any] = field(default_factory=dict, init=False)
    """Each with what comes back in its place, if anything."""
    kept: list[Kept] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        parts = self.parts
        for part in self.leaving:
            if parts.present(part) is None or parts.was_there(part):
                continue
            if heir := parts.over(part):
                if parts.is_untouched(part):
                    self._keep(part, _("The pack “%s” has it too.") % heir.pack)
            elif parts.is_untouched(part):
                self.going[part] = parts.replaced(part)
            elif parts.present(part) != parts.replaced(part):
                self._keep(part, _("You have edited it."))
        self._keep_adventures_in_diagrams()
        self._keep_adventures_with_photos()
        self._keep_adventurers_in_campaigns()
        self._keep_what_a_hidden_adventure_might_need()
        self._keep_cards_that_cannot_come_back()
        self._keep_cards_in_use()

    @property
    def stamp(self) -> str:
        return tabs.stamp([part.pk for part in self.leaving], [part.pk for part in self.going])

    def names(self, *, restored: bool) -> list[str]:
        return [self.parts.name(p) for p, v in self.going.items() if (v is not None) == restored]

    def carry_out(self) -> None:
        """Call it in a transaction, with the account locked."""
        holdings, owner = self.holdings, self.holdings.owner
        for part in self.going:
            records.restore_pictures(owner, part)
        for part, value in self._of(ADVENTURE).items():
            if value is None:
                holdings.adventures.remove(part.place)
            else:
                holdings.adventures.put(part.place, value)
        for part, value in self._of(BOARD).items():
            holdings.boards.put(part.place, value)
        for part, value in self._of(SETTING).items():
            holdings.settings.put(part.place, value)
        # These have been checked together. One by one, each would be held up by the others.
        if cards := self._of(CARD):
            for part, value in cards.items():
                store.put(owner, ref_of(part.place), value)
            before, after = holdings.cards.content, store.content_of(owner)
            changes.changed.send(None, owner=owner, before=before, after=after)
        records.drop_unused_backdrops(owner, records.pictures_named(p.given for p in self.going))
        for part in self.leaving:
            self.parts.forget(part)

    def _of(self, kind: str) -> dict[InstalledPart, Any]:
        return {part: value for part, value in self.going.items() if part.kind == kind}

    def _keep(self, part: InstalledPart, why: str) -> None:
        self.going.pop(part, None)
        self.kept.append(Kept(part.kind, self.parts.name(part), why))

    def _keep_for(self, part: InstalledPart, user: str) -> None:
        self._keep(part, _("It is used by %s.") % user)

    def _keep_adventures_in_diagrams(self) -> None:
        """Also for a deleted campaign, which can be brought back."""
        chapters = Chapter.objects.filter(campaign__owner=self.holdings.owner)
        found = chapters.values_list("adventure", "campaign__discarded", "campaign__name")
        users = {id: campaign_in_words(name, discarded) for id, discarded, name in found}
        for part, value in self._of(ADVENTURE).items():
            if value is None and (
                user := users.get(self.holdings.adventures.rows[part.place].slug)
            ):
                self._keep_for(part, user)

    def _keep_adventures_with_photos(self) -> None:
        """A page that the EW has brought to one would be deleted with it."""
        mine = self.holdings.owner.adventures.filter(photos__isnull=False)
        photographed = set(mine.values_list("pk", flat=True))
        for part, value in self._of(ADVENTURE).items():
            if value is None and self.holdings.adventures.rows[part.place].pk in photographed:
                self._keep(part, _("You have edited it."))

    def _keep_adventurers_in_campaigns(self) -> None:
        """Those in a reserve too, who would otherwise leave it with their chronicle."""
        going = {ref_of(part.place): part for part, card in self._of(CARD).items() if card is None}
        enlisted = Adventurer.objects.filter(campaign__owner=self.holdings.owner)
        for each in enlisted.select_related("campaign").order_by("campaign__discarded", "pk"):
            ref, campaign = ("sheets", each.kind), each.campaign
            if ref in going and not (
                campaign.file_cards.complete or ref in campaign.file_cards.cards
            ):
                self._keep_for(going.pop(ref), campaign_in_words(campaign.name, campaign.discarded))

    def _keep_what_a_hidden_adventure_might_need(self) -> None:
        """Keeping just the cards that it does need would show which those are."""
        adventures, content = self.holdings.adventures, self.holdings.cards.content
        at_stake = {
            ref: part
            for part, card in self._of(CARD).items()
            if (ref := ref_of(part.place))[0] in SECTIONS.values()
            and (
                card is None
                or (ref[0] == "props" and not store.plays_alike(card, self.parts.present(part)))
            )
        }
        leaving = {part.place for part in self.leaving if part.kind == ADVENTURE}

        def might_need_one(place: str) -> bool:
            adventure = adventures.present[place].adventure
            return place in leaving or (
                isinstance(adventure, Adventure)
                and not at_stake.keys().isdisjoint(reached(content, named_by(adventure)))
            )

        if any(map(might_need_one, adventures.secret)):
            why = _(
                "While you have adventures still to play against the app, all of these stay, "
                "needed or not, so as to spoil nothing."
            )
            for part in at_stake.values():
                self._keep(part, why)

    def _dungeons(self) -> Iterator[tuple[str, Adventure, Held]]:
        """Those that the library will have, each with the words for it."""
        adventures = self.holdings.adventures
        after = adventures.present | {p.place: value for p, value in self._of(ADVENTURE).items()}
        for place, held in after.items():
            if held and isinstance(held.adventure, Adventure):
                named = _("the adventure “%s”") % adventures.name(place, held)
                yield (
                    _("an adventure") if place in adventures.secret else named,
                    held.adventure,
                    held,
                )

    def _restored(self) -> Content:
        """With the cards that come back, and still with those that go."""
        back = {ref_of(part.place): card for part, card in self._of(CARD).items() if card}
        return store.laid_over(self.holdings.cards.content, back)

    def _keep_cards_that_cannot_come_back(self) -> None:
        fields = Fields(self._restored())
        for part, card in self._of(CARD).items():
            if card and any(checks.of_card(fields, ref_of(part.place), card)):
                self._keep(part, _("The card that it replaced needs one that has been deleted."))
        props = {p: ref_of(p.place) for p, card in self._of(CARD).items() if card}
        props = {part: ref for part, ref in props.items() if ref[0] == "props"}
        before, after = self.holdings.cards.content, self._restored()
        # A prop that can no longer be walked on may have somebody starting on it.
        for name, adventure, held in self._dungeons() if props else ():
            was, is_ = (library.content_with(held.cards, each) for each in (before, after))
            if any(check.faults(adventure, is_)) and not any(check.faults(adventure, was)):
                named = named_by(adventure)
                for part in [p for p, ref in props.items() if ref in named and p in self.going]:
                    self._keep_for(part, name)

    def _keep_cards_in_use(self) -> None:
        going = {ref_of(part.place): part for part, card in self._of(CARD).items() if card is None}
        if not going:
            return
        content = self._restored()
        fields, staying = Fields(content), store.changed(content)
        waiting = [ref for ref in staying if ref not in going]

        def keep(refs: Iterable[Ref], user: str) -> None:
            for ref in sorted(going.keys() & set(refs)):
                self._keep_for(going.pop(ref), user)
                waiting.append(ref)

        for name, adventure, held in self._dungeons():
            keep(named_by(adventure) - held.cards.cards.keys(), name)
        for ref in list(going):
            answers = changes.in_use.send(None, owner=self.holdings.owner, ref=ref)
            if users := [name for _receiver, names in answers for name in names or ()]:
                keep([ref], ", ".join(users))
        while waiting:
            card = staying[ref := waiting.pop()]
            is_named = not self.parts.is_kept_back(CARD, place_of(ref))
            user = _("the card “%s”") % _(card.name) if is_named else _("another card")
            keep(named_on(fields, card), user)


def plan(pack: InstalledPack) -> Removal:
    holdings = Holdings(pack.owner)
    parts = Parts(holdings)
    return Removal(holdings, parts, parts.of(pack))


@transaction.atomic
def remove(owner: Account, pk: int, seen: str) -> Removal:
    """`seen` is the stamp of the plan that the EW agreed to. Raises `changes.Refused`."""
    changes.lock(owner)
    pack = owner.packs.filter(pk=pk).first()
    if pack is None or (removal := plan(pack)).stamp != seen:
        raise changes.Refused(_("Something has changed since you opened this page. Look again."))
    removal.carry_out()
    pack.delete()
    return removal
