"""Gold as people see it. It is always stored in whole coins, whatever it is counted in."""

import re
from decimal import Decimal

from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Query

UNIT = Query[Scene, None, int]("how many coins are shown as one gold")


def unit(scene: Scene) -> int:
    return max(scene.rules.gather(UNIT, scene, None), default=1)


def shown(coins: int, unit: int) -> str:
    return str(Decimal(coins) / unit)


def in_text(text: str, unit: int) -> str:
    """A card's text, with its sums of gold as they are shown."""
    return re.sub(r"\d+(?= gold)", lambda found: shown(int(found[0]), unit), text)
