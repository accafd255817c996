"""Finds what would make a card crash a game, or silently do nothing."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from adventures.content import rule_checks, store
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from adventures.fields.form_fields import error_in
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import (
    FUMBLE,
    MONSTERS,
    Card,
    FateCard,
    Item,
    Power,
    Sheet,
    Spell,
    Trait,
)
from tqt.dungeon.model.effects import flattened
from tqt.dungeon.model.fumbles import FumbleRow

Errors = Iterator[tuple[str, str]]
"""Each error comes with the path of its field, such as `power.effects.0.lp`."""


def of_card(fields: Fields, ref: Ref, card: Card) -> Errors:
    if too_large := list(rule_checks.sizes(card)):
        yield from too_large
        return
    yield from _values(fields, card)
    yield from rule_checks.faults(card)
    yield from _drawing(ref, card)
    match card:
        case Sheet():
            yield from _sheet(ref, card)
        case Spell():
            if card.reaction and card.element == "chaos":
                yield "reaction", _("A monster cannot cast a Chaos spell in another's turn.")
            yield from _power("power", card.power, card)
        case FateCard():
            if not (card.face or card.power):
                yield "face", _("Choose a face to add to a roll, or give the card effects.")
            aim = card.power.target if card.power and card.deck == "ill_fated" else "enemy"
            if aim not in ("enemy", "friend"):
                yield "power.target", _("The Warlock aims a card at an enemy or a friend.")
            yield from _power("power", card.power)
        case Trait():
            yield from _trait(ref, card)
        case FumbleRow():
            yield from _fumble(ref, card)


def ineffective(card: Card) -> Errors:
    """Values that make no difference. The form refuses them, but stored cards and files pass."""
    formula = card.formula if isinstance(card, Item) else None
    powers = {
        "power": card.power if isinstance(card, Spell | FateCard) else None,
        "use": card.use if isinstance(card, Trait) else None,
        "formula.power": formula.power if formula else None,
    }
    for path, power in powers.items():
        if power and power.affects != "all" and power.area is None:
            yield f"{path}.area", _("Give it an area, or let it reach everybody.")
        if power and power.range is not None and power.target == "self":
            yield f"{path}.range", _("A card that is aimed at its user has no range.")
    if isinstance(card, Spell) and _reaches_only_monsters(card):
        for n, effect in enumerate(card.power.effects):
            if effect.for_adventurers and effect.is_personal:
                yield f"power.effects.{n}", _("It is for adventurers, and this spell reaches none.")


def _reaches_only_monsters(spell: Spell) -> bool:
    power = spell.power
    side = power.target if power.area is None else power.affects
    if spell.element == "chaos":
        return side in ("self", "friend", "friends")
    return side in ("enemy", "enemies")


def family(card: Card) -> str:
    """A sheet's rank, with all monsters as one. Campaigns and adventures need it fixed."""
    return str(getattr(card, "rank", "")).replace("antagonist", "henchman")


def _values(fields: Fields, card: Card) -> Errors:
    # An Equilibrium card has no effects, as what it does is in the rule.
    is_excused = isinstance(card, Spell) and card.deck == "equilibrium"
    for path, field, value in fields.walk(type(card), store.values_of(card)):
        if is_excused and field.name == "effects" and not value:
            continue
        if error := error_in(field, value):
            yield path, error


def _drawing(ref: Ref, card: Card) -> Errors:
    drawn = ref[0] in ("sheets", "props") and store.is_own(ref[1])
    has_initials = ref[0] == "sheets" and not card.art
    if not has_initials and card.art not in (
        store.section_of(bundled(), ref[0]) if drawn else ("",)
    ):
        yield "", _("It has a drawing that tqt does not know.")


def _sheet(ref: Ref, sheet: Sheet) -> Errors:
    original = bundled().sheets.get(sheet.art or ref[1], sheet)
    if sheet.rank != original.rank and not {sheet.rank, original.rank} <= {*MONSTERS}:
        yield "rank", _("Only a monster can change its rank, and only to another monster's.")
    if sheet.rank == "adventurer" and sheet.mp is None:
        yield "mp", _("An adventurer needs mind points.")
    if sheet.magic and sheet.mp is None:
        yield "magic", _("The mindless cannot cast spells.")
    if sheet.magic and sheet.rank in ("follower", "elemental"):
        yield "magic", _("Only adventurers and monsters cast spells.")
    if "large" in sheet.tags and sheet.rank not in MONSTERS:
        yield "tags", _("Only a monster can be large.")
    if len(set(sheet.abilities)) < len(sheet.abilities):
        yield "abilities", _("An ability is listed twice.")


def _trait(ref: Ref, card: Trait) -> Errors:
    yield from _power("use", card.use)
    if ref[0] == "conditions":
        if card.use:
            yield "use", _("A condition cannot be used as an action.")
        if any(each.impact().condition for each in flattened(card.each_turn)):
            yield "each_turn", _("A condition that brings one each turn might never end.")
    is_potion = isinstance(card, Item) and card.deck == "potion"
    for effect in flattened(card.use.effects if card.use else ()):
        if effect.impact().ap > 0 and not (card.uses or is_potion):
            yield "uses", _("Limit its uses, or its action points would make a turn endless.")
        if effect.impact().item == ref[1]:
            yield "use.effects", _("An item that gives itself would never run out.")
    if isinstance(card, Item):
        yield from _power("formula.power", card.formula.power if card.formula else None)
        if card.book and card.book not in (item.book for item in bundled().items.values()):
            yield "", _("It is a spell book that tqt does not know.")


def _fumble(ref: Ref, row: FumbleRow) -> Errors:
    if store.card_in(bundled(), ref) is None or row.retired:
        yield "", _("A fumble table has one row for each face of the die, no more and no fewer.")
    if row.twist == "choose" and (row.effects or row.negates):
        yield "twist", _("The row that is picked takes its place, so it can do nothing else.")
    if row.shoves and (row.twist == "lost" or ref[1] == FUMBLE):
        yield "shoves", _("On this row the figure makes no move of its own, so it shoves nobody.")


def _power(path: str, power: Power | None, spell: Spell | None = None) -> Errors:
    if power is None:
        return
    for n, effect in enumerate(power.effects):
        where = f"{path}.effects.{n}"
        yield from ((where, _(fault)) for fault in effect.card_faults(power, spell))
        if effect.once and any(each.once for each in power.effects[:n]):
            yield where, _("A card can teleport, conjure or summon only once.")
