"""The fields on each kind of card, derived from its type. Forms show them and checks apply them."""

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

import msgspec
from django.utils.translation import gettext
from msgspec import inspect

from adventures.fields import card_words
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import CROWN, KITE, MONSTERS, OVAL, SKULL, Content, Item, Level, Power
from tqt.dungeon.model.effects import DamageType, Place, effects_for, in_menu
from tqt.dungeon.rules.switches import SWITCHES

Shape = Literal[
    "line", "prose", "number", "tick", "choice", "ticks", "list", "affinities", "part", "effects"
]

ELEMENTS = get_args(DamageType)
MOST_ENTRIES = 12
USUAL_MONSTER = "goblin"
LONGEST = {"line": 40, "prose": 600}

_UNASKED = ("portrait", "art", "edited", "binding", "book")
_RANGES = {
    "Sheet.attack": (0, 12),
    "Sheet.defense": (0, 12),
    "Sheet.shot_defense": (0, 12),
    "Sheet.lp": (1, 30),
    "Sheet.mp": (1, 30),
    "Formula.mp": (1, 30),
    "TreasureCard.copies": (0, 12),
    "move_dice": (0, 4),
    "max_move": (0, 24),
    "magic": (0, 6),
    "price": (0, 9999),
    "range": (1, 99),
    "area": (0, 12),
    "ap": (-3, 3),
    "hits": (1, 6),
    "copies": (0, 1),
    "cover": (0, 6),
    **dict.fromkeys(("cost", "lp", "rounds", "uses"), (0, 20)),
    **dict.fromkeys(("deactivate", "jump", "discount"), (0, 6)),
    "search": (-6, 6),
    **dict.fromkeys(("attack", "defense", "shot", "shot_defense", "move"), (-12, 12)),
}
_PLACES: dict[str, Place] = {
    "Power.effects": "power",
    "on_hit": "on_hit",
    "each_turn": "each_turn",
    "TreasureCard.effects": "treasure_card",
}


@dataclass(frozen=True)
class Field:
    name: str
    shape: Shape
    label: str
    hint: str
    default: Any
    optional: bool
    low: int = 0
    high: int = 0
    choices: dict[str, str] = dataclasses.field(default_factory=dict)
    parts: dict[str, type] = dataclasses.field(default_factory=dict)
    """The type of a part, under "", or of each effect that it allows."""
    section: str = ""
    """Of the cards that it chooses from."""

    @property
    def is_simple(self) -> bool:
        return self.shape in ("line", "prose", "number", "choice")


