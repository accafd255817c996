"""Gold as people see it. It is always stored in whole coins, whatever it is counted in."""

import re
from decimal import Decimal

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.scene import Scene


def unit(scene: Scene) -> int:
    return max(scene.rules.gather(hooks.items.COINS_PER_GOLD, scene, None), default=1)


def shown(coins: int, unit: int) -> str:
    return str(Decimal(coins) / unit)


def in_text(text: str, unit: int) -> str:
    """A card's text, with its sums of gold as they are shown."""
    return re.sub(r"\d+(?= gold)", lambda found: shown(int(found[0]), unit), text)
