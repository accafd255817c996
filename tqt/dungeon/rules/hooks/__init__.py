"""The moments of TseuQuesT that rules can plug into. The basic procedures name only these."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct

from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.cards import FumbleRow, Item
from tqt.dungeon.model.effects import ActionKind
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.dice import Die
from tqt.engine.hooks import Modifier, Notice, Query, Reaction, Slot
from tqt.engine.seats import MASTER
from tqt.engine.words import Message

E = TypeVar("E")


@dataclass
class Strike:
    """One attack as it unfolds (8.4, 9.4). A blast is the dice of a card or a trap."""

    attacker: Figure
    defender: Figure
    kind: Literal["melee", "shot", "blast"] = "melee"
    weapon: Item | None = None
    attack: tuple[str, ...] = ()
    defense: tuple[str, ...] = ()
    attack_fumbles: list[FumbleRow] = field(default_factory=list)
    defense_fumbles: list[FumbleRow] = field(default_factory=list)
    damage: int = 0
    way: str = ""
    """How an optional rule is having it made, such as "whole_hog"."""
    void: bool = False
    """It has missed outright, whatever the dice showed."""
    ruled: bool = False
    """The EW gave the outcome in place of the dice."""
    section: str = ""
    """For a blast: the rule of its card or trap, which its wounds cite."""


class Pool(NamedTuple):
    figure: Figure
    strike: Strike | None = None
    """None when the pool is only being shown on a sheet."""


class Intent(NamedTuple):
    figure: Figure
    kind: ActionKind
    name: str = ""
    """Which special action it is."""
    cost: int = 1
    way: str = ""
    """An optional rule's variant of the action, such as "run", or what it uses: see `means`."""


Passage = Literal["walked", "pushed", "teleported", "placed"]


@dataclass
class Crossing:
    figure: Figure
    entering: frozenset[Square]
    edges: list[Edge]
    stopped: bool = False


class Arrival(NamedTuple):
    figure: Figure
    how: Passage
    entered: frozenset[Square]


class EffectContext(NamedTuple):
    """The circumstances of an effect."""

    target: Figure | None
    section: str
    chooser: str = MASTER
    """The seat that makes any choice."""
    source: Figure | None = None
    square: Square | None = None
    spell: str = ""
    """The lasting spell that holds the effect up."""
    card: str = ""
    """The name of the card or trap."""
    tags: tuple[str, ...] = ()
    """The card's own, with "spell" and its element for a spell."""
    strike: Strike | None = None
    """The attack in which it was fumbled."""
    played: bool = False
    """The source has played the card, and so any dice are its own."""

    @property
    def figure(self) -> Figure:
        assert self.target
        return self.target


@dataclass
class Hurt:
    """LP or MP that a figure is to lose."""

    figure: Figure
    lp: int
    mp: int
    section: str
    strike: Strike | None = None
    cause: EffectContext | None = None
    temporary: bool = False
    element: str = ""
    """Set once an element has got through the defense, even if it is then resisted (P5)."""

    @property
    def fatal_by(self) -> str:
        """The rule that eliminates the figure if these are its last LP."""
        return "9.10" if self.strike and self.strike.kind == "shot" else "8.10"


Purpose = Literal["move", "attack", "shot", "blast", "defense", "cover", "fumble", "test"]


@dataclass
class Throw:
    """Dice that are down, and not yet read."""

    figure: Figure
    purpose: Purpose
    die: Die
    faces: tuple[str, ...]
    strike: Strike | None = None


class Reflex(NamedTuple):
    """Something that a figure can do in answer to others, if its player wishes."""

    id: str
    name: Message
    choices: tuple[tuple[str, Message], ...] = ()
    """How it may be set, the default first. With none, to ask, always or never."""


class Opening(NamedTuple):
    door: str
    figure: Figure | None


class Sighting(NamedTuple):
    squares: frozenset[Square]
    figure: Figure | None
    """Who brought them to light, if any one figure did."""


class Handling(NamedTuple):
    figure: Figure
    prop: Prop


class Limit(NamedTuple):
    """A square that a figure will not, of its own accord, stop on or enter at all."""

    square: Square
    passable: bool


class Badge(Struct, frozen=True):
    icon: str
    text: Message
    good: bool = False
    lifts: str = ""
    """The name of the mark behind it, if the EW may simply take that off."""
    sheet_only: bool = False
    """It is no news, so it stays off the token."""


class Pip(Struct, frozen=True):
    """A kind of action, and how many of it a figure has left."""

    name: Message
    left: int


def aside(seat: str) -> str:
    return f"@{seat}"


@cache
def verb(name: str) -> Slot[Callable[[Referee, Command], Awaitable[None]]]:
    """The procedure that carries out offers with this verb."""
    return Slot(name)


_EFFECTS: dict[type, Any] = {}


def effect(kind: type[E]) -> Slot[Callable[[Referee, E, EffectContext], Awaitable[None]]]:
    """The procedure that carries out this kind of effect."""
    slot: Slot[Any] = _EFFECTS.setdefault(kind, Slot(kind.__name__))
    return slot


