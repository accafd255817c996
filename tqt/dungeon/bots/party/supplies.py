"""Handing potions and spare gear to whoever can use them (12.4). It never takes from a friend."""

from tqt.dungeon.bots.party import travel
from tqt.dungeon.bots.party.situation import Situation, is_hurt
from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.grid import distance
from tqt.dungeon.views.sheets import SheetView
from tqt.engine.commands import Command

POTION_LP = 3
SPENT = 0.3
"""The share of the party's LP, with its potions, at which it turns for home."""
MOST_ERRAND = 12
"""How far it walks to bring a friend a potion."""


def _potions(sheet: SheetView, dial: str = "lp") -> list[str]:
    cards = (card for card in sheet.cards if card.item and card.item.deck == "potion")
    return [card.id for card in cards if card.item and restores(card.item, dial) > 1]


def restores(item: Item, dial: str = "lp") -> int:
    """The LP or MP that its user regains at once."""
    effects = item.use.effects if item.use and item.use.target == "self" else ()
    return sum(max(0, getattr(effect.impact(), dial)) for effect in effects)


def healing_left(now: Situation) -> int:
    return sum(len(_potions(now.sheets[token.id])) for token in now.able)


def gift(now: Situation, friend: str) -> str | None:
    """The id of an item that would serve this friend better."""
    token = next((token for token in now.able if token.id == friend), None)
    if token is None:
        return None
    mine, theirs = now.sheet, now.sheets[friend]
    own, other = _potions(mine), _potions(theirs)
    needier = not other and is_hurt(token) and not is_hurt(now.me)
    if own and (needier or len(own) > len(other) + 1):
        return own[0]
    if theirs.magic > 1 and not mine.magic and (vials := _potions(mine, "mp")):
        return vials[0]
    bows = sorted((card.item.shot, card.id) for card in mine.cards if card.item and card.item.shot)
    unarmed = not any(card.item and card.item.shot for card in theirs.cards)
    return bows[0][1] if len(bows) > 1 and unarmed else None


def partner(now: Situation) -> str | None:
    """A friend beside it for whom it has something."""
    offer = now.offers.get("exchange")
    friends = map(str, offer.values or ()) if offer else ()
    return next((id for id in friends if gift(now, id)), None)


def bring_healing(now: Situation) -> Command | None:
    """Walk to a hurt friend who has no potion."""
    if not _potions(now.sheet):
        return None
    needy = [
        t for t in now.able if is_hurt(t) and not _potions(now.sheets[t.id]) and gift(now, t.id)
    ]
    friend = min(needy, key=lambda token: distance(token.square, now.here), default=None)
    if friend is None or now.from_here.get(friend.square, travel.FAR) > MOST_ERRAND:
        return None
    beside = (s for s in now.map.beside(friend.square) if s not in now.map.impassable)
    return travel.go(now, now.routes.distances(s for s in beside if s not in now.routes.trap_on))


def is_healing_due(now: Situation) -> bool:
    return any(map(is_hurt, now.able)) and healing_left(now) > 0


def is_spent(now: Situation) -> bool:
    """The party is too weak for another fight, and does better to rest and come back."""
    whole = sum(sheet.max_lp for sheet in now.sheets.values())
    left = sum(token.lp for token in now.able) + POTION_LP * healing_left(now)
    return len(now.sheets) > 1 and left <= SPENT * whole and bool(now.view.exits)
