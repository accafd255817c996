"""The base of the effects that cards, traps, fumble rows and triggers are written in.

An effect happens to its target: whoever a card is aimed at, fumbled, or a trigger falls on.
Its source is whoever played the card. The effects themselves are in `rules/effects/`, or with the
optional rule that they belong to. docs/recipes.md shows how to add one.
"""

from collections.abc import Iterable, Iterator
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    ForwardRef,
    Literal,
    NamedTuple,
)

from msgspec import Meta

from tqt.dungeon.model.fields import About, about, suits_cards
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.registry import LAST, Registry
from tqt.dungeon.model.terms import Term, any_of, tag_for, within
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

if TYPE_CHECKING:
    from tqt.dungeon.model.cards import Power, Spell
    from tqt.dungeon.model.selectors import Where

ActionKind = Literal["movement", "search", "attack", "projectile", "magic", "special", "repair"]
DamageType = Literal["fire", "ice", "lightning", "toxin"]
DefenseKind = Literal["none", "melee", "shot"]
Amount = Annotated[int, Meta(ge=1, le=99)]
Everyone = Annotated[
    bool, about(_("For every adventurer"), in_play=False, on_cards=About(_("For the whole party")))
]

Place = Literal["adventure", "power", "treasure_card", "on_hit", "each_turn", "fumble", "card_rule"]
"""Where a list of effects is written: in an adventure's trigger, trap or treasure; on a card that
is played; on a treasure card; or on a trait, for a wound or for the start of each turn; or
in a row of a fumble table. A card's rule, and any list inside another effect on a card, is a
`card_rule`."""
ANYWHERE: tuple[Place, ...] = ("adventure", "power", "treasure_card", "on_hit", "each_turn")
NOT_REPEATED: tuple[Place, ...] = ("adventure", "power", "treasure_card")
"""For what must not happen by itself without end, such as breeding monsters or filling a pack."""
IN_RULES: tuple[Place, ...] = ("adventure",)
"""For the parts of the language of special rules. `may_hold` lets cards have most of them."""


class Impact(NamedTuple):
    """What an effect does, as far as bots, odds and checks need to know without playing it."""

    lp: int = 0
    """What the target gains, or loses if it is less than 0. `mp` and `ap` work the same way."""
    mp: int = 0
    ap: int = 0
    dice: int = 0
    """Combat dice against the target."""
    defense: DefenseKind = "none"
    condition: str = ""
    turns: int = 0
    """How long the condition lasts."""
    cures: bool = False
    spells_lost: int = 0
    item: str = ""
    object: str = ""
    """One of the adventure's objects appears."""
    moves: bool = False
    """The target may end up on another square."""
    sends: "Where | None" = None
    """Where the target is teleported to."""
    on_source: tuple["Effect", ...] = ()
    elemental: str = ""
    """The kind that appears. `monster` works the same way."""
    monster: str = ""
    group: str = ""
    """The group that the monster joins."""
    opens: Edge | None = None
    opens_in: "Where | Literal['all'] | None" = None
    reveals_in: "Where | Literal['all'] | None" = None
    reveals: Square | None = None
    achieves: str = ""
    ends: bool = False
    """It ends the adventure."""
    harm: float = 0
    """For the Warlock's bot: roughly what the rest of it costs the target, in LP."""
    disables: bool = False
    """For the party's bots: it costs an enemy part of its next attack."""
    hampers: bool = False
    """For the party's bots: it is bad for a friend, in a way that no field above tells."""


