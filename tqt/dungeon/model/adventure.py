"""An adventure as its author wrote it (17.2). docs/adventures.md describes the file."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tqt.dungeon.model.cards import DRAFT_ELEMENTS, DraftElement, Packed
from tqt.dungeon.model.effects import DamageType, Effect, Effects
from tqt.dungeon.model.fields import HIDDEN, about
from tqt.dungeon.model.figures.disguises import Disguise
from tqt.dungeon.model.figures.qualities import ALLEGIANCES, Allegiance, Immune
from tqt.dungeon.model.figures.standing import Standing
from tqt.dungeon.model.goals import Ending, Objective, Reward
from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, edge_between, rectangle, sides
from tqt.dungeon.model.levels import Level, Link
from tqt.dungeon.model.named import Area, Handout, Sound, Variable
from tqt.dungeon.model.objects import Object
from tqt.dungeon.model.predicates import Predicates
from tqt.dungeon.model.shops import Shop
from tqt.dungeon.model.terms import Say, Term, within
from tqt.dungeon.model.terrain import Terrain
from tqt.dungeon.model.triggers import Trigger
from tqt.engine.languages import NAMES as LANGUAGE_NAMES
from tqt.engine.languages import Language
from tqt.engine.words import Message, pgettext_noop
from tqt.engine.words import gettext_noop as _

VERSION = 1
VERSION_WITH_CARDS = 2
"""Of a file that holds all of its cards."""
ROCK = "#"
CORRIDOR = "."
MAX_SIDE = 100
MAX_MONSTERS = 500
"""In a file, and in a game with all that have appeared in it."""
MOST_OWN = 20
"""Of the items, the abilities or the spells that one placed monster has besides its sheet's."""

DoorState = Literal["closed", "open", "secret"]
Floor = Literal["flagstone", "brick", "moss", "slate", "wood", "crypt", "marble"]
TrapKind = Literal["pit", "deep_pit", "rock", "spear", "axe", "arrow", "magic", "fireburst"]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
_Points = Annotated[int, Meta(ge=1, le=30)]
_Dice = Annotated[int, Meta(ge=0, le=12)]
_PRINTED = _("As on its sheet")
_Where = Annotated[Square, about(_("Where"))]

TRAP_NAMES = {
    "pit": _("Pit"), "deep_pit": _("Deep pit"), "rock": _("Falling rock"), "spear": _("Spear"),
    "axe": _("Axe"), "arrow": _("Arrow"), "magic": _("Magic"), "fireburst": _("Fireburst"),
}  # fmt: skip
FLOOR_NAMES = {
    "flagstone": _("Flagstone"), "brick": _("Brick"), "moss": _("Moss"), "slate": _("Slate"),
    "wood": _("Wood"), "crypt": _("Crypt"), "marble": _("Marble"),
}  # fmt: skip
_DOOR_STATES = {
    "closed": pgettext_noop("door", "Closed"),
    "open": pgettext_noop("door", "Open"),
    "secret": pgettext_noop("door", "Secret"),
}
FACING_NAMES = {
    "S": pgettext_noop("direction", "Down"),
    "W": _("Left"),
    "N": _("Up"),
    "E": _("Right"),
}
_HANDLES = {"top_left": _("Above, or the left"), "bottom_right": _("Below, or the right")}
_SIDES = {"E": _("The right edge of its square"), "S": _("The bottom edge of its square")}


