"""What an adventurer buys in a shop inside the dungeon."""

from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.model.cards import Item
from tqt.dungeon.rules.special.things import shops
from tqt.engine.prompts import Prompt

MOST_ALIKE = 2
"""Of something that is used up."""


def choose(now: Situation, prompt: Prompt) -> str | None:
    """The most useful ware that it can pay for, and of two alike the cheaper."""
    wanted = []
    for option in prompt.options[:-1]:
        _number, price, item = option.id.split(":", 2)
        # It cannot tell what a service does, so it tries one, once in a visit.
        worth = _worth(now, item) if item else 0.5 * (prompt.key == shops.KEY)
        if worth > 0 and int(price) <= now.sheet.gold:
            wanted.append((worth, -int(price), option.id))
    return max(wanted)[2] if wanted else None


def _worth(now: Situation, id: str) -> float:
    item, owned = now.content.items[id], [card for card in now.sheet.cards if card.item]
    copies = sum(card.id == id for card in owned)
    if item.slot in ("weapon", "armor", "shield", "helmet"):
        abilities = (now.content.abilities[id] for id in now.content.sheets[now.me.kind].abilities)
        wears = {tag for ability in abilities for tag in ability.wears}
        if wears and item.slot in ("armor", "shield") and wears.isdisjoint(item.tags):
            return 0
        rivals = (c.item for c in owned if c.item and _role(c.item) == _role(item))
        return _dice(item) - max(map(_dice, rivals), default=0)
    if item.use and any(effect.impact().lp > 0 for effect in item.use.effects):
        return 1.5 * (copies < MOST_ALIKE)
    is_stuck = any(door.lock == "locked" for door in now.view.doors)
    return 0.25 * (not copies and (is_stuck or bool(item.use)))


def _role(item: Item) -> tuple[str, bool]:
    return item.slot, bool(item.shot)


def _dice(item: Item) -> int:
    return item.attack + item.shot + item.defense
