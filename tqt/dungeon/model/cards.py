"""The types of sheets, cards and tables. `content/` holds the bundled ones."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Struct

from tqt.dungeon.model import fields
from tqt.dungeon.model.effects import DamageType, Effects
from tqt.dungeon.model.fields import HIDDEN, about
from tqt.dungeon.model.figures import qualities
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.engine.dice import Die
from tqt.engine.words import gettext_noop as _

Rank = Literal["adventurer", "henchman", "antagonist", "elemental", "follower"]
MONSTERS: tuple[Rank, ...] = ("henchman", "antagonist")
Element = Literal["aer", "ignis", "terra", "aqua", "chaos"]
DraftElement = Literal["aer", "ignis", "terra", "aqua"]
DRAFT_ELEMENTS = {"aer": _("Aer"), "ignis": _("Ignis"), "terra": _("Terra"), "aqua": _("Aqua")}
Deck = Literal["common", "primordial", "blood", "equilibrium"]
Temperament = Literal["brute", "pack_hunter", "skirmisher", "coward", "guardian", "mage_hunter"]
Target = Literal["self", "friend", "enemy", "figure", "square", "free_square"]
Slot = Literal["weapon", "shield", "armor", "helmet", "trinket", "pack"]
Level = Literal["vulnerability", "resistance", "immunity", "absorption"]
Affinities = tuple[tuple[DamageType, Level], ...]
"""How a figure takes each element, if that house rule is on (P5)."""

SKULL, KITE, OVAL, CROWN, FUMBLE = "skull", "kite", "oval", "crown", "fumble"

_TEMPERAMENTS = {
    "brute": _("Brute: goes for the nearest"),
    "coward": _("Coward: backs off if hurt or alone"),
    "guardian": _("Guardian: waits at its post"),
    "mage_hunter": _("Mage hunter: goes for casters"),
    "pack_hunter": _("Pack hunter: gangs up on the weak"),
    "skirmisher": _("Skirmisher: keeps its distance"),
}
_TARGETS = {
    "enemy": _("An enemy"),
    "figure": _("Any figure"),
    "free_square": _("A free square"),
    "friend": _("A friend"),
    "self": _("Whoever plays it"),
    "square": _("A square"),
}

# The fields that several kinds of card share. Sheet has a field called `about`, which hides
# the function of that name in its body.
CardText = Annotated[
    str,
    about(
        _("Text on the card"),
        hint=_("For people to read. The values and effects are what tqt plays."),
        long=True,
    ),
]
_Range = Annotated[
    int | None, about(_("Range"), hint=_("Empty for as far as can be seen."), limits=(1, 99))
]
_Element = Annotated[Element, about(_("Element"), names={"chaos": _("Chaos")})]
_Affinities = Annotated[Affinities, about(_("Elements (house rule)"))]
_HarmTags = Annotated[tuple[str, ...], about(_("Counts as"), refers="harm_tag")]
_Switch = Annotated[str, about(_("Only with the rule"), refers="switch")]
_InDeck = Annotated[int, about(_("Copies in the deck"), limits=(0, 1))]


class _Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, about(_("Name"))]


class Card(_Card, frozen=True, kw_only=True):
    """One that an account can change in its compendium."""

    portrait: Annotated[str, HIDDEN] = ""
    """The name of a picture."""
    art: Annotated[str, HIDDEN] = ""
    """For an account's own sheet or prop: the bundled one whose drawing it has."""
    edited: Annotated[bool, HIDDEN] = False
    """It is no longer a stand-in."""
    retired: Annotated[bool, HIDDEN] = False
    """No list, menu, deck or market has it. Whatever names it still plays with it."""


OWN_KEY = re.compile("own_[a-z0-9_]{1,36}")


