"""The cards that an adventure names, and all those that it plays with."""

from collections.abc import Iterable, Iterator

from adventures.content import store
from adventures.content.store import Ref
from adventures.fields.describe import Fields
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Card, FateCard, Sheet, Spell, TreasureCard, printed
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import SECTIONS, references


def named_by(adventure: Adventure) -> set[Ref]:
    found = {("sheets", adventure.wandering)} if adventure.wandering else set()
    return found | set(_named_in(each for _at, each in (*adventure.pieces(), *adventure.terms())))


def named_on(fields: Fields, card: Card) -> Iterator[Ref]:
    """The other cards that a card names."""
    for _path, field, value in fields.walk(type(card), store.values_of(card)):
        if field.section:
            yield from (
                (field.section, key) for key in (value if field.kind == "list" else [value])
            )


def is_dealt(card: Card) -> bool:
    """Whether a game can meet it though no adventure names it: in a deck, or in the party."""
    if isinstance(card, Sheet):
        return card.rank in ("adventurer", "follower")
    return isinstance(card, Spell | TreasureCard | FateCard)


def always_in_play(content: Content) -> list[Ref]:
    """The changed cards that any game may meet. A rule can name any bundled one."""
    changed = store.changed(content).items()
    return [ref for ref, card in changed if is_dealt(card) or not store.is_own(ref[1])]


def played_with(content: Content, adventure: Adventure) -> dict[Ref, Card]:
    """The cards that an adventure may meet, except those that are as tqt ships them."""
    found = reached(content, [*named_by(adventure), *always_in_play(content)])
    return {ref: card for ref, card in store.changed(content).items() if ref in found}


def reached(content: Content, wanted: Iterable[Ref]) -> dict[Ref, Card]:
    """The wanted cards, and all those that they name in turn. Missing ones are left out."""
    cards, fields = store.every(content), Fields(content)
    found = cards.keys() & set(wanted)
    waiting = list(found)
    while waiting:
        named = (cards.keys() & set(named_on(fields, cards[waiting.pop()]))) - found
        found |= named
        waiting += named
    return {ref: card for ref, card in cards.items() if ref in found}


def _named_in(parts: Iterable[object]) -> Iterator[Ref]:
    for part in parts:
        for _name, refers, key in references(part):
            if key and refers in SECTIONS:
                yield SECTIONS[refers], printed(key) if refers == "item" else key
