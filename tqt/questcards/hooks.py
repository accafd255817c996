"""The moments of Quest Cards that the advanced and optional rules plug into."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from tqt.engine.commands import Command, Offer, Square
from tqt.engine.hooks import Query, Reaction, Slot
from tqt.engine.words import Message
from tqt.questcards.cards import Aid, RollName
from tqt.questcards.judging import Dice, Result
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Perks, Player


class Blessing(NamedTuple):
    """Double sixes, and what they brought."""

    player: Player
    square: Square
    perks: Perks


class Throw(NamedTuple):
    player: Player
    roll: RollName
    text: Message
    detail: Message


@cache
def verb(name: str) -> Slot[Callable[[Referee, Command], Awaitable[None]]]:
    """The procedure that carries out offers with this verb."""
    return Slot(name)


OFFERS = Query[Scene, Player, Offer]()
"""Asked for each player, whoever's turn it is. Yield an offer for each thing that they may do."""

ORGANIZING = Query[Scene, Player, Offer]()
"""Asked for a player in the Organize Phase. Yield what they may do in it."""

AIDS = Query[Scene, Player, tuple[Message, Aid]]()
"""Asked before a player's roll. Yield each thing that helps their rolls, with its name."""

PENALTIES = Query[Scene, Player, tuple[Message, int]]()
"""Asked before a player's roll. Yield what comes off every Roll and Reroll, with its name."""

CARGO = Query[Scene, Player, Player]()
"""Asked when a player moves or leaves. Yield the players who go along with them."""

RECIPIENTS = Query[Scene, Player, Player]()
"""Asked when a player uses a Utility Item. Yield the players who may have a share of it."""


TURN_BEGINS = Reaction[Referee, Player]()
"""Fired for each player whose turn begins."""

MOVE_BEGINS = Reaction[Referee, Player]()
"""Fired before a player turns a card, walks or stays put."""

WALKED = Reaction[Referee, Player]()
"""Fired when a player has ended a move on an empty space."""

TURN_ENDS = Reaction[Referee, Player]()
"""Fired for each player whose turn ends."""

SETTLED = Reaction[Referee, None]()
"""Fired after every command, and each time that the turn passes."""

HEALED = Reaction[Referee, Player]()
"""Fired when a player has regained Health."""

BLESSED = Reaction[Referee, Blessing]()
"""Fired when double sixes have had their effect."""

TREASURE_CHECKED = Reaction[Referee, tuple[Player, int]]()
"""Fired after a Treasure Check, with the player and the natural total of the dice."""


THROW = Slot[Callable[[Referee, Throw], Awaitable[Dice]]]()
"""Replaces throwing the two dice of a roll. Return them."""

SKILL_RISE = Slot[Callable[[Referee, Player, int], Awaitable[Perks]]]()
"""Replaces raising a Skill on double sixes, given the card's Level. Return what the player
gained."""

REACHING_ZERO = Slot[Callable[[Referee, Player], None]]()
"""Replaces elimination when a player's Health has run out."""

WARNINGS = Slot[Callable[[Referee, dict[str, Result]], Awaitable[None]]]()
"""Given the results of a Group's rolls by player, may change some of them for the better."""

BAND = Slot[Callable[[Scene, str], list[str]]]()
"""Given the seat whose turn begins, return all who play in that turn."""

WINNERS = Slot[Callable[[Scene], list[str]]]()
"""Replaces the choice of winners when the quest ends. Return their seats."""
