"""Describes a struct's fields, from their types and their `about` annotations.

The editor's forms, the compendium's forms and the checks on cards are all built from this.
"""

import dataclasses
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, get_args

import msgspec
from django.utils.translation import gettext
from msgspec import inspect

from adventures.fields import choices, tags
from adventures.fields.choices import Choices
from tqt.dungeon.checking.texts import MAX_TEXT
from tqt.dungeon.model.cards import Level
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect, Place, effects_for, in_menu
from tqt.dungeon.model.fields import (
    OF_AN_ADVENTURE,
    SECTIONS,
    About,
    Reference,
    described,
    suits_cards,
)
from tqt.dungeon.model.figures.card_rules import CardRule, kinds_on_cards
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import MOST
from tqt.dungeon.model.triggers import TRIGGER_KINDS, kinds_with_field

Kind = Literal[
    "tick", "number", "line", "prose", "choice", "ticks", "list", "affinities",
    "square", "edge", "size", "part", "effects", "term", "hidden",
]  # fmt: skip
"""`ticks` is a set of choices. `list` is a list of cards, which may hold one twice. `effects`
is a list of effects or of predicates, and `term` is a whole number or a quantity. On a card,
`effects` is also a list of rules, told apart by their `when`, or of rows, which have no tag."""

ROW = "row"
"""Stands for the tag of a row."""

LONGEST_ON_CARDS = {"line": 40, "prose": 600}


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    kind: Kind
    label: str
    hint: str = ""
    unset: str = ""
    """What it means to leave it empty."""
    required: bool = False
    """Its struct has no default for it."""
    optional: bool = False
    """Its value may be None."""
    many: bool = False
    """Its value is a tuple, with any number of values of this kind."""
    initial: Any = None
    """Its default, or else what a new form starts with."""
    low: int | None = None
    high: int | None = None
    """For a text, they are its least and its greatest length."""
    strict: bool = False
    """The limits are the type's own, so not even a draft can exceed them."""
    choices: Choices = dataclasses.field(default_factory=dict)
    retired: frozenset[str] = frozenset()
    """Those of its choices that are valid, but that a menu has only while they are chosen."""
    refers: Reference = ""
    parts: dict[str, type] = dataclasses.field(default_factory=dict)
    """The struct of a part, under "", or of each effect that it may hold, under its tag."""
    tag_field: str = ""
    """The key that holds those tags."""
    pure: bool = False
    most: int | None = None
    """For a tuple, the most values that it can hold."""

    @property
    def may_be_empty(self) -> bool:
        return self.optional or (not self.required and self.initial == "")

    @property
    def takes_new_tags(self) -> bool:
        """Besides its choices, it takes any tag that `tags.spelled` makes of a typed name."""
        return self.refers in tags.SHARED

    def offered(self, chosen: Collection[Any] = ()) -> Choices:
        """What its menu has, while these values are chosen."""
        menu = {v: name for v, name in self.choices.items() if v in chosen or v not in self.retired}
        new = [v for v in chosen if v and v not in menu] if self.takes_new_tags else []
        return menu | choices.named(new)

    def tag_of(self, value: Any) -> str:
        """Of one of the parts that it holds. A plain number has none."""
        if not isinstance(value, dict):
            return ""
        return str(value.get(self.tag_field, "")) if self.tag_field else ROW

    @property
    def section(self) -> str:
        """The section of `Content` that its values name, if they name cards."""
        return SECTIONS.get(self.refers, "")