class _Piece(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Door(_Piece, frozen=True):
    edge: Annotated[Edge, about(_("Where"))]
    state: Annotated[DoorState, about(_("At the start it is"), names=_DOOR_STATES)] = "closed"
    lever: Annotated[
        Square | None, about(_("Worked only by the lever at"), unset=_("No lever"))
    ] = None
    """The square of the lever that works it. Such a door cannot be opened by hand (15.8)."""
    unsearchable: Annotated[bool, about(_("If it is secret, no search finds it"))] = False
    locked: Annotated[bool, about(_("Locked, even if it has no key"))] = False
    key: Annotated[
        str, about(_("Locked, and opened by the object"), refers="object", unset=_("No object"))
    ] = ""
    key_item: Annotated[
        str, about(_("Locked, and opened by the item"), refers="item", unset=_("No item"))
    ] = ""
    provided: Annotated[Predicates, about(_("Locked, and opens for a figure if"))] = ()
    force: Annotated[
        int, Meta(ge=0, le=9), about(_("Hits that force it"), hint=_("0 if it cannot be forced."))
    ] = 0
    opens_from: Annotated[
        Literal["top_left", "bottom_right"] | None,
        about(_("It opens only from"), unset=_("Either side"), names=_HANDLES),
    ] = None
    false: Annotated[bool, about(_("False: it never opens"))] = False
    portcullis: Annotated[bool, about(_("Portcullis: sight and shots pass through it"))] = False

    @property
    def starts_locked(self) -> bool:
        """Hits to force it lock it too, unless they are for its wrong side."""
        forced = self.force and not self.opens_from
        return bool(self.locked or self.key or self.key_item or self.provided or forced)

    @property
    def handle(self) -> Square | None:
        """The one square from which it opens, if there is only one."""
        return sides(self.edge)[self.opens_from == "bottom_right"] if self.opens_from else None


class Prop(_Piece, frozen=True, cache_hash=True):
    kind: Annotated[str, about(_("Kind"), refers="prop")]
    at: _Where
    """Its top-left square."""
    size: Annotated[tuple[Side, Side], about(_("Squares across and down"))] = (1, 1)
    """As it lies on the board, after turning."""
    facing: Annotated[Facing, about(_("Facing"), names=FACING_NAMES)] = "S"

    @property
    def squares(self) -> list[Square]:
        return rectangle(self.at, self.size)

    @property
    def back(self) -> list[Edge]:
        """The edges behind its squares."""
        dx, dy = STEPS[self.facing]
        return [edge_between((x, y), (x - dx, y - dy)) for x, y in self.squares]


class KnownSpell(Term, frozen=True):
    """It costs no MP, and comes from no deck."""

    spell: Annotated[str, about(_("Spell"), refers="spell")]
    casts: Annotated[int, Meta(ge=1, le=99), about(_("Times that it can be cast"))] = 1

    label = _("Spell")
    sentence = _("%(spell)s ×%(casts)s.")


_Lp = Annotated[_Points | None, about(_("Life points"), unset=_PRINTED)]
_Mp = Annotated[_Points | None, about(_("Mind points"), unset=_PRINTED)]
_Attack = Annotated[_Dice | None, about(_("Attack dice, unarmed"), unset=_PRINTED)]
_Defense = Annotated[_Dice | None, about(_("Defense dice"), unset=_PRINTED)]
_MoveDice = Annotated[
    Annotated[int, Meta(ge=0, le=4)] | None, about(_("Movement dice"), unset=_PRINTED)
]
_MaxMove = Annotated[
    Annotated[int, Meta(ge=0, le=24)] | None, about(_("Longest move"), unset=_PRINTED)
]
_Spells = Annotated[tuple[KnownSpell, ...], Meta(max_length=MOST_OWN), about(_("Its own spells"))]


_OWN_VALUES = {
    "lp": _("LP %(lp)s"),
    "mp": _("MP %(mp)s"),
    "attack": _("attack dice %(attack)s"),
    "defense": _("defense dice %(defense)s"),
    "move_dice": _("movement dice: %(move_dice)s"),
    "max_move": _("longest move %(max_move)s"),
    "spells": _("spells: %(spells)s"),
}


class OwnValues(Term, frozen=True):
    """What a monster that a rule brings has in place of its sheet's values."""

    lp: _Lp = None
    mp: _Mp = None
    attack: _Attack = None
    defense: _Defense = None
    move_dice: _MoveDice = None
    max_move: _MaxMove = None
    spells: _Spells = ()

    label = _("Its own values")

    def wording(self, say: Say) -> Message:
        given = (
            text for name, text in _OWN_VALUES.items() if getattr(self, name) not in (None, ())
        )
        said, *more = [say(text) for text in given] or [say(_PRINTED)]
        for each in more:
            said = say("%s; %s", said, each)
        return said


class Monster(_Piece, frozen=True):
    kind: Annotated[str, about(_("Kind"), refers="monster")]
    at: _Where
    name: Annotated[str, about(_("Its own name"))] = ""
    tag: Annotated[str, about(_("Group, for rules (one word)"))] = ""
    """What triggers call it."""
    side: Annotated[
        Allegiance | None, about(_("Side"), names=ALLEGIANCES, unset=_("As on its sheet"))
    ] = None
    lp: _Lp = None
    mp: _Mp = None
    attack: _Attack = None
    defense: _Defense = None
    shot_defense: Annotated[_Dice | None, about(_("Dice against shots"), unset=_PRINTED)] = None
    move_dice: _MoveDice = None
    max_move: _MaxMove = None
    items: Annotated[
        tuple[str, ...], Meta(max_length=MOST_OWN), about(_("Also carries"), refers="item")
    ] = ()
    abilities: Annotated[
        tuple[str, ...], Meta(max_length=MOST_OWN), about(_("More abilities"), refers="ability")
    ] = ()
    immune: Immune = ()
    """The players learn of it when they try."""
    spells: _Spells = ()
    """In place of the Chaos cards that it would draw."""


class Trap(_Piece, frozen=True):
    kind: Annotated[TrapKind, about(_("Kind"), names=TRAP_NAMES)]
    at: _Where
    side: Annotated[
        Literal["E", "S"] | None, about(_("It watches"), unset=_("Its square"), names=_SIDES)
    ] = None
    """For a spear, axe or arrow trap that watches this edge of `at`, and not the square."""
    also: Annotated[tuple[Square, ...], about(_("More squares"))] = ()
    """The second square of a rock trap, or the rest of an arrow's line."""
    damage: Annotated[
        Annotated[int, Meta(ge=1, le=12)] | None, about(_("Damage, if not the usual"))
    ] = None
    """LP for a pit, and otherwise combat dice. None is the usual for its kind."""
    complexity: Annotated[int, Meta(ge=1, le=9), about(_("Roll that disarms it"))] = 3
    then: Annotated[Effects, about(_("In place of damage"), place="adventure")] = ()
    """What a magic, spear, axe or arrow trap does, in place of its damage."""
    tags: Annotated[
        tuple[DamageType, ...], about(_("Element (house rule)"), switch="elements")
    ] = ()
    """The element of its damage, if that house rule is on (P5). A pit has none."""

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.at[0]}{self.side or '-'}{self.at[1]}"

    @property
    def by_touch(self) -> bool:
        """Whether it is set off by whoever enters its square, or crosses its edge."""
        return self.kind != "fireburst"

    @property
    def squares(self) -> tuple[Square, ...]:
        """Where it can be seen, and reached, from."""
        return sides((*self.at, self.side)) if self.side else (self.at, *self.also)


