"""What forms, checks and printed text need to know of a field, kept beside its type.

    item: Annotated[str, about(_("Item"), refers="item")]

Words are English, marked with `gettext_noop`, and translated when they are shown. Limits that
bind a file are msgspec's own, as in `Annotated[int, Meta(ge=1, le=99), about(...)]`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, get_type_hints

from msgspec import Meta

if TYPE_CHECKING:
    from tqt.dungeon.model.effects import Place

Reference = Literal[
    "", "monster", "elemental", "item", "condition", "prop", "ability",
    "ending",
    "rule",
    "object", "shop",
    "handout", "sound",
    "terrain", "level",
    "standing", "spell", "weakness", "disguise", "treasure_card",
    "slot", "switch", "square", "door", "objective", "group", "tier", "trigger", "icon", "face",
    "figure_tag", "item_tag", "treasure_tag", "harm_tag", "immunity",
    "figure", "area", "variable",
]  # fmt: skip

SECTIONS: dict[Reference, str] = {
    "monster": "sheets",
    "elemental": "sheets",
    "figure": "sheets",
    "item": "items",
    "condition": "conditions",
    "prop": "props",
    "ability": "abilities",
    "spell": "spells",
    "treasure_card": "treasure",
}
"""The references that name a card, and the section of `Content` that holds it."""

TAGS: tuple[Reference, ...] = (
    "figure_tag", "item_tag", "treasure_tag", "harm_tag", "immunity", "weakness",
)  # fmt: skip
"""The references that name a tag, which may be one that an account has made up."""

OWN_LISTS: dict[Reference, str] = {
    "terrain": "terrains",
    "level": "levels",
    "ending": "endings",
    "standing": "standing",
    "disguise": "disguises",
    "area": "areas",
    "object": "objects",
    "shop": "shops",
    "variable": "variables",
    "handout": "handouts",
    "sound": "sounds",
}
"""The references to something `Named` in the adventure, and the field that lists them."""

OF_AN_ADVENTURE: frozenset[Reference] = frozenset(
    {"square", "door", "objective", "group", "rule", *OWN_LISTS} - {"variable"}
)
"""What a card cannot name, since it is played in any adventure. It may keep its own variables."""


@dataclass(frozen=True)
class About:
    label: str
    hint: str = ""
    refers: Reference = ""
    """What its value names, or each of its values if it is a tuple."""
    limits: tuple[int, int] | None = None
    """The least and the most that a form accepts, for a number whose type has no limits."""
    initial: object = None
    """What a new form starts with, for a field that has no default."""
    unset: str = ""
    """What it means to leave it empty."""
    long: bool = False
    """It is prose, which may have several lines."""
    names: Mapping[Any, str | tuple[str, str]] = field(default_factory=dict)
    """What its values are called. If it names them all, this is also the order of the menu."""
    switch: str = ""
    """The optional rule without which filling it in makes no difference."""
    place: "Place | Literal['same'] | None" = None
    """For a list of effects: where they happen, which decides the effects that it may hold. With
    "same", they happen wherever the effect that holds them does."""
    pure: bool = False
    """Its terms are worked out where nobody can be asked, so they may hold no roll or choice."""
    secret: bool = False
    """A card's words, which every player can read, leave it out."""
    joined: str = ""
    """For a list of predicates: the words that join two of them, if not "and"."""
    says: Literal["each", "any"] = "each"
    """For a `Who`: the word that stands before all of them."""
    hidden: bool = False
    """No form shows it, and it keeps the value that it has."""
    in_play: bool = True
    """The EW's form at a table shows it. There, the EW ticks the figures that an effect reaches."""
    on_cards: "About | None" = None
    """The label, hint and names that the compendium shows, where they differ from the editor's."""


def about(label: str, **details: Any) -> Meta:
    """The annotation of a field. `About` lists the details."""
    return Meta(extra={"about": About(label, **details)})


HIDDEN = about("", hidden=True)


@cache
def described(struct: type) -> dict[str, About]:
    """The fields of a struct that are annotated with `about`, by name."""
    return {
        name: meta.extra["about"]
        for name, hint in get_type_hints(struct, include_extras=True).items()
        for meta in getattr(hint, "__metadata__", ())
        if isinstance(meta, Meta) and meta.extra
    }


def suits_cards(kind: type) -> bool:
    """Whether a card may hold that kind of effect, predicate or quantity."""
    return all(each.refers not in OF_AN_ADVENTURE for each in described(kind).values())


def references(struct: object) -> Iterator[tuple[str, Reference, Any]]:
    """Each thing that it names: the field, the kind of thing, and the value."""
    kind: type = type(struct)
    for name, details in described(kind).items():
        value = getattr(struct, name)
        if details.refers and value is not None:
            is_list = isinstance(value, tuple) and not (value and isinstance(value[0], int))
            yield from ((name, details.refers, each) for each in (value if is_list else [value]))
