"""Installing a pack, or another edition of it: what that would change, and doing it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from adventures.compendium import changes
from adventures.content import checks, store
from adventures.content.references import named_by, reached
from adventures.content.store import Ref
from adventures.formats.errors import BadFile
from adventures.library import tabs
from campaigns.models import InstalledPack, InstalledPart
from campaigns.packs import diagrams
from campaigns.packs import parts as records
from campaigns.packs.holdings import (
    ADVENTURE,
    BOARD,
    CARD,
    DICE,
    READINGS,
    SETTING,
    Holdings,
    adventure_key,
    game_of,
    place_of,
    ref_of,
)
from campaigns.packs.parts import Parts
from campaigns.packs.removing import Removal
from campaigns.packs.schema import Held, Pack
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure


class Meets(StrEnum):
    """What one part of the pack finds in its place."""

    NOTHING = "nothing"
    SAME = "same"
    EARLIER = "earlier"
    """What an earlier edition put there, untouched."""
    SHIPPED = "shipped"
    """A stand-in, or the default settings."""
    SPARED = "spared"
    """A real card, where the pack only retires the stand-in."""
    YOURS = "yours"
    ANOTHER_PACK = "another pack"
    EDITED = "edited"
    DELETED = "deleted"


OWN_WORK = (Meets.YOURS, Meets.ANOTHER_PACK, Meets.EDITED, Meets.DELETED)
"""These stay as they are, unless the EW says otherwise."""


@dataclass(frozen=True, eq=False)
class Step:
    kind: str
    key: str
    place: str
    """Empty for an adventure that the library lacks."""
    value: Any
    present: Any
    meets: Meets
    part: InstalledPart | None
    """From the edition that is installed."""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.key}"

    @property
    def is_asked(self) -> bool:
        return self.meets in (Meets.SHIPPED, *OWN_WORK)


class Plan:
    """What installing would do. Nothing is stored."""

    def __init__(self, owner: Account, pack: Pack) -> None:
        self.pack, self.holdings = pack, Holdings(owner)
        self.parts = Parts(self.holdings)
        self.installed = owner.packs.filter(uid=pack.document.id).first()
        self._earlier = {(part.kind, part.key): part for part in self.parts.of(self.installed)}
        self.unlisted = {place_of(ref) for ref in pack.document.unlisted}
        self.steps = [self._step(*each) for each in self._contents()]
        still = {step.part for step in self.steps}
        self.dropped = [part for part in self._earlier.values() if part not in still]

    @property
    def is_older(self) -> bool:
        return bool(self.installed and self.installed.edition > self.pack.document.edition)

    @property
    def changes_nothing(self) -> bool:
        """It is installed, and all of it is still as the file has it."""
        installed, document = self.installed, self.pack.document
        if installed is None or self.dropped:
            return False
        same = all(
            (s.meets == Meets.SAME and s.part) or s.meets == Meets.SPARED for s in self.steps
        )
        drawn = diagrams.write(document.diagram)
        return same and (installed.edition, installed.diagram) == (document.edition, drawn)

    @property
    def stamp(self) -> str:
        seen = [(step.id, step.meets, self.text_of_present(step)) for step in self.steps]
        return tabs.stamp(seen, self.installed and self.installed.edition)

    def meeting(self, *kinds: Meets) -> list[Step]:
        return [step for step in self.steps if step.meets in kinds]

    def name(self, step: Step) -> str:
        """As the account knows it, if it does."""
        known = step.present or (step.part and self.parts.given(step.part))
        return self.holdings[step.kind].name(step.place, known or step.value)

    def text_of_present(self, step: Step) -> str:
        kind = self.holdings[step.kind]
        return "" if step.present is None else kind.dump(step.place, step.present)

    def _contents(self) -> Iterator[tuple[str, str, str, Any]]:
        pack = self.pack
        for ref, card in pack.cards.items():
            yield CARD, place_of(ref), place_of(ref), card
        for board in pack.boards:
            yield BOARD, board.name.casefold(), board.name.casefold(), board
        yield from self._adventures()
        for key, value in ((DICE, pack.document.dice), (READINGS, pack.document.readings)):
            if value is not None:
                yield SETTING, key, key, value

    def _adventures(self) -> Iterator[tuple[str, str, str, Held]]:
        """One that the library has word for word is not added again."""
        present = self.holdings.adventures.present
        taken = {part.place for part in self._earlier.values()}
        free: dict[str, list[str]] = defaultdict(list)
        for place in (each for each in present if each not in taken):
            free[present[place].adventure.title].append(place)
        for id, held in self.pack.adventures.items():
            part = self._earlier.get((ADVENTURE, key := adventure_key(game_of(held), id)))
            namesakes = free[held.adventure.title]
            place = part.place if part else ""
            if place not in present and (twins := [p for p in namesakes if present[p] == held]):
                namesakes.remove(place := twins[0])
            yield ADVENTURE, key, place, held

    def _step(self, kind: str, key: str, place: str, value: Any) -> Step:
        part, present = self._earlier.get((kind, key)), self.holdings[kind].present.get(place)
        if kind == CARD and present and checks.family(present) != checks.family(value):
            fault = _("You have a card of another kind in its place.")
            name = _("A card that an adventure needs") if key in self.unlisted else _(value.name)
            raise BadFile(f"{name}: {fault}")
        return Step(kind, key, place, value, present, self._meets(kind, place, value, part), part)

    def _meets(self, kind: str, place: str, value: Any, part: InstalledPart | None) -> Meets:
        parts, present = self.parts, self.holdings[kind].present.get(place)
        if present is None:
            return Meets.DELETED if part else Meets.NOTHING
        if present == value:
            return Meets.SAME
        if part and parts.is_untouched(part) and not (parts.was_there(part) or parts.over(part)):
            return Meets.EARLIER
        only_retires = kind == CARD and store.is_only_retired(ref_of(place), value)
        if only_retires and not self.holdings.cards.is_as_shipped(place):
            return Meets.SPARED
        if parts.giver(kind, place):
            return Meets.ANOTHER_PACK
        if part:
            return Meets.YOURS if parts.is_untouched(part) else Meets.EDITED
        return Meets.SHIPPED if self.holdings[kind].is_as_shipped(place) else Meets.YOURS


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    taken: list[Step]
    """Those that were stored."""
    declined: list[Step]
    removal: Removal | None
    """Of what the edition before had, and this one lacks."""
    ids: dict[str, str]
    """Each adventure's id in the library, by its key."""


