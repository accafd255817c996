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
    return Slot(name)


OFFERS = Query[Scene, Player, Offer]("what a player may do, at any time")
ORGANIZING = Query[Scene, Player, Offer]("what a player may do in the Organize Phase")
AIDS = Query[Scene, Player, tuple[Message, Aid]]("what helps a player's rolls, by name")
PENALTIES = Query[Scene, Player, tuple[Message, int]]("what comes off every Roll and Reroll")
CARGO = Query[Scene, Player, Player]("who moves along with a player")
RECIPIENTS = Query[Scene, Player, Player]("who may have a share of a player's Utility Item")

TURN_BEGINS = Reaction[Referee, Player]("a player's turn begins")
MOVE_BEGINS = Reaction[Referee, Player]("a player turns a card, walks or stays put")
WALKED = Reaction[Referee, Player]("a player has ended a move on an empty space")
TURN_ENDS = Reaction[Referee, Player]("a player's turn ends")
SETTLED = Reaction[Referee, None]("a command has been carried out")
HEALED = Reaction[Referee, Player]("a player has regained Health")
BLESSED = Reaction[Referee, Blessing]("double sixes have had their effect")
TREASURE_CHECKED = Reaction[Referee, tuple[Player, int]]("with the natural total")

THROW = Slot[Callable[[Referee, Throw], Awaitable[Dice]]]("the two dice of a roll")
SKILL_RISE = Slot[Callable[[Referee, Player, int], Awaitable[Perks]]]("against a card of a Level")
REACHING_ZERO = Slot[Callable[[Referee, Player], None]]("Health has run out")
WARNINGS = Slot[Callable[[Referee, dict[str, Result]], Awaitable[None]]]("betters some results")
BAND = Slot[Callable[[Scene, str], list[str]]]("who plays along on a seat's turn")
WINNERS = Slot[Callable[[Scene], list[str]]]("who has won")
