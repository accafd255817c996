"""Changing a Quest's cards. It holds its own copy of each, wherever that came from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import count

import msgspec
from django.utils.text import slugify
from msgspec.structs import replace

from adventures.cards.summary import Summary
from adventures.library import quests
from tqt.questcards.cards import Card
from tqt.questcards.check import most_dead_ends
from tqt.questcards.quest import Quest

MOST_OFFERED = 800
"""Each is a field of one form, and Django takes a thousand."""


def key(card: Card) -> str:
    """A name that is the same for a card in every adventure, whatever its id there."""
    return sha256(msgspec.json.encode(card)).hexdigest()[:12]


def catalogue(quest: Quest, others: Iterable[Quest]) -> dict[Card, str]:
    """Every card on offer, with the title of the other adventure that it comes from."""
    offered = dict.fromkeys(quest.cards.values(), "")
    for other in others:
        for card in other.cards.values():
            if len(offered) < MOST_OFFERED:
                offered.setdefault(card, other.title)
    return offered


def is_bundled(card: Card) -> bool:
    return any(card in entry.adventure.cards.values() for entry in quests.bundled())


def counts(quest: Quest) -> Counter[Card]:
    return Counter(quest.cards[id] for id in quest.deck)


def mixed(quest: Quest, wanted: Mapping[Card, int]) -> Quest:
    """The quest with these counts. A card with none is kept, unless the box has it too."""
    cards, deck = dict(quest.cards), list(quest.deck)
    had = counts(quest)
    for card, n in wanted.items():
        if n != had[card]:
            id = _id(cards, card)
            cards[id] = card
            deck = [each for each in deck if cards[each] != card] + [id] * n
            if not n and is_bundled(card):
                del cards[id]
    return replace(quest, cards=cards, deck=tuple(deck))


def written(quest: Quest, card: Card, copies: int, instead_of: Card | None) -> Quest:
    if instead_of and instead_of != card:
        quest = without(quest, instead_of)
    if card not in quest.cards.values():
        quest = replace(quest, cards={_id(quest.cards, card): card, **quest.cards})
    return mixed(quest, {card: copies})


def without(quest: Quest, card: Card) -> Quest:
    cards = {id: each for id, each in quest.cards.items() if each != card}
    return replace(quest, cards=cards, deck=tuple(id for id in quest.deck if id in cards))


def filled(quest: Quest, offered: Iterable[Card]) -> Quest:
    """The quest with a card for each place, the goal's among them, at about the same Level."""
    summary, pool, mix = Summary(quest), list(offered), counts(quest)
    level = summary.rating or 2

    def serves_goal(card: Card) -> bool:
        return {"boss": card.boss, "points": card.quest_points > 0, "return": False}[quest.goal]

    def thin(among: Iterable[Card], most: int) -> None:
        cards = list(among)
        while sum(mix[card] for card in cards) > most:
            left = (card for card in cards if mix[card])
            mix[max(left, key=lambda c: (not serves_goal(c), is_bundled(c), mix[c]))] -= 1

    if not any(map(serves_goal, mix)):
        needed = [card for card in pool if serves_goal(card)]
        mix.update(needed[: 1 if quest.goal == "boss" else 4])
    thin((card for card in mix if card.type == "dead_end"), most_dead_ends(summary.places))
    thin(mix, summary.places)
    plain = [card for card in pool if card.fights and not card.boss and not card.quest_points]
    while plain and mix.total() < summary.places:
        mix[min(plain, key=lambda card: mix[card] + abs(card.level - level))] += 1
    return mixed(quest, mix)


def _id(cards: Mapping[str, Card], card: Card) -> str:
    if known := [id for id, each in cards.items() if each == card]:
        return known[0]
    stem = slugify(card.name)[:30] or "card"
    ids = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(id for id in ids if id not in cards)