class Effect(Term, frozen=True, tag_field="do", tag=tag_for):
    """Each subclass is an effect, which a file calls as `tag_for` says.

    Its fields are annotated with `about`, from which its forms and its checks are derived.
    """

    card_label: ClassVar[str] = ""
    """Its name in the compendium, if that is another."""
    order: ClassVar[tuple[int, int]] = LAST, LAST
    """Its place in the editor's menu, and in the compendium's."""
    places: ClassVar[tuple[Place, ...]] = ANYWHERE
    requires: ClassVar[str] = ""
    """The id of the optional rule without which it does nothing."""
    needs_target: ClassVar[bool] = True
    """It does nothing unless it has a target that is still on the board."""
    takes_target: ClassVar[bool] = False
    """It can do without a target, and yet the EW who applies it by hand names one."""
    needs_map: ClassVar[bool] = False
    """A table with no map does not offer it. A field for a square or a door says so already."""
    by_hand: ClassVar[bool] = True
    """The EW's drawer offers it. That form has no controls for other terms than effects."""
    for_adventurers: ClassVar[bool] = False
    """It is wasted on any other figure."""
    once: ClassVar[bool] = False
    """A card does it once, before its other effects, and not to each figure that it reaches."""
    bloodless: ClassVar[bool] = False
    """It never costs LP, so a spell's odds can be shown without regard to it."""
    works_outside: ClassVar[bool] = False
    """It still happens when its chest is opened after the adventure (H12.8)."""
    strength: ClassVar[str] = ""
    """The field that grows when a spell is made stronger."""

    def __init_subclass__(cls) -> None:
        EFFECTS.add(tag_for(cls.__name__), cls)

    async def carry_out(self, referee: Any, on: Any) -> None:
        """Its procedure. It takes a `Referee` and an `EffectContext`, which are above the model."""
        raise NotImplementedError

    def obstacle(self, scene: Any, on: Any) -> Message | None:
        """Why it can do nothing just now. The log gives this reason for a fumble that fails."""
        return None

    def why_useless(self, scene: Any, on: Any) -> Message | None:
        """Why the EW, applying it by hand, would achieve nothing. A card may still be wasted."""
        return self.obstacle(scene, on)

    def impact(self) -> Impact:
        return Impact()

    def card_faults(self, power: "Power", spell: "Spell | None") -> Iterable[str]:
        """Why it cannot be on a card that is played like this."""
        return ()

    @property
    def is_personal(self) -> bool:
        """Whether it happens to its target, and so to nobody when there is none."""
        return self.needs_target

    @property
    def is_empty(self) -> bool:
        """Whether its fields leave it nothing to do."""
        return False

    @property
    def switch(self) -> str:
        """The switch that an adventure must have on for it to work."""
        return self.requires


EFFECTS = Registry[type[Effect]]("effect")


def in_menu(kinds: Iterable[type[Effect]], *, on_cards: bool) -> list[type[Effect]]:
    return sorted(kinds, key=lambda kind: (kind.order[on_cards], kind.__name__))


def may_hold(place: Place, kind: type[Effect]) -> bool:
    """Cards take whatever names nothing of an adventure, though a played one has no moment."""
    if place == "card_rule":
        return "adventure" in kind.places and suits_cards(kind)
    if place == "fumble":
        # Like a treasure card it has no source, and like a wound it may come again and again.
        return "on_hit" in kind.places and "treasure_card" in kind.places
    if place in ("power", "treasure_card") and kind.places == IN_RULES:
        return suits_cards(kind) and not kind.moments
    return place in kind.places


def effects_for(place: Place) -> list[type[Effect]]:
    """Those that may be written there, in the order of the menu."""
    allowed = (kind for kind in EFFECTS.all().values() if may_hold(place, kind))
    return in_menu(allowed, on_cards=place != "adventure")


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each effect, and after it those that it holds."""
    for effect in effects:
        yield effect
        yield from (inner for _where, inner in within(effect) if isinstance(inner, Effect))


def _any_effect() -> object:
    return any_of(in_menu(EFFECTS.all().values(), on_cards=True))


if TYPE_CHECKING:
    Effects = tuple[Effect, ...]
else:
    # The type of a struct's list of effects. msgspec evaluates it on first decoding that struct.
    Effects = tuple[ForwardRef("_any_effect()", module=__name__), ...]