class Treasure(_Piece, frozen=True):
    """The contents of the chest on that square (17.5), or else hidden treasure (7.3·B)."""

    at: _Where
    then: Annotated[Effects, about(_("Whoever finds it"), place="adventure")]


class Note(_Piece, frozen=True):
    text: Annotated[str, about(_("Text"), long=True)]
    letter: Annotated[str, Meta(max_length=4), about(_("Letter"))] = ""
    at: Annotated[tuple[Square, ...], about(_("Where"))] = ()
    hint: Annotated[
        str,
        about(
            _("Hint for the players"),
            long=True,
            hint=_(
                "With the app as Warlock, they can ask for it once they have found this place. "
                "If no note has a hint, they can ask for the notes themselves."
            ),
        ),
    ] = ""


class Backdrop(_Piece, frozen=True):
    """A picture that lies under the map, from its top-left corner."""

    size: tuple[Side, Side]
    """The squares that it covers."""
    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")] = ""
    data: bytes = b""
    """Empty in the library, which keeps it apart under its digest."""


TIERS = {
    0: ("0-a", "0-b", "0-c", "0-d"),
    1: ("2-x", "3-x"),
    2: ("5-x", "6-x"),
    3: ("II-1-x", "II-2-x"),
}
"""What `Adventure.tier` may be, by the level of training that they open. II is Volume II."""


