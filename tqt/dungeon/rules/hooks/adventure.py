"""The start and the end of an adventure, and dealing spells (3, 13.6, 17.6, 17.8)."""

from dataclasses import dataclass
from typing import NamedTuple

from tqt.dungeon.model.cards import Deck
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Notice, Query, Reaction


class ExtraDeck(NamedTuple):
    deck: Deck
    drafted: bool = False
    """Its spells are also shuffled in with those that the adventurer draws."""


@dataclass
class Report:
    """The parts of a `Homecoming` that optional rules fill in."""

    heroic_dice: tuple[str, ...]
    convalescence: int = 0
    vials: int = 0
    face: str = ""
    dosed: bool = False


ENLISTED = Notice[Recruit, Figure]()
"""Fired when a figure is made from a recruit, also for a sheet shown between adventures. Copy to it
what the campaign keeps for your rule (3.7)."""

ADVENTURE_BEGINS = Reaction[Referee, None]()
"""Fired once, when the draft is over and before the first round (3.7)."""

ADVENTURER_ENTERS = Notice[Referee, Figure]()
"""Fired for each adventurer who enters the adventure, at its start or later (3.7)."""

LATECOMER_PLACED = Reaction[Referee, Figure]()
"""Fired when an adventurer who missed the start has entered and stands on the board. Give it what
`ADVENTURE_BEGINS` gave the others (3.7)."""

EXTRA_DECKS = Query[Scene, Figure, ExtraDeck]()
"""Asked when an adventurer's hand is dealt. Yield each deck besides the common one whose spells it
may bring from the last adventure (3.6, 17.8)."""


CHAOS_DEALT = Notice[Referee, Figure]()
"""Fired when a monster has drawn its hand of Chaos spells (13.6)."""

ADVENTURE_CLOSING = Reaction[Referee, None]()
"""Fired when the adventure is to end, before its objectives are judged (17.6)."""

OBJECTIVE_DECIDED = Reaction[Referee, str]()
"""Fired with the id of an objective that has been achieved or has failed, once the action in hand
is over (17.6)."""

ADVENTURE_ENDS = Reaction[Referee, bool]()
"""Fired just before the adventure ends, with whether the party has won (17.6)."""

REPORTING = Notice[Report, Figure]()
"""Fired when a campaign reads an adventurer back from a game. Change the report only (17.8)."""
