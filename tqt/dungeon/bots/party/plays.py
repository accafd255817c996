"""The blows, shots and cards that a figure could use, and what each is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from tqt.dungeon.bots.party.situation import Situation, is_helpless
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.cards import Formula, Item, Power
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Command

POTION = 1.6
"""The price of using up a potion, in LP of benefit."""
ONE_USE = 0.6
MP = 0.65
SKIRMISH = 5
"""Enemies with fewer LP than this between them are left to cheaper weapons."""
SUMMONING_ROOM = 5
LONG_FIGHT = 10
"""The total LP of the enemies in sight from which a summoning pays."""


class Play(NamedTuple):
    worth: float
    command: Command
    heals: int = 0
    """The LP that the figure itself regains."""


class Card(NamedTuple):
    verb: str
    power: Power
    price: float
    element: str = ""
    chance: float = 1


def on_offer(now: Situation, valuer: Valuer) -> list[Play]:
    return [*_blows(now, valuer), *_aid(now), *_played(now, valuer)]


def best(now: Situation, valuer: Valuer) -> Play | None:
    """The most valuable play on offer where the figure stands, if any is worth making."""
    plays = (play for play in on_offer(now, valuer) if play.worth > 0)
    return max(plays, key=lambda play: play.worth, default=None)


def _blows(now: Situation, valuer: Valuer) -> Iterator[Play]:
    sheet = now.sheet
    for enemy in now.enemies:
        if command := now.do("attack", value=enemy.id):
            yield Play(valuer.blow(enemy, sheet.attack.value), command)
        if sheet.shot and (command := now.do("shoot", value=enemy.id)):
            yield Play(valuer.shot(enemy, sheet.shot.value), command)


def _aid(now: Situation) -> Iterator[Play]:
    for friend in now.friends:
        if command := now.do("put_out", value=friend.id):
            yield Play(2, command)
        for id, _offer in now.offered("dose") if is_helpless(friend) else ():
            if command := now.do(f"dose:{id}", value=friend.id):
                yield Play(5, command)
    if 2 * now.me.lp <= now.me.max_lp and (command := now.do("vital_energy")):
        yield Play(0.3, command)


def _played(now: Situation, valuer: Valuer) -> Iterator[Play]:
    for card in cards(now):
        if not (offer := now.offers.get(card.verb)):
            continue
        for square in [None] if offer.squares is None else _aims(now, card.power):
            if command := now.do(card.verb, square):
                worth = _worth(now, valuer, card, square or now.here)
                yield Play(worth, command, _heals(now, card.power, square))


def _heals(now: Situation, power: Power, square: Square | None) -> int:
    if square not in (None, now.here) or power.target not in ("self", "friend") or power.area:
        return 0
    gain = sum(effect.impact().lp for effect in power.effects)
    return max(0, min(gain, now.me.max_lp - now.me.lp))


def cards(now: Situation) -> Iterator[Card]:
    """Its spells whether or not they have a target yet, and whatever else is on offer."""
    mp = now.sheet.mp or 0
    for hand in (hand for hand in now.view.hands if hand.figure == now.me.id):
        for card in hand.cards:
            spell = card.spell
            if card.held and not card.fatal and card.cost <= mp and now.me.lp - spell.lp >= 1:
                # An enemy may drain the last point, which is as bad as a last wound.
                price = card.cost * MP * _thrift(now) * (2 if mp - card.cost < 2 else 1)
                price += spell.lp * (1 if now.me.lp - spell.lp > 2 else 4)
                price += POTION * spell.single_use
                yield Card(f"cast:{card.id}", spell.power, price, spell.element)
    for id, _offer in now.offered("use"):
        trait = now.content.abilities.get(id) or now.content.items[id]
        if trait.use:
            is_potion = isinstance(trait, Item) and trait.deck == "potion"
            price = POTION if is_potion else ONE_USE if trait.uses else 0
            yield Card(f"use:{id}", trait.use, price)
    for verb in ("read", "recite"):
        for id, offer in now.offered(verb):
            formula = _formula(now, id)
            # A chant with few dice fizzles, and any fumble in it blows up (H11.12).
            skilled = now.sheet.magic and mp - formula.mp >= 2 * formula.hits
            if verb == "recite" or skilled:
                chance = 0.8 if now.sheet.magic else 0.5
                yield Card(offer.verb, formula.power, ONE_USE, formula.element, chance)


def _thrift(now: Situation) -> float:
    """MP are saved in a skirmish, for the fight that they will decide."""
    if any(enemy.rank == "antagonist" for enemy in now.threats):
        return 0.6
    return 2 if 0 < sum(enemy.lp for enemy in now.threats) < SKIRMISH else 1


def _formula(now: Situation, id: str) -> Formula:
    item, _colon, page = id.partition(":")
    if page:
        spell = now.content.spells[page]
        return Formula(spell.element, max(1, spell.cost), 1, spell.power)
    formula = now.content.items[item].formula
    assert formula
    return formula


def _aims(now: Situation, power: Power) -> list[Square]:
    tokens = now.enemies if power.target == "enemy" else now.view.tokens
    squares = [square for token in tokens for square in token.squares]
    return list(dict.fromkeys([*squares, *(now.contact if power.area else ())]))


def _reached(now: Situation, power: Power, centre: Square) -> list[Token]:
    if power.area is None:
        if power.target in ("self", "free_square"):
            return [now.me]
        there = [token for token in now.view.tokens if centre in token.squares]
        return sorted(there, key=lambda token: not is_helpless(token))[:1]
    tokens = {"all": now.view.tokens, "enemies": now.enemies, "friends": now.friends}
    return [
        token
        for token in tokens[power.affects]
        if any(distance(centre, s) <= power.area and now.map.sees(centre, s) for s in token.squares)
    ]


def _worth(now: Situation, valuer: Valuer, card: Card, centre: Square) -> float:
    power = card.power
    worth = sum(valuer.power(power, token, card.element) for token in _reached(now, power, centre))
    for effect in power.effects:
        if kind := effect.impact().elemental:
            worth += _summoning(now, valuer, kind)
    return card.chance * worth - card.price


def _summoning(now: Situation, valuer: Valuer, kind: str) -> float:
    """Only for a long fight that others hold off, since it turns on a summoner under attack."""
    busy = any(friend.rank == "elemental" for friend in now.friends)
    near = any(distance(now.here, enemy.square) < SUMMONING_ROOM for enemy in now.threats)
    seen = [enemy for enemy in now.threats if now.map.sees(now.here, enemy.square)]
    near |= len(now.threats) > 2 or any(_shoots(now, enemy) for enemy in now.threats)
    if busy or near or len(now.able) < 3 or sum(enemy.lp for enemy in seen) < LONG_FIGHT:
        return 0
    return 2 * max(valuer.blow(enemy, now.content.sheets[kind].attack) for enemy in seen)


def _shoots(now: Situation, enemy: Token) -> bool:
    return bool(enemy.sheet(now.content).magic) or any(t.shot for t in now.traits(enemy))


def from_afar(now: Situation, valuer: Valuer) -> list[tuple[float, Token, float, bool]]:
    """What it could do with a clear line, best first: worth, target, range, and if it is a shot."""
    found: list[tuple[float, Token, float, bool]] = []
    bows = [c.item for c in now.sheet.cards if c.item and c.item.shot and not c.fault]
    if now.sheet.shot and bows:
        most = max(bow.range or 99 for bow in bows)
        found += [(valuer.shot(e, now.sheet.shot.value), e, most, True) for e in now.enemies]
    for card in cards(now):
        if card.verb.startswith("cast:") and card.power.target in ("enemy", "friend"):
            for token in now.enemies if card.power.target == "enemy" else now.friends:
                worth = valuer.power(card.power, token, card.element) - card.price
                found.append((worth, token, card.power.range or 99, False))
    useful = (each for each in found if each[0] > 0.1 and each[1] is not now.me)
    return sorted(useful, key=lambda each: -each[0])