class Packed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An account's card in a file. A bundled one takes the fields that it lacks from tqt's."""

    section: str
    key: str
    version: int
    fields: dict[str, Any]
    portrait: bytes = b""


class Sheet(Card, frozen=True, kw_only=True):
    rank: Annotated[Rank, fields.about(_("Rank"))]
    about: Annotated[str, fields.about(_("Description"), long=True)] = ""
    attack: Annotated[
        int, fields.about(_("Attack dice"), hint=_("Without weapons."), limits=(0, 12))
    ]
    defense: Annotated[
        int, fields.about(_("Defense dice"), hint=_("Without armor."), limits=(0, 12))
    ]
    move_dice: Annotated[
        int,
        fields.about(_("Movement dice"), hint=_("0 always moves the longest move."), limits=(0, 4)),
    ] = 0
    """0 for a figure that always moves `max_move` squares (6.6)."""
    max_move: Annotated[int, fields.about(_("Longest move"), limits=(0, 24))]
    lp: Annotated[int, fields.about(_("Life points"), limits=(1, 30))]
    mp: Annotated[
        int | None,
        fields.about(_("Mind points"), hint=_("Empty for the mindless."), limits=(1, 30)),
    ] = None
    """None for the mindless, which cannot lose any."""
    shot_defense: Annotated[int, fields.about(_("Dice against shots"), limits=(0, 12))] = 0
    """A monster's own dice against shots. An adventurer has only its equipment's (9.6)."""
    magic: Annotated[int, fields.about(_("Magic level"), limits=(0, 6))] = 0
    """An adventurer's rounds in the draft (3.6), or a monster's Chaos cards (13.6)."""
    tags: Annotated[tuple[str, ...], fields.about(_("Counts as"), refers="figure_tag")] = ()
    affinities: _Affinities = ()
    abilities: Annotated[tuple[str, ...], fields.about(_("Abilities"), refers="ability")] = ()
    items: Annotated[tuple[str, ...], fields.about(_("Equipment"), refers="item")] = ()
    price: Annotated[int, fields.about(_("Price in gold"), limits=(0, 9999))] = 0
    """What a follower is hired for."""
    temperament: Annotated[
        Temperament,
        fields.about(
            _("Temperament"), hint=_("How the app plays it for the Warlock."), names=_TEMPERAMENTS
        ),
    ] = "brute"
    """How the app plays it for the Warlock."""
    side: Annotated[qualities.Allegiance, HIDDEN] = "enemy"
    """For a monster's rank: whose side it is on, unless the adventure says otherwise."""


