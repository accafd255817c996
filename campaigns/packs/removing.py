"""Taking a pack out again, or those of its parts that a new edition lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from adventures import library
from adventures.compendium import changes
from adventures.content import checks, store
from adventures.content.references import named_by, named_on
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from adventures.library import tabs
from campaigns.models import Chapter, InstalledPack, InstalledPart
from campaigns.packs import parts as records
from campaigns.packs.holdings import ADVENTURE, BOARD, CARD, SETTING, Holdings, ref_of
from campaigns.packs.parts import Parts
from campaigns.packs.schema import Held
from tqt.accounts.models import Account
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content


@dataclass(frozen=True)
class Kept:
    kind: str
    name: str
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
        self._keep_cards_that_cannot_come_back()
        self._keep_cards_in_use()

    @property
    def stamp(self) -> str:
        return tabs.stamp([part.pk for part in self.leaving], [part.pk for part in self.going])

    def count(self, kind: str, *, restored: bool) -> int:
        return sum((value is not None) == restored for value in self._of(kind).values())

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
        name = self.holdings[part.kind].name(part.place, self.parts.present(part))
        self.kept.append(Kept(part.kind, name, why))

    def _keep_for(self, part: InstalledPart, user: str) -> None:
        self._keep(part, _("It is used by %s.") % user)

    def _keep_adventures_in_diagrams(self) -> None:
        """Also for a deleted campaign, which can be brought back."""
        wording = {False: _("the campaign “%s”"), True: _("the deleted campaign “%s”")}
        chapters = Chapter.objects.filter(campaign__owner=self.holdings.owner)
        found = chapters.values_list("adventure", "campaign__discarded", "campaign__name")
        users = {id: wording[discarded] % name for id, discarded, name in found}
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

    def _dungeons(self) -> Iterator[tuple[str, Adventure, Held]]:
        """Those that the library will have, each with its name."""
        adventures = self.holdings.adventures
        after = adventures.present | {p.place: value for p, value in self._of(ADVENTURE).items()}
        for place, held in after.items():
            if held and isinstance(held.adventure, Adventure):
                yield adventures.name(place, held), held.adventure, held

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
                    self._keep_for(part, _("the adventure “%s”") % name)

    def _keep_cards_in_use(self) -> None:
        going = {ref_of(part.place): part for part, card in self._of(CARD).items() if card is None}
        if not going:
            return
        content = self._restored()
        fields, staying = Fields(content), store.changed(content)
        waiting = [card for ref, card in staying.items() if ref not in going]

        def keep(refs: Iterable[Ref], user: str) -> None:
            for ref in sorted(going.keys() & set(refs)):
                self._keep_for(going.pop(ref), user)
                waiting.append(staying[ref])

        for name, adventure, held in self._dungeons():
            keep(named_by(adventure) - held.cards.cards.keys(), _("the adventure “%s”") % name)
        for ref in list(going):
            answers = changes.in_use.send(None, owner=self.holdings.owner, ref=ref)
            if users := [name for _receiver, names in answers for name in names or ()]:
                keep([ref], ", ".join(users))
        while waiting:
            card = waiting.pop()
            keep(named_on(fields, card), _("the card “%s”") % _(card.name))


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
