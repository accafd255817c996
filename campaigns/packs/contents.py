"""What a pack holds, in words that spoil none of its adventures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from adventures.compendium.categories import CATEGORIES
from adventures.compendium.file_cards_page import differences
from adventures.content import store
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from campaigns.packs.holdings import (
    ADVENTURE,
    BOARD,
    CARD,
    READINGS,
    adventure_key,
    card_name,
    game_of,
    ref_of,
)
from campaigns.packs.installing import OWN_WORK, Meets, Outcome, Plan, Step
from campaigns.packs.removing import Removal
from campaigns.packs.schema import Pack
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Card
from tqt.site.sorting import alphabetical

MOST_DIFFERENCES = 4


@dataclass(frozen=True)
class Group:
    name: str
    count: int
    names: list[str]
    """Those that may be told."""

    @property
    def unnamed(self) -> int:
        return self.count - len(self.names)


def _group(title: str, names: Iterable[str]) -> Group:
    """An empty name is one that is kept back."""
    every = list(names)
    return Group(title, len(every), sorted(filter(None, every), key=alphabetical))


def card_groups(cards: Mapping[Ref, Card]) -> dict[str, dict[Ref, Card]]:
    """As the compendium sorts them."""
    fumbles, retired = _("Fumble tables"), _("Retired stand-ins")
    groups: dict[str, dict[Ref, Card]] = {str(each.name): {} for each in CATEGORIES.values()}
    groups |= {fumbles: {}, retired: {}}
    for ref, card in sorted(cards.items(), key=lambda each: alphabetical(card_name(*each))):
        name = next((str(c.name) for c in CATEGORIES.values() if c.holds(ref, card)), fumbles)
        groups[retired if store.is_only_retired(ref, card) else name][ref] = card
    return {name: group for name, group in groups.items() if group}


def cards_in(pack: Pack, *, spoilers: bool = False) -> list[Group]:
    unlisted = set() if spoilers else set(pack.document.unlisted)
    return [
        Group(name, len(cards), [card_name(*e) for e in cards.items() if e[0] not in unlisted])
        for name, cards in card_groups(pack.cards).items()
    ]


def _secret_adventures(plan: Plan) -> dict[str, str]:
    """Their ids by their keys. Players learn a title in a diagram only as it starts (3.2)."""
    pack, hidden = plan.pack, plan.holdings.adventures.secret
    drawn = {chapter.adventure for chapter in pack.document.diagram}
    to_come = {step.key for step in plan.steps if step.kind == ADVENTURE and step.place in hidden}
    ids = {adventure_key(game_of(held), id): id for id, held in pack.adventures.items()}
    return {key: id for key, id in ids.items() if id in drawn or key in to_come}


def adventures_in(plan: Plan, *, spoilers: bool = False) -> list[Group]:
    pack, secret = plan.pack, set() if spoilers else set(_secret_adventures(plan).values())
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


def changes_in(plan: Plan, *, spoilers: bool = False) -> list[Group]:
    """What happens without a question."""
    secret = {CARD: plan.unlisted, ADVENTURE: set(_secret_adventures(plan))}

    def names(meets: Meets) -> Iterator[str]:
        for step in plan.meeting(meets):
            yield "" if step.key in secret.get(step.kind, ()) and not spoilers else plan.name(step)

    groups = [
        _group(_("To be added"), names(Meets.NOTHING)),
        _group(_("Changed by this edition, and not edited by you"), names(Meets.EARLIER)),
        _group(
            _("No longer in the pack, and removed unless edited or in use"),
            map(plan.parts.name, plan.dropped),
        ),
        _group(_("Yours stay, since the pack only retires their stand-ins"), names(Meets.SPARED)),
        _group(_("The same as you have"), names(Meets.SAME)),
    ]
    return [group for group in groups if group.count]


def going_in(removal: Removal) -> list[Group]:
    groups = [
        _group(_("To be deleted"), removal.names(restored=False)),
        _group(_("To be put back"), removal.names(restored=True)),
    ]
    return [group for group in groups if group.count]


def kept_in(removal: Removal) -> list[Group]:
    """A group for each reason."""
    names: dict[str, list[str]] = {}
    for each in removal.kept:
        names.setdefault(each.why, []).append(each.name)
    return [_group(why, each) for why, each in names.items()]


def in_a_sentence(names: Iterable[str]) -> str:
    """Those that are kept back, which are empty, are counted."""
    group = _group("", names)
    n = group.unnamed
    rest = ngettext("%s whose name is kept back", "%s whose names are kept back", n) % n
    return ", ".join([*group.names, rest] if n else group.names)


def _is_unlisted(plan: Plan, step: Step) -> bool:
    return step.kind == CARD and step.key in plan.unlisted


def name_of(plan: Plan, step: Step, *, spoilers: bool = False) -> str:
    """For a question."""
    if spoilers or not _is_unlisted(plan, step):
        return plan.name(step)
    if step.meets == Meets.SHIPPED:
        return _("A stand-in that an adventure needs")
    return _("A card that an adventure needs")


def what_differs(plan: Plan, step: Step, fields: Fields, *, spoilers: bool = False) -> str:
    """From the account's to the pack's. Of an adventure that would be a spoiler."""
    mine, theirs = step.present, step.value
    if mine is None or (_is_unlisted(plan, step) and not spoilers):
        return ""
    found: list[str] = []
    if step.kind == CARD:
        found = [str(each) for each in differences(fields, mine, theirs)]
    elif step.kind == BOARD:
        old, new = (
            " + ".join(f"{max(map(len, side.map))}×{len(side.map)}" for side in board.sides)
            for board in (mine, theirs)
        )
        found = [f"{old} → {new}" if old != new else _("Its rooms, walls or floors")]
    elif step.key == READINGS:
        n = sum(getattr(mine, name) != getattr(theirs, name) for name in mine.__struct_fields__)
        found = [ngettext("%s reading", "%s readings", n) % n]
    shown = ", ".join(found[:MOST_DIFFERENCES]) + ("…" if found[MOST_DIFFERENCES:] else "")
    return _("The pack's differs: %s") % shown if found else ""


def why_asked(plan: Plan, step: Step) -> str:
    if step.meets == Meets.ANOTHER_PACK and (giver := plan.parts.giver(step.kind, step.place)):
        return _("Yours came in the pack “%s”.") % giver.pack
    if step.meets == Meets.DELETED:
        return _("You have deleted it.")
    return _("You have edited it.") if step.meets == Meets.EDITED else _("You have your own.")


def namesakes(plan: Plan) -> list[str]:
    """The account's own cards that will stand beside a new one of the same name."""
    new = (s for s in plan.meeting(Meets.NOTHING) if s.kind == CARD and s.key not in plan.unlisted)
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
    plan = outcome.plan
    if own := [step for step in outcome.declined if step.meets in OWN_WORK]:
        names = in_a_sentence("" if _is_unlisted(plan, step) else plan.name(step) for step in own)
        yield _("These stay as you had them: %s.") % names
    if outcome.removal and outcome.removal.kept:
        names = in_a_sentence(each.name for each in outcome.removal.kept)
        yield _("No longer in the pack, but kept: %s.") % names