class Power(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What playing a card does, and to whom. Anything but `self` needs line of sight."""

    effects: Annotated[Effects, about(_("Effects"), place="power")]
    target: Annotated[Target, about(_("Aimed at"), names=_TARGETS)] = "self"
    """`friend` and `figure` include the player (11.6)."""
    range: _Range = None
    area: Annotated[
        int | None, about(_("Radius of the area"), hint=_("Empty for one figure."), limits=(0, 12))
    ] = None
    """A radius round the target. The effects then reach all of `affects` with no wall between."""
    affects: Annotated[
        Literal["all", "enemies", "friends"],
        about(_("In the area, it reaches"), names={"all": _("Everybody")}),
    ] = "all"
    only: Annotated[str, about(_("Works only on"), refers="figure_tag")] = ""
    """A tag that a figure must have to be affected."""
    tags: _HarmTags = ()
    """What a figure may be immune to, such as `fear`. A spell's element counts as one."""

    @property
    def summons(self) -> bool:
        return any(effect.impact().elemental for effect in self.effects)


class Trait(Card, frozen=True, kw_only=True):
    """What an ability, an item or a condition does for its bearer. The numbers are added."""

    text: CardText = ""
    attack: Annotated[int, about(_("Attack dice"), limits=(-12, 12))] = 0
    defense: Annotated[int, about(_("Defense dice"), limits=(-12, 12))] = 0
    shot: Annotated[int, about(_("Shot dice"), limits=(-12, 12))] = 0
    shot_defense: Annotated[int, about(_("Dice against shots"), limits=(-12, 12))] = 0
    against: Annotated[str, about(_("Dice count only against"), refers="figure_tag")] = ""
    """If set, `attack` and `shot` count only against figures with this tag."""
    move: Annotated[int, about(_("Extra squares"), limits=(-12, 12))] = 0
    """Squares, on the longest move and on a rolled sum."""
    ap: Annotated[int, about(_("Action points"), limits=(-3, 3))] = 0
    search: Annotated[int, about(_("Search radius"), limits=(-6, 6))] = 0
    """Squares of search radius."""
    deactivate: Annotated[int, about(_("Dice to deactivate traps"), limits=(0, 6))] = 0
    jump: Annotated[int, about(_("Points saved on a jump"), limits=(0, 6))] = 0
    """Points saved on a jump."""
    discount: Annotated[int, about(_("MP saved on a spell"), limits=(0, 6))] = 0
    """MP saved on each spell."""
    immune: qualities.Immune = ()
    affinities: _Affinities = ()
    tags: _HarmTags = ()
    """An element on a weapon, an ability or a helpful condition goes into attacks (P5)."""
    bans: qualities.Bans = ()
    move_dice: qualities.MoveDice = 0
    blows: qualities.Blows = 0
    passes: qualities.Passes = ()
    shuns: qualities.Shuns = ()
    firm: qualities.Firm = False
    dormant: qualities.Dormant = False
    untouchable: qualities.Untouchable = False
    invulnerable: qualities.Invulnerable = False
    harmed_by: qualities.HarmedBy = ()
    harmed_by_tags: qualities.HarmedByTags = ()
    on_hit: Annotated[Effects, about(_("To a figure that the bearer wounds"), place="on_hit")] = ()
    """Happen to a figure that the bearer wounds. A weapon's need a blow with that weapon."""
    each_turn: Annotated[Effects, about(_("To the bearer, each turn"), place="each_turn")] = ()
    """Happen to the bearer as its turn begins."""
    use: Annotated[Power | None, about(_("Can be used as an action"))] = None
    """Played with a multi-purpose action (12.5)."""
    uses: Annotated[
        int, about(_("Uses in an adventure"), hint=_("0 for any number."), limits=(0, 20))
    ] = 0
    """In one adventure, or 0 for any number. A potion is gone after one."""
    rules: Annotated[tuple[CardRule, ...], about(_("Special rules"))] = ()
    """A weapon's, if they are about a blow of its bearer's, need a blow with that weapon."""


class Ability(Trait, frozen=True, kw_only=True):
    wears: Annotated[tuple[str, ...], about(_("Armor and shields must be"), refers="item_tag")] = ()
    """If set, armor and shields do nothing unless they have one of these tags."""


class Formula(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Words to be chanted off a scroll or an item (H11.12)."""

    element: _Element
    mp: Annotated[int, about(_("MP that the reader needs"), limits=(1, 30))]
    """What the reader must have. None is spent."""
    hits: Annotated[int, about(_("Hits needed"), limits=(1, 6))]
    power: Annotated[Power, about(_("When it is played"))]


class Book(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Spells of one deck, bound as scrolls (P7.3)."""

    element: Element
    deck: Deck = "common"
    pages: tuple[str, ...] = ()
    """Those that are left, once it has been opened. See `Items`."""
    is_used: bool = False

    def spells(self, spells: Mapping[str, "Spell"]) -> list[str]:
        """Without those that a switch adds, so that a book is the same under any rules."""
        wanted = self.element, self.deck, ""
        return [id for id, s in spells.items() if s.bound_in == wanted]

    def size(self, spells: Mapping[str, "Spell"]) -> int:
        count = len(self.spells(spells))
        return count if count <= 6 else 4 if count <= 8 else 3


class Item(Trait, frozen=True, kw_only=True):
    """Only the best of each slot counts, except for trinkets and the pack."""

    tags: Annotated[tuple[str, ...], about(_("Counts as"), refers="item_tag")] = ()
    slot: Annotated[Slot, about(_("Held as"), names={"pack": _("In the pack")})]
    deck: Annotated[
        Literal["equipment", "potion", "artifact", "monster", "scroll"], about(_("Deck"))
    ] = "equipment"
    range: _Range = None
    """For a weapon with `shot`, which is then its whole pool (9.2)."""
    price: Annotated[
        int, about(_("Price in gold"), hint=_("0 keeps it out of the market."), limits=(0, 9999))
    ] = 0
    switch: _Switch = ""
    """If set, the market and the decks have it only while that rule is on."""
    formula: Annotated[Formula | None, about(_("Can be read as a scroll"))] = None
    """Reading it burns an item of the pack, and leaves any other whole."""
    book: Annotated[Book | None, HIDDEN] = None

    @property
    def icon(self) -> str:
        if self.slot == "weapon":
            return "shoot" if self.shot else "attack"
        if self.book or self.deck == "potion":
            return "book" if self.book else "flask"
        if self.slot == "pack":
            return "gem" if "shiny" in self.tags else "scroll" if self.formula else "chest"
        return {"shield": "defence", "trinket": "ring"}.get(self.slot, self.slot)


class Condition(Trait, frozen=True, kw_only=True):
    icon: Annotated[str, about(_("Badge"), refers="icon")]
    harmful: Annotated[bool, about(_("Harmful, so a cure ends it"))] = False


class Spell(Card, frozen=True, kw_only=True):
    element: _Element
    cost: Annotated[int, about(_("Cost in MP"), limits=(0, 20))]
    text: CardText
    power: Annotated[Power, about(_("When it is played"))]
    rounds: Annotated[
        int, about(_("Lasts for rounds"), hint=_("0 is instant."), limits=(0, 20))
    ] = 0
    """Until that many of the caster's turns have begun. 0 is instant; a summons has its own end."""
    deck: Annotated[Deck, about(_("Deck"))] = "common"
    """Only an optional rule deals from any other."""
    lp: Annotated[int, about(_("Cost in LP"), limits=(0, 20))] = 0
    """A cost in LP, on top of `cost`."""
    switch: _Switch = ""
    """If set, it is in its deck only while that rule is on."""
    copies: _InDeck = 1
    """0 leaves it out of its deck."""
    binding: Annotated[tuple[str, ...], HIDDEN] = ()
    """Its place before an account moved it, which it keeps in spell books that people own."""
    reaction: Annotated[bool, about(_("Can be cast in another's turn (P2.4)"))] = False
    """It may also be cast in another's turn (P2.4)."""

    @property
    def bound_in(self) -> tuple[str, ...]:
        return self.binding or (self.element, self.deck, self.switch)

    @property
    def single_use(self) -> bool:
        return self.deck in ("primordial", "equilibrium")


class TreasureCard(Card, frozen=True):
    text: CardText
    effects: Annotated[Effects, about(_("Effects"), place="treasure_card")]
    switch: _Switch = ""
    """If set, it is in the deck only while that rule is on."""
    tags: Annotated[tuple[str, ...], about(_("Counts as"), refers="treasure_tag")] = ()
    copies: Annotated[
        int, about(_("Copies in the deck"), hint=_("0 leaves it out."), limits=(0, 12))
    ] = 1

    @property
    def dealt(self) -> int:
        """Its copies in the deck, until a special rule changes that."""
        return 0 if self.retired else self.copies


class FateCard(Card, frozen=True, kw_only=True):
    """A Heroic card (S32.6) or an Ill-Fated one (H29). It has a face or a power."""

    deck: Annotated[
        Literal["heroic", "ill_fated"], about(_("Deck"), names={"ill_fated": _("Ill-Fated")})
    ]
    text: CardText
    face: Annotated[str, about(_("Adds to a roll"), refers="face")] = ""
    """Added to one of its holder's rolls, even after the dice are down."""
    power: Annotated[Power | None, about(_("Has effects when it is played"))] = None
    copies: _InDeck = 1
    """0 leaves it out of its deck."""


class HeroicDie(_Card, frozen=True):
    die: Die


class PropKind(Card, frozen=True):
    """A row of the prop table (15.12)."""

    passable: Annotated[bool, about(_("Can be walked on"))] = False
    jumpable: Annotated[bool, about(_("Can be jumped over"))] = False
    blocks_sight: Annotated[bool, about(_("Blocks sight"))] = False
    cover: Annotated[int, about(_("Cover"), limits=(0, 6))] = 0
    chasm: Annotated[bool, about(_("Is a chasm"))] = False
    mounted: Annotated[bool, about(_("Fixed to a wall"))] = False
    """Fixed to a wall: its square is free, but the side that it backs on to is closed (15.11)."""
    solid: Annotated[bool, about(_("Fills the passage to the roof"))] = False
    """Fills the passage to the roof, so that it also hides what lies behind it from 14.2."""


_C = TypeVar("_C", bound=Card)


def unretired(cards: Mapping[str, _C]) -> dict[str, _C]:
    """Those that may be listed, offered or dealt."""
    return {id: card for id, card in cards.items() if not card.retired}


def scripts_on(card: Card) -> Iterator[tuple[str, Struct]]:
    """The card and each part of it that may hold terms, with its place, such as `rules[0]`."""
    formula = card.formula if isinstance(card, Item) else None
    powers = {name: getattr(card, name, None) for name in ("power", "use")}
    powers["formula.power"] = formula and formula.power
    yield "", card
    yield from ((where, power) for where, power in powers.items() if power)
    yield from ((f"rules[{n}]", each) for n, each in enumerate(getattr(card, "rules", ())))


def printed(item: str) -> str:
    """An item's id without any pages."""
    return item.partition("~")[0]


def bound(book: str, pages: Iterable[str]) -> str:
    return "~".join((printed(book), *sorted(pages)))
