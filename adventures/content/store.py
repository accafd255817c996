"""Reading and storing an account's cards."""

import json
import logging
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import msgspec
from django.db.models import F
from msgspec.structs import replace

from adventures.models import OwnCard
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.model import cards, fumbles
from tqt.dungeon.model.cards import Card, Spell
from tqt.dungeon.model.content import FUMBLE_TABLES, Content

VERSION = 1
MOST_CARDS = 2000
OWN = "own_"
"""No bundled card's key ever starts with this."""

TYPES: dict[str, type[Card]] = {
    "sheets": cards.Sheet,
    "spells": cards.Spell,
    "items": cards.Item,
    "abilities": cards.Ability,
    "conditions": cards.Condition,
    "props": cards.PropKind,
    "treasure": cards.TreasureCard,
    "fates": cards.FateCard,
    "movement_fumbles": fumbles.MovementFumble,
    "attack_fumbles": fumbles.AttackFumble,
    "defense_fumbles": fumbles.DefenseFumble,
    "shot_fumbles": fumbles.ShotFumble,
    "shot_defense_fumbles": fumbles.ShotDefenseFumble,
}
FUMBLES = tuple(FUMBLE_TABLES.values())
"""These sections have one row for each face of the movement die, which is its key. A row can be
edited and reset, but not added, deleted or retired. Their names repeat."""
Ref = tuple[str, str]
"""A card's section and key."""
Values = dict[str, Any]

_log = logging.getLogger(__name__)


def content_of(owner: Account | int) -> Content:
    rows = OwnCard.objects.filter(owner=owner, version__lte=VERSION).order_by("pk")
    return _content(tuple(rows.values_list("section", "key", "source")))


def is_own(key: str) -> bool:
    return key.startswith(OWN)


def section_of(content: Content, section: str) -> dict[str, Any]:
    found: dict[str, Any] = getattr(content, section)
    return found


def card_in(content: Content, ref: Ref) -> Any:
    return section_of(content, ref[0]).get(ref[1])


def every(content: Content) -> dict[Ref, Card]:
    return {(each, key): card for each in TYPES for key, card in section_of(content, each).items()}


def lacking(content: Content, cards: Mapping[Ref, Card]) -> dict[Ref, Card]:
    return {ref: card for ref, card in cards.items() if card_in(content, ref) is None}


def with_cards_of(content: Content, other: Content) -> Content:
    return replace(content, **{section: section_of(other, section) for section in TYPES})


def changed(content: Content) -> dict[Ref, Card]:
    """The cards that are not as tqt ships them."""
    return {ref: card for ref, card in every(content).items() if card != card_in(bundled(), ref)}


def is_only_retired(ref: Ref, card: Card) -> bool:
    """Whether it is as tqt ships it, but for being retired."""
    return card.retired and replace(card, retired=False) == card_in(bundled(), ref)


def plays_alike(one: Card, other: Card) -> bool:
    """Whether they have the same values. A portrait, a drawing and being retired are none."""
    marks = {name: getattr(other, name) for name in ("portrait", "art", "edited", "retired")}
    return replace(one, **marks) == other


def laid_over(content: Content, others: Mapping[Ref, Card]) -> Content:
    touched = {section for section, _key in others}
    sections: dict[str, Any] = {each: dict(section_of(content, each)) for each in touched}
    for (section, key), card in others.items():
        sections[section][key] = card
    return replace(content, **sections) if sections else content


def values_of(card: Card) -> Values:
    """Every value of a card, as plain data."""
    every = {name: getattr(card, name) for name in card.__struct_fields__ if name != "binding"}
    plain: Values = msgspec.json.decode(msgspec.json.encode(every))
    return plain


def difference(ref: Ref, card: Card) -> Values:
    """The values to store. An edited card stores them all, so that no upgrade changes one."""
    if (original := card_in(bundled(), ref)) is None:
        written = msgspec.to_builtins(card)
        return {name: value for name, value in values_of(card).items() if name in written}
    before = values_of(original)
    kept = before.keys() - {"retired"} if card.edited else ()
    return {name: v for name, v in values_of(card).items() if name in kept or v != before[name]}


def build(ref: Ref, values: Values) -> Card:
    """The reverse of `difference`. Raises `msgspec.ValidationError`."""
    original = card_in(bundled(), ref)
    card = msgspec.convert((values_of(original) if original else {}) | values, TYPES[ref[0]])
    if isinstance(card, Spell):
        binding = original.bound_in if original else (OWN,)
        card = replace(card, binding=())
        return card if card.bound_in == binding else replace(card, binding=binding)
    return card


def put(owner: Account, ref: Ref, card: Card | None) -> None:
    """Stores a card without checking it. None deletes the account's version."""
    row = OwnCard.objects.filter(owner=owner, section=ref[0], key=ref[1])
    if card is None or not (values := difference(ref, card)):
        row.delete()
        return
    source = json.dumps(values, ensure_ascii=False)
    if not row.update(source=source, version=VERSION, edition=F("edition") + 1):
        OwnCard.objects.create(
            owner=owner, section=ref[0], key=ref[1], source=source, version=VERSION
        )


@lru_cache(maxsize=64)
def _content(rows: Iterable[tuple[str, str, str]]) -> Content:
    return laid_over(bundled(), cards_from(rows))


def cards_from(rows: Iterable[tuple[str, str, str]]) -> dict[Ref, Card]:
    """Each row is a section, a key and a `difference` in JSON."""
    found = {}
    for section, key, source in rows:
        try:
            known = TYPES[section].__struct_fields__
            values = {name: value for name, value in json.loads(source).items() if name in known}
            found[section, key] = build((section, key), values)
        except (KeyError, ValueError, msgspec.ValidationError) as error:
            # The row stays, and one bad card must not break every page.
            _log.warning("The card %s.%s cannot be read: %s", section, key, error)
    return found
