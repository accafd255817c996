"""Exchanging items, and counting gold (12.4, 18)."""

from collections.abc import Iterable
from typing import NamedTuple

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Query, Reaction


class ExchangeTerms(NamedTuple):
    partners: Iterable[Figure] = ()
    """Friends who are within reach, though not adjacent."""
    most_items: int | None = None
    """How many items may change hands. The smallest limit counts."""


class ItemEvent(NamedTuple):
    figure: Figure
    item: str
    other: Figure | None = None
    """Who handed it over, or whom it was used on."""


GAINED = Reaction[Referee, ItemEvent]()
"""Fired when a figure has found, picked up or been handed an item (12.4, 17.5)."""

USED = Reaction[Referee, ItemEvent]()
"""Fired when an item that a figure has used, drunk or read has had its effect (12.5)."""

EXCHANGE_TERMS = Query[Scene, Figure, ExchangeTerms]()
"""Asked when an exchange is offered, and when it begins. Yield how it differs for this figure
(12.4)."""


UNTRADEABLE = Query[Scene, Figure, str]()
"""Yield the id of each item that a figure may not hand to another, once for each copy (12.4)."""

COINS_PER_GOLD = Query[Scene, None, int]()
"""Yield how many stored coins are shown as one gold. The largest counts (P6.6)."""