HAND_ACTIONS = Query[Scene, Figure, Offer]("its actions that would show what is in its hand")
ACTIONS = Query[Scene, Figure, Offer]("the actions of a figure on the board")
TOOLS = Query[Scene, Figure, Offer]("the EW's further tools for a figure, on the board or off it")
BADGES = Query[Scene, Figure, Badge]("further marks on its token and sheet, for all who see it")
ASIDES = Query[Scene, str, Offer]("what a seat may do whoever's turn it is; subject `aside(seat)`")
HAND_ASIDES = Query[Scene, Figure, Offer]("the same, where it would show what is in a hand")
ACTING = Query[Scene, str, Figure]("who acts for a seat just now, in its adventurer's place")
UNTRADEABLE = Query[Scene, Figure, str]("the items that it may not hand to another, one a copy")
WARDED = Query[Scene, EffectContext, str]("the target's items that this effect cannot touch")
REFLEXES = Query[Scene, Figure, Reflex]("its reactions, each with a standing setting")
OBJECTIONS = Query[Scene, Intent, Reason]("why a figure may not take a kind of action")
LINGERING = Query[Scene, Figure, Message]("why its turn waits with no points left; never a secret")
PIPS = Query[Scene, Figure, Pip]("what is shown in place of its action points")
PARALYSIS = Query[Scene, Figure, Reason]("why it cannot strike or step in answer to others")
MOVE_LIMITS = Query[Scene, Figure, Limit]("squares that a figure's own move must avoid")

ACTION_POINTS = Modifier[Scene, Figure]("action points at the start of a turn")
MAX_MOVE = Modifier[Scene, Figure]("the most squares of a move")
MOVE_DICE = Modifier[Scene, Figure]("the dice of a Tense Move")
TEST_DICE = Modifier[Scene, Figure]("the combat dice of a check that is no attack or defense")
BLAST_DICE = Modifier[Scene, Figure]("the combat dice of a spell or other card that it plays")
ATTACK_DICE = Modifier[Scene, Pool]("the melee attack pool")
DEFENSE_DICE = Modifier[Scene, Pool]("the melee defense pool")
SHOT_DICE = Modifier[Scene, Pool]("the pool of a shot")
SHOT_DEFENSE_DICE = Modifier[Scene, Pool]("a target's own dice against a shot")
COVER_DICE = Modifier[Scene, Pool]("a target's further dice against a shot, which cannot fumble")
MOVE_BONUS = Modifier[Scene, Figure]("squares added to a rolled sum")
DAMAGE = Modifier[Scene, Strike]("LP lost by the defender")

ACTED = Notice[Referee, Intent]("an action has been paid for, and is about to be carried out")
REACTED = Notice[Referee, Intent]("a figure is acting in another's turn, for no action point")
CUT_SHORT = Notice[Referee, Figure]("a figure has lost what was left of its turn")
HEALED = Notice[Referee, Hurt]("a figure has regained these points")

ADVENTURE_BEGINS = Reaction[Referee, None]("the draft is over, and the first round is to come")
ROLLED = Reaction[Referee, Throw]("a figure has rolled; the faces may still be changed")
HURTING = Reaction[Referee, Hurt]("the points may still be changed")
HURT = Reaction[Referee, Hurt]("the dials have moved, and have not yet been checked for zero")
ROUND_BEGINS = Reaction[Referee, int]("a round begins")
TURN_BEGINS = Reaction[Referee, Figure]("a figure's turn begins")
TURN_ENDS = Reaction[Referee, Figure]("a figure's turn ends")
SETTLED = Reaction[Referee, None]("a command has been carried out, or a turn has ended")
CROSSING = Reaction[Referee, Crossing]("a figure is about to enter a square")
ARRIVED = Reaction[Referee, Arrival]("a figure has entered a square")
OPENED = Reaction[Referee, Opening]("a door has opened")
HANDLED = Reaction[Referee, Handling]("a lever has been pulled, or a chest opened")
REVEALED = Reaction[Referee, Sighting]("squares have come to light")
NOISE = Reaction[Referee, Figure]("a figure is heard on its square")
ATTACK_ROLLED = Reaction[Referee, Strike]("the attack dice are down, before any fumble roll")
STRUCK = Reaction[Referee, Strike]("an attack has been resolved")
PLAYED_ON = Reaction[Referee, EffectContext]("a card has been played on a figure")
ELIMINATED = Reaction[Referee, Figure]("a figure has been eliminated")

TURN_ORDER = Slot[Callable[[Referee, list[str]], Awaitable[str]]]("which waiting seat goes next")
MOVEMENT_ROLL = Slot[Callable[[Referee, Figure], Awaitable[Move]]]("the roll for a Tense Move")
PAYMENT = Slot[Callable[[Referee, Intent], None]]("what an action costs")
AFFORDING = Slot[Callable[[Scene, Intent], Reason | None]]("why an action cannot be paid for")
INCIDENTAL = Slot[Callable[[Scene, Intent], bool]]("whether it goes uncounted, and ends no move")
PRICE = Slot[Callable[[Scene, Figure, Offer], Offer]]("an offer, marked with what it costs")
REACHING_ZERO = Slot[Callable[[Referee, Figure, str], Awaitable[None]]]("LP or MP have run out")
"""With the rule by which an empty life dial would eliminate it."""