class CardFields:
    """For one account's cards, in the reader's language."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._known: dict[type, list[Field]] = {}

    def of(self, struct: type) -> list[Field]:
        if struct not in self._known:
            asked = (each for each in _fields(struct) if each.name not in _UNASKED)
            self._known[struct] = [self._field(struct, each) for each in asked]
        return self._known[struct]

    def _field(self, struct: type, info: inspect.Field) -> Field:
        name, kind, full = info.name, info.type, f"{struct.__name__}.{info.name}"
        if isinstance(kind, inspect.Metadata):
            kind = kind.type
        optional = isinstance(kind, inspect.UnionType) and kind.includes_none
        if optional and isinstance(kind, inspect.UnionType):
            kind = kind.types[0]
        default = None if info.default is msgspec.NODEFAULT else info.default
        label, hint = card_words.field(struct, name), card_words.hint(struct, name)
        field = Field(name, "tick", label, hint, default, optional)
        match kind:
            case inspect.BoolType():
                return field
            case inspect.IntType(ge=int(low), le=int(high)):
                return replace(field, shape="number", low=low, high=high, default=default or low)
            case inspect.IntType():
                low, high = _RANGES.get(full) or _RANGES[name]
                default = default if optional or default is not None else low
                return replace(field, shape="number", low=low, high=high, default=default)
            case inspect.StructType(cls=part):
                return replace(field, shape="part", parts={"": part})
            case inspect.VarTupleType(item_type=inspect.TupleType()):
                return replace(field, shape="affinities", choices=_named(get_args(Level)))
            case inspect.VarTupleType(item_type=inspect.UnionType(types=types)):
                place = _PLACES.get(full) or _PLACES.get(name)
                every = (t.cls for t in types if isinstance(t, inspect.StructType))
                kinds = effects_for(place) if place else in_menu(every, on_cards=True)
                parts: dict[str, type] = {each.__name__.lower(): each for each in kinds}
                choices = {k.__name__.lower(): gettext(k.card_label or k.label) for k in kinds}
                return replace(field, shape="effects", parts=parts, choices=choices)
            case inspect.VarTupleType(item_type=each):
                section, choices = self._choices(full, each)
                shape: Shape = "list" if section else "ticks"
                return replace(field, shape=shape, choices=choices, section=section)
        if name in ("name", "text", "about"):
            return replace(field, shape="line" if name == "name" else "prose", default="")
        section, choices = self._choices(full, kind)
        choices = ({"": "—"} if default == "" else {}) | choices
        if default is None:
            default = USUAL_MONSTER if full == "Raise.kind" else next(iter(choices), "")
        return replace(field, shape="choice", choices=choices, section=section, default=default)

    def _choices(self, full: str, kind: inspect.Type) -> tuple[str, dict[str, str]]:
        name, content = full.partition(".")[2], self.content
        if isinstance(kind, inspect.LiteralType):
            return "", _named(map(str, kind.values))
        if name == "switch":
            return "", _sorted({id: gettext(rule.name) for id, rule in SWITCHES.items()})
        if name == "kind":
            ranks = ("elemental",) if full == "Summon.kind" else MONSTERS
            sheets = content.sheets.items()
            return "sheets", _sorted({id: gettext(s.name) for id, s in sheets if s.rank in ranks})
        sections = {"item": "items", "condition": "conditions", "prop": "props"}
        if (section := sections.get(name, name)) in ("abilities", *sections.values()):
            cards = getattr(content, section).items()
            return section, _sorted({id: gettext(card.name) for id, card in cards})
        return "", _sorted(_named(_vocabulary().get(full) or _vocabulary()[name]))


@cache
def _fields(struct: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info.fields


def _powers(content: Content) -> Iterator[Power]:
    yield from (spell.power for spell in content.spells.values())
    yield from (card.power for card in content.fates.values() if card.power)
    yield from (item.formula.power for item in content.items.values() if item.formula)
    yield from (c.use for c in (*content.items.values(), *content.abilities.values()) if c.use)


@cache
def _vocabulary() -> dict[str, set[str]]:
    """The tags that mean something to a rule or to a bundled card."""
    content = bundled()

    def tags(cards: Iterable[Any], name: str = "tags") -> set[str]:
        return {tag for card in cards for tag in getattr(card, name)}

    traits = [*content.abilities.values(), *content.items.values(), *content.conditions.values()]
    harms = tags(_powers(content)) | tags(content.conditions.values()) | {*ELEMENTS}
    gear = tags(content.items.values()) | {*ELEMENTS}
    return {
        **dict.fromkeys(("Sheet.tags", "against", "only"), tags(content.sheets.values())),
        **dict.fromkeys(("Item.tags", "wears"), gear),
        "TreasureCard.tags": tags(content.treasure.values()),
        "tags": harms | tags(content.abilities.values()),
        "immune": harms | tags(traits, "immune"),
        "icon": {condition.icon for condition in content.conditions.values()},
        "face": {SKULL, KITE, OVAL, CROWN},
        "slots": set(get_args(Item.__annotations__["slot"])),
    }


def _named(values: Iterable[str]) -> dict[str, str]:
    return {each: card_words.value(each) for each in values}


def _sorted(choices: dict[str, str]) -> dict[str, str]:
    return dict(sorted(choices.items(), key=lambda pair: pair[1].casefold()))