class Adventure(_Piece, frozen=True, kw_only=True):
    format: Annotated[Literal["tqt-adventure"], HIDDEN]
    version: Annotated[int, HIDDEN]
    title: Annotated[str, about(_("Title"))]
    intro: Annotated[str, about(_("Introduction, read aloud at the start"), long=True)] = ""
    instructions: Annotated[str, about(_("Instructions, for your eyes only"), long=True)] = ""
    language: Annotated[
        Language | None,
        about(
            _("Language, for reading it aloud"),
            unset=_("As the table has it"),
            names=LANGUAGE_NAMES,
        ),
    ] = None
    tier: Annotated[str, about(_("Counts in Supernatural Training as"), refers="tier")] = ""
    """Which of the adventures that open a level of Supernatural Training it counts as."""
    rescue: Annotated[bool, about(_("Winning frees a campaign's captives"))] = False
    """Winning it frees a campaign's captives."""
    map: Annotated[tuple[str, ...], about(_("The map"))]
    """A row of characters per row of squares: rock, corridor, or any other for a room."""
    floors: dict[str, Floor] = field(default_factory=dict)
    walls: tuple[Edge, ...] = ()
    """Walls beyond those that stand wherever two characters differ."""
    gaps: tuple[Edge, ...] = ()
    rubble: tuple[Edge, ...] = ()
    """Half-ruined walls, which stop neither feet nor sight (15.5)."""
    doors: tuple[Door, ...] = ()
    starts: tuple[Square, ...]
    exits: tuple[Square, ...] = ()
    props: tuple[Prop, ...] = ()
    monsters: tuple[Monster, ...] = ()
    traps: tuple[Trap, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    objects: Annotated[tuple[Object, ...], about(_("Objects"))] = ()
    shops: Annotated[tuple[Shop, ...], about(_("Shops"))] = ()
    hoards: tuple[Square, ...] = ()
    """A square of each room whose first treasure search draws a card (17.4)."""
    wandering: Annotated[str, about(_("Wandering monster"), refers="monster")] = ""
    """The kind of monster that a drunken search attracts (P4.10)."""
    lethal_abyss: Annotated[bool, about(_("Falling into an abyss is fatal"))] = False
    notes: tuple[Note, ...] = ()
    objectives: Annotated[tuple[Objective, ...], about(_("Objectives"))] = ()
    ends_when_achieved: Annotated[
        bool, about(_("It ends as soon as the objectives are achieved"))
    ] = False
    epilogue_won: Annotated[str, about(_("Epilogue, read aloud after a win"), long=True)] = ""
    epilogue_lost: Annotated[str, about(_("Epilogue, read aloud after a loss"), long=True)] = ""
    endings: Annotated[tuple[Ending, ...], about(_("Endings"))] = ()
    rewards: Annotated[tuple[Reward, ...], about(_("Rewards"))] = ()
    triggers: tuple[Trigger, ...] = ()
    terrains: Annotated[tuple[Terrain, ...], about(_("Terrain"))] = ()
    levels: Annotated[tuple[Level, ...], about(_("Levels"))] = ()
    links: tuple[Link, ...] = ()
    standing: Annotated[tuple[Standing, ...], about(_("Standing rules"))] = ()
    disguises: Annotated[tuple[Disguise, ...], about(_("Disguised items"))] = ()
    barred_elements: Annotated[
        tuple[DraftElement, ...],
        about(
            _("Elements left out of the draft"),
            hint=_("With all four, nobody has spells."),
            names=DRAFT_ELEMENTS,
        ),
    ] = ()
    areas: Annotated[tuple[Area, ...], about(_("Areas and paths"))] = ()
    variables: Annotated[tuple[Variable, ...], about(_("Variables"))] = ()
    handouts: Annotated[tuple[Handout, ...], about(_("Handouts"))] = ()
    sounds: Annotated[tuple[Sound, ...], about(_("Music and sounds"))] = ()
    tense: Annotated[bool, about(_("It starts in Tense Movement"))] = False
    """No Natural Movement until a trigger or the EW allows it (H6.1·B)."""
    rules_on: Annotated[tuple[str, ...], about(_("Rules switched on"))] = ()
    rules_off: Annotated[tuple[str, ...], about(_("Rules switched off"))] = ()
    """Switches that it sets, whatever the table has chosen (17.3)."""
    picture: Backdrop | None = None
    """The floor, which players see as it is revealed."""
    tracing: Backdrop | None = None
    """A page of the Book. It shows every secret, so only the EW ever gets it."""
    cards: tuple[Packed, ...] | None = None
    """Only in a file: all that it plays with and tqt does not ship. None means the importer's."""
    draft: Annotated[bool, HIDDEN] = False
    """Only in a file: it has faults, and is to be imported all the same."""

    @classmethod
    def from_the_book(cls, title: str) -> "Adventure":
        """One that is played from its printed pages, with no map and nothing else entered."""
        return cls(format="tqt-adventure", version=VERSION, title=title, map=(), starts=())

    @property
    def width(self) -> int:
        return max(map(len, self.map), default=0)

    @property
    def height(self) -> int:
        return len(self.map)

    @property
    def can_end_by_itself(self) -> bool:
        """With adventurers on the board, and no effect that ends it."""
        by_objectives = self.ends_when_achieved and any(not o.optional for o in self.objectives)
        return by_objectives or any(each.at_once and each.provided for each in self.endings)

    def landmark(self, name: Literal["start", "exit"] | None) -> tuple[Square, ...]:
        return {"start": self.starts, "exit": self.exits, None: ()}[name]

    def pieces(self) -> Iterator[tuple[str, Struct]]:
        """Each entry of its lists but the cards, with its place in the file."""
        for name in self.__struct_fields__:
            entries = getattr(self, name)
            if name != "cards" and isinstance(entries, tuple):
                listed = enumerate(entries)
                yield from ((f"{name}[{n}]", e) for n, e in listed if isinstance(e, Struct))

    def terms(self) -> Iterator[tuple[str, Term]]:
        """Each term of each piece, however deep, with its place in the file."""
        for where, piece in self.pieces():
            yield from within(piece, where)

    @property
    def media(self) -> list[Handout | Sound]:
        return [*self.handouts, *self.sounds]

    @property
    def groups(self) -> set[str]:
        """Those of its monsters, and of the ones that its effects bring."""
        brought = (effect.impact().group for effect in self.effects)
        return {*(monster.tag for monster in self.monsters), *brought} - {""}

    @property
    def effects(self) -> list[Effect]:
        return [term for _where, term in self.terms() if isinstance(term, Effect)]