class Fields:
    """The fields of any struct, in the reader's language, with these cards to choose from."""

    def __init__(self, content: Content, *, on_cards: bool = True) -> None:
        """Without `on_cards`, the words and limits are those of an adventure."""
        self.content, self.on_cards = content, on_cards
        self._known: dict[type, list[Field]] = {}

    @cached_property
    def _made_up_tags(self) -> dict[Reference, set[str]]:
        return choices.made_up_tags(self.content)

    def of(self, struct: type) -> list[Field]:
        if struct not in self._known:
            self._known[struct] = [self._field(struct, each) for each in _inspected(struct)]
        return self._known[struct]

    def within(self, field: Field, tag: str) -> list[Field]:
        """The shown fields of one of its parts. A rule has only those that its moment reads."""
        if (struct := field.parts.get(tag)) is None:
            return []
        shown = [each for each in self.of(struct) if each.kind != "hidden"]
        if struct is not CardRule:
            return shown
        reads = (*TRIGGER_KINDS[tag].needs, *TRIGGER_KINDS[tag].takes)
        unread = {"when", *kinds_with_field()}.difference(reads)
        shown = [each for each in shown if each.name not in unread]
        return sorted(shown, key=lambda each: (each.name == "times", each.name == "then"))

    def walk(
        self, struct: type, values: dict[str, Any], prefix: str = ""
    ) -> Iterator[tuple[str, Field, Any]]:
        """Every shown field of a card, however deep, with its path and its value."""
        return self._walk([f for f in self.of(struct) if f.kind != "hidden"], values, prefix)

    def _walk(
        self, fields: list[Field], values: dict[str, Any], prefix: str
    ) -> Iterator[tuple[str, Field, Any]]:
        for field in fields:
            path, value = prefix + field.name, values.get(field.name, field.initial)
            yield path, field, value
            if field.kind == "part" and value is not None:
                yield from self._walk(self.within(field, ""), value, f"{path}.")
            if field.kind == "term":
                yield from self._walk(self.within(field, field.tag_of(value)), value, f"{path}.")
            for n, effect in enumerate(value if field.kind == "effects" else ()):
                inner = self.within(field, field.tag_of(effect))
                yield from self._walk(inner, effect, f"{path}.{n}.")

    def _field(self, struct: type, info: inspect.Field) -> Field:
        about = described(struct).get(info.name) or About(choices.plain(info.name))
        if self.on_cards and (words := about.on_cards):
            about = replace(about, label=words.label, hint=words.hint, names=words.names)
        field = Field(
            info.encode_name,
            "hidden",
            label=gettext(about.label),
            hint=about.hint and gettext(about.hint),
            unset=about.unset and gettext(about.unset),
            required=info.required,
            refers=about.refers,
            pure=about.pure,
        )
        if not (about.hidden or (self.on_cards and about.refers in OF_AN_ADVENTURE)):
            field = self._typed(field, info.type, about)
        if not info.required:
            default = None if info.default is msgspec.NODEFAULT else info.default
            return replace(field, initial=msgspec.to_builtins(default))
        is_unusable = about.initial is None or (field.retired and about.initial in field.retired)
        return field if is_unusable else replace(field, initial=about.initial)

    def _typed(self, field: Field, kind: inspect.Type, about: About) -> Field:
        """Fills in what the type tells. A type that has no control stays hidden."""
        match kind:
            case inspect.Metadata():
                return self._typed(field, kind.type, about)
            case inspect.UnionType(types=(member, inspect.NoneType())):
                return self._typed(replace(field, optional=True), member, about)
            case inspect.UnionType():
                return self._term(field, kind, about)
            case inspect.BoolType() if field.optional:
                return _choice(field, choices.named((True, False), about.names))
            case inspect.BoolType():
                return replace(field, kind="tick", initial=False)
            case inspect.IntType():
                low, high = about.limits or (kind.ge, kind.le)
                return replace(field, kind="number", low=low, high=high, initial=low)
            case inspect.StrType() if self.on_cards and about.refers == "variable":
                hint = gettext("Any name. Each figure has its own number, which starts at 0.")
                return replace(field, kind="line", high=MAX_NAME, hint=hint, initial="")
            case inspect.StrType() | inspect.LiteralType() if about.refers:
                made_up = self._made_up_tags.get(about.refers, ())
                field = replace(field, retired=choices.retired(about, self.content))
                return _choice(field, choices.referred_to(about, self.content, made_up))
            case inspect.LiteralType():
                return _choice(field, choices.named(kind.values, about.names))
            case inspect.StrType():
                text: Kind = "prose" if about.long else "line"
                most = kind.max_length or (LONGEST_ON_CARDS[text] if self.on_cards else MAX_TEXT)
                strict = bool(kind.max_length)
                sized = replace(field, low=kind.min_length, high=most, strict=strict)
                return replace(sized, kind=text, initial="")
            case inspect.TupleType(item_types=(inspect.IntType() as first, inspect.IntType())):
                return replace(field, kind="size" if first.ge else "square")
            case inspect.TupleType(item_types=(_, _, inspect.LiteralType())):
                return replace(field, kind="edge")
            case inspect.StructType():
                return replace(field, kind="part", parts={"": kind.cls})
            case inspect.VarTupleType():
                held = self._tuple(field, kind.item_type, about)
                return replace(held, initial=[], most=kind.max_length)
        return field

    def _tuple(self, field: Field, item: inspect.Type, about: About) -> Field:
        match item:
            case inspect.TupleType(item_types=(inspect.LiteralType(), inspect.LiteralType())):
                return replace(field, kind="affinities", choices=choices.named(get_args(Level)))
            case inspect.UnionType() if not _whole_number(item):
                return self._effects(field, item, about)
            case inspect.StructType(cls=struct) if struct is CardRule:
                names = {kind.when: gettext(kind.label) for kind in kinds_on_cards()}
                parts: dict[str, type] = dict.fromkeys(names, struct)
                return replace(field, kind="effects", parts=parts, choices=names, tag_field="when")
            case inspect.StructType(cls=struct) if self.on_cards:
                names = {ROW: gettext(getattr(struct, "label", "") or about.label)}
                return replace(field, kind="effects", parts={ROW: struct}, choices=names)
        one = self._typed(field, item, about)
        if one.kind == "choice":
            return replace(one, kind="list" if one.section else "ticks")
        return replace(one, many=True)

    def _term(self, field: Field, union: inspect.UnionType, about: About) -> Field:
        if not any(isinstance(each, inspect.StructType) for each in union.types):
            return field
        terms = replace(self._effects(field, union, about), optional=union.includes_none)
        if not (number := _whole_number(union)):
            return replace(terms, kind="term")
        own = (-MOST if number.ge is None else number.ge, MOST if number.le is None else number.le)
        low, high = about.limits or own
        return replace(terms, kind="term", low=low, high=high, initial=max(low, 1))

    def _effects(self, field: Field, union: inspect.UnionType, about: About) -> Field:
        members: list[Any] = [t.cls for t in union.types if isinstance(t, inspect.StructType)]
        menu: list[Any] = members
        if about.place:
            here: Place = "card_rule" if self.on_cards else "adventure"
            menu = effects_for(here if about.place == "same" else about.place)
        elif issubclass(members[0], Effect):
            menu = in_menu(members, on_cards=self.on_cards)
        elif self.on_cards:
            menu = list(filter(suits_cards, members))
        parts: dict[str, type] = {}
        names: Choices = {}
        for effect in menu:
            tag = str(effect.__struct_config__.tag)
            parts[tag] = effect
            names[tag] = gettext(
                (self.on_cards and getattr(effect, "card_label", "")) or effect.label
            )
        tag_field = members[0].__struct_config__.tag_field
        return replace(field, kind="effects", parts=parts, choices=names, tag_field=tag_field)


def _whole_number(union: inspect.UnionType) -> inspect.IntType | None:
    members = (each.type if isinstance(each, inspect.Metadata) else each for each in union.types)
    return next((each for each in members if isinstance(each, inspect.IntType)), None)


def _choice(field: Field, among: Choices) -> Field:
    first = next((value for value in among if value not in field.retired), "")
    return replace(field, kind="choice", choices=among, initial=first)


@cache
def _inspected(struct: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info.fields
