"""Exchanging items, and counting gold (12.4, 18)."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Query

PARTNERS = Query[Scene, Figure, Figure]()
"""Yield friends within reach of an exchange, though not adjacent (12.4)."""

MOST_ITEMS = Query[Scene, Figure, int]()
"""Yield how many items may change hands in one exchange (12.4)."""

UNTRADEABLE = Query[Scene, Figure, str]()
"""Yield the id of each item that a figure may not hand to another, once for each copy (12.4)."""

COINS_PER_GOLD = Query[Scene, None, int]()
"""Yield how many stored coins are shown as one gold. The largest counts (18)."""
