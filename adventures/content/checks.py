"""What would make a card crash a game, or silently do nothing. One with none is safe to play."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from adventures.content import store
from adventures.content.fields import ELEMENTS, LONGEST, MOST_ENTRIES, CardFields, Field
from adventures.content.store import Ref, Values
from tqt.dungeon.checking.check import UNPRINTABLE
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import MONSTERS, Card, FateCard, Item, Power, Sheet, Spell, Trait
from tqt.dungeon.model.effects import flattened

Errors = Iterator[tuple[str, str]]
"""Each with the path of its field, such as `power.effects.0.lp`."""


def of_card(fields: CardFields, ref: Ref, card: Card) -> Errors:
    yield from of_values(fields, type(card), store.values_of(card))
    yield from _looks(ref, card)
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


def ineffective(card: Card) -> Errors:
    """What does no harm and has no effect. A card that is stored or in a file may keep it."""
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


def of_values(fields: CardFields, struct: type, values: Values, prefix: str = "") -> Errors:
    for path, field, value in walk(fields, struct, values, prefix):
        # An Equilibrium card has no effects, as what it does is in the rule.
        excused = values.get("deck") == "equilibrium" and field.name == "effects" and not value
        if not excused and (fault := _value(field, value)):
            yield path, fault


def family(card: Card) -> str:
    """Campaigns and adventures rely on a card staying in its own."""
    return str(getattr(card, "rank", "")).replace("antagonist", "henchman")


def walk(
    fields: CardFields, struct: type, values: Values, prefix: str = ""
) -> Iterator[tuple[str, Field, Any]]:
    """Every field, however deep, with its path and what is written in it."""
    for field in fields.of(struct):
        path, value = prefix + field.name, values.get(field.name, field.default)
        yield path, field, value
        if field.shape == "part" and value is not None:
            yield from walk(fields, field.parts[""], value, f"{path}.")
        for n, effect in enumerate(value or () if field.shape == "effects" else ()):
            if part := field.parts.get(effect["do"]):
                yield from walk(fields, part, effect, f"{path}.{n}.")


def references(fields: CardFields, card: Card) -> Iterator[Ref]:
    for _path, field, value in walk(fields, type(card), store.values_of(card)):
        if field.section:
            yield from (
                (field.section, key) for key in (value if field.shape == "list" else [value])
            )


def _value(field: Field, value: Any) -> str:
    if value is None and field.optional:
        return ""
    match field.shape:
        case "number" if not (isinstance(value, int) and field.low <= value <= field.high):
            return _("Enter a whole number from %(low)s to %(high)s.") % vars(field)
        case "line" if not value.strip():
            return _("Give it a name.")
        case "line" | "prose" if len(value) > LONGEST[field.shape]:
            return _("Keep it to %s characters.") % LONGEST[field.shape]
        case "line" | "prose" if UNPRINTABLE.search(value):
            return _("It holds a character that cannot be printed.")
        case "line" if "\n" in value:
            return _("Keep it to one line.")
        case "choice" if value not in field.choices:
            return _("That is not, or no longer, among the choices.")
        case "list" | "ticks" if not field.choices.keys() >= set(value or ()):
            return _("One of these is not, or no longer, among the choices.")
        case "list" | "effects" if len(value or ()) > MOST_ENTRIES:
            return _("There can be %s at most.") % MOST_ENTRIES
        case "effects" if any(each["do"] not in field.parts for each in value or ()):
            return _("One of these effects cannot be used here.")
        case "effects" if not value and field.default is None:
            return _("Add at least one effect.")
        case "ticks" if not value and field.default is None:
            return _("Tick at least one.")
        case "affinities" if any(e not in ELEMENTS or n not in field.choices for e, n in value):
            return _("That is not, or no longer, among the choices.")
    return ""


def _looks(ref: Ref, card: Card) -> Errors:
    drawn = ref[0] in ("sheets", "props") and store.is_own(ref[1])
    if card.art not in (store.section_of(bundled(), ref[0]) if drawn else ("",)):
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
        if any(each.impact().condition for each in card.each_turn):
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


def _power(path: str, power: Power | None, spell: Spell | None = None) -> Errors:
    if power is None:
        return
    for n, effect in enumerate(power.effects):
        where = f"{path}.effects.{n}"
        yield from ((where, _(fault)) for fault in effect.card_faults(power, spell))
        if effect.once and any(each.once for each in power.effects[:n]):
            yield where, _("A card can teleport, conjure or summon only once.")