@transaction.atomic
def install(owner: Account, pack: Pack, agreed: Collection[str], seen: str) -> Outcome:
    """All of it or nothing. Raises `changes.Refused` or `BadFile`.

    `seen` is the stamp of the plan that the EW answered, and `agreed` has the ids of those of its
    steps that may replace what they meet.
    """
    changes.lock(owner)
    plan = Plan(owner, pack)
    if plan.stamp != seen:
        raise changes.Refused(_("Something has changed since you opened this page. Look again."))
    taken = _taken(plan, set(agreed))
    document = pack.document
    values = {"title": document.title, "about": document.about, "edition": document.edition}
    row, _created = InstalledPack.objects.update_or_create(
        owner=owner,
        uid=document.id,
        defaults=values | {"diagram": diagrams.write(document.diagram)},
    )
    _store(plan, row, taken)
    removal = _remove(owner, row, plan.dropped) if plan.dropped else None
    slugs = {each.key: each.slug for each in owner.adventures.defer("source", "cards")}
    placed = row.parts.filter(kind=ADVENTURE).values_list("key", "place")
    ids = {key: slugs[place] for key, place in placed if place in slugs}
    stored = set(taken)
    declined = [step for step in plan.steps if step.is_asked and step not in stored]
    return Outcome(plan, taken, declined, removal, ids)


def _taken(plan: Plan, agreed: set[str]) -> list[Step]:
    """A card that was deleted comes back unasked if something that is taken needs it."""
    unasked = (Meets.NOTHING, Meets.EARLIER)
    taken = {s for s in plan.steps if s.meets in unasked or (s.is_asked and s.id in agreed)}
    wanted: list[Ref] = [ref_of(step.key) for step in taken if step.kind == CARD]
    for held in (step.value for step in taken if step.kind == ADVENTURE):
        if isinstance(held.adventure, Adventure) and not held.cards:
            wanted += named_by(held.adventure)
    deleted = {ref_of(s.key): s for s in plan.meeting(Meets.DELETED) if s.kind == CARD}
    if deleted:
        needed = reached(store.laid_over(plan.holdings.cards.content, plan.pack.cards), wanted)
        taken |= {step for ref, step in deleted.items() if ref in needed}
    return [step for step in plan.steps if step in taken]


def _store(plan: Plan, row: InstalledPack, taken: list[Step]) -> None:
    holdings, owner = plan.holdings, row.owner
    stored, cards, shown, hidden = set(taken), {}, [], []
    for step in plan.steps:
        if step not in stored and step.meets != Meets.SAME:
            continue
        given, place = holdings[step.kind].dump(step.place, step.value), step.place
        if step in stored:
            shown.append(given)
            hidden.append(plan.text_of_present(step))
            if step.kind == CARD:
                cards[ref_of(place)] = step.value
            elif step.kind == ADVENTURE:
                place = holdings.adventures.put(place, step.value)
            else:
                (holdings.boards if step.kind == BOARD else holdings.settings).put(
                    place, step.value
                )
        _record(plan, row, step, place, given)
    pictures = plan.pack.pictures
    named = records.pictures_named(shown) & pictures.keys()
    records.store_pictures(owner, {name: pictures[name] for name in named})
    holdings.cards.put(cards)
    holdings.cards.put_in_order(list(plan.pack.cards))
    records.drop_unused_backdrops(owner, records.pictures_named(hidden))


def _record(plan: Plan, row: InstalledPack, step: Step, place: str, given: str) -> None:
    unlisted = step.kind == CARD and step.key in plan.unlisted
    if part := step.part:
        unchanged = step.meets == Meets.SAME and plan.parts.is_untouched(part)
        if unchanged or step.meets == Meets.EARLIER:
            row.parts.filter(pk=part.pk).update(given=given, unlisted=unlisted)
            return
        plan.parts.forget(part)
    replaced = plan.text_of_present(step)
    row.parts.create(
        kind=step.kind,
        key=step.key,
        place=place,
        given=given,
        replaced=replaced,
        unlisted=unlisted,
        pictures=b"" if step.meets == Meets.SAME else records.copy_of_pictures(row.owner, replaced),
    )


def _remove(owner: Account, row: InstalledPack, dropped: list[InstalledPart]) -> Removal:
    """After the rest is stored, which may still need some of them."""
    holdings, gone = Holdings(owner), set(dropped)
    parts = Parts(holdings)
    removal = Removal(holdings, parts, [part for part in parts.of(row) if part in gone])
    removal.carry_out()
    return removal
