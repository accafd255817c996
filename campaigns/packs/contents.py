"""What a pack holds, in words that spoil none of its adventures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from adventures.compendium.categories import CATEGORIES
from adventures.content import store
from adventures.content.store import Ref
from campaigns.packs.holdings import CARD, card_name, ref_of
from campaigns.packs.installing import OWN_WORK, Meets, Outcome, Plan, Step
from campaigns.packs.schema import Pack
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Card


@dataclass(frozen=True)
class Group:
    name: str
    count: int
    names: list[str]
    """Those that may be told."""

    @property
    def unnamed(self) -> int:
        return self.count - len(self.names)


def card_groups(cards: Mapping[Ref, Card]) -> dict[str, dict[Ref, Card]]:
    """As the compendium sorts them."""
    fumbles, retired = _("Fumble tables"), _("Retired stand-ins")
    groups: dict[str, dict[Ref, Card]] = {str(each.name): {} for each in CATEGORIES.values()}
    groups |= {fumbles: {}, retired: {}}
    for ref, card in sorted(cards.items(), key=lambda each: card_name(*each).casefold()):
        name = next((str(c.name) for c in CATEGORIES.values() if c.holds(ref, card)), fumbles)
        groups[retired if store.is_only_retired(ref, card) else name][ref] = card
    return {name: group for name, group in groups.items() if group}


def cards_in(pack: Pack, *, spoilers: bool = False) -> list[Group]:
    unlisted = set() if spoilers else set(pack.document.unlisted)
    return [
        Group(name, len(cards), [card_name(*e) for e in cards.items() if e[0] not in unlisted])
        for name, cards in card_groups(pack.cards).items()
    ]


def adventures_in(pack: Pack, *, spoilers: bool = False) -> list[Group]:
    """Players learn the title of one in a diagram only as it starts (3.2)."""
    secret = set() if spoilers else {chapter.adventure for chapter in pack.document.diagram}
    groups = []
    for name, is_dungeon in ((_("Adventures"), True), (_("Quest Cards"), False)):
        titles = {
            id: held.adventure.title
            for id, held in pack.adventures.items()
            if isinstance(held.adventure, Adventure) == is_dungeon
        }
        if titles:
            groups.append(
                Group(name, len(titles), [t for id, t in titles.items() if id not in secret])
            )
    return groups


def boards_in(pack: Pack) -> list[Group]:
    names = [board.name for board in pack.boards]
    return [Group(_("Boards"), len(names), names)] if names else []


def portraits_in(pack: Pack) -> int:
    return sum(bool(card.portrait) for card in pack.cards.values())


def extras_in(pack: Pack) -> Iterator[str]:
    if n := portraits_in(pack):
        yield ngettext("%s card has a portrait.", "%s cards have portraits.", n) % n
    if n := len(pack.document.diagram):
        yield (
            ngettext(
                "A campaign diagram of %s adventure, to choose under New campaign.",
                "A campaign diagram of %s adventures, to choose under New campaign.",
                n,
            )
            % n
        )
    if pack.document.dice:
        yield _("The weights of the dice.")
    if pack.document.readings:
        yield _("The readings of the rules.")


def name_of(plan: Plan, step: Step) -> str:
    """For a question. What is the account's own work is named, whatever that gives away."""
    unlisted = step.kind == CARD and ref_of(step.key) in plan.pack.document.unlisted
    if unlisted and step.meets == Meets.SHIPPED:
        return _("A stand-in that an adventure needs")
    return plan.name(step)


def why_asked(plan: Plan, step: Step) -> str:
    if step.meets == Meets.ANOTHER_PACK and (giver := plan.parts.giver(step.kind, step.place)):
        return _("Yours came in the pack “%s”.") % giver.pack
    if step.meets == Meets.DELETED:
        return _("You have deleted it.")
    return _("You have edited it.") if step.meets == Meets.EDITED else _("You have your own.")


def namesakes(plan: Plan) -> list[str]:
    """The account's own cards that will stand beside a new one of the same name."""
    new = (step for step in plan.meeting(Meets.NOTHING) if step.kind == CARD)
    names = {(ref_of(step.key)[0], step.value.name.casefold()) for step in new}
    return [
        card.name
        for ref, card in store.changed(plan.holdings.cards.content).items()
        if ref not in plan.pack.cards
        and not card.retired
        and (ref[0], card.name.casefold()) in names
    ]


def dice_lines(step: Step) -> list[tuple[str, list[dict[str, int]]]]:
    """Each die's name, with its weights in the pack and as they are now."""
    names = {"combat": _("Combat die"), "movement": _("Movement die")}
    return [
        (name, [{face: step.value[die][face] for face in step.present[die]}, step.present[die]])
        for die, name in names.items()
    ]


def headline(outcome: Outcome) -> str:
    document = outcome.plan.pack.document
    message = _("Edition %(edition)s of “%(title)s” is installed.")
    return message % {"edition": document.edition, "title": document.title}


def left_alone(outcome: Outcome) -> Iterator[str]:
    if own := [name_of(outcome.plan, s) for s in outcome.declined if s.meets in OWN_WORK]:
        yield _("These stay as you had them: %s.") % ", ".join(own)
    if outcome.removal and outcome.removal.kept:
        names = ", ".join(each.name for each in outcome.removal.kept)
        yield _("No longer in the pack, but kept because they are edited or in use: %s.") % names
