"""The editor's forms, worked out from the types of the adventure file.

A new effect or field gets its form from here with no more code. One of a type that has no
control is `kept`: the editor shows nothing for it, and saves it as it came.
"""

from collections.abc import Iterable
from typing import Any, get_args

import msgspec
from django.utils.translation import gettext as _
from msgspec import inspect

from adventures.content.fields import USUAL_MONSTER
from adventures.fields import adventure_words as words
from adventures.fields.adventure_words import plain, value_name
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import MAX_ROUND, MAX_SIDE, Adventure, Floor
from tqt.dungeon.model.cards import MONSTERS, Content
from tqt.dungeon.model.effects import Effect, effects_for
from tqt.dungeon.model.triggers import kinds_with_field, trigger_kinds
from tqt.dungeon.rules.switches import GROUPS
from tqt.dungeon.rules.training.skills import TIERS

Shape = dict[str, Any]
Options = list[tuple[Any, str]]

_LONG = ("intro", "instructions", "text")
_OWN_LISTS = {"objective": "objectives", "after": "objectives", "Trigger.tag": "tags"}
_ONLY = {
    **{f"Trap.{field}": ("kind", kinds) for field, kinds in check.KINDS_WITH.items()},
    **{f"Trigger.{field}": ("when", kinds) for field, kinds in kinds_with_field().items()},
}
"""Fields that are shown only while another has one of these values."""
_TUNED: dict[str, Shape] = {
    **{f"Adventure.{field}": {"type": "kept"} for field in ("format", "version", "draft")},
    "Adventure.title": {"max": check.MAX_TITLE},
    "Objective.id": {"type": "kept"},
    "Objective.text": {"long": False},
    "Monster.name": {"max": check.MAX_NAME},
    "Monster.tag": {"max": check.MAX_NAME},
    **{f"{effect}.kind": {"initial": USUAL_MONSTER} for effect in ("Spawn", "Raise")},
    "Trigger.at": {"needed": ("when", ("step", "reveal", "lever", "chest"))},
    "Trigger.round": {"min": 1, "max": MAX_ROUND},
}


def describe(content: Content) -> Shape:
    forms = _Forms(content)
    forms.shape(inspect.type_info(Adventure), "", "")
    return {
        "structs": forms.structs,
        "pieces": words.PIECES,
        "affected": {kind.when: _(kind.affected) for kind in trigger_kinds()},
        "floors": _named("floors", get_args(Floor)),
        "mostSide": MAX_SIDE,
        "mostTriggers": check.MAX_TRIGGERS,
        "mostEffects": check.MAX_EFFECTS,
        "rules": [
            (_(group), [(rule.id, _(rule.name), rule.about and _(rule.about)) for rule in rules])
            for group, rules in GROUPS.items()
        ],
    }


def _named(field: str, values: Iterable[Any]) -> Options:
    return [(value, value_name(field, value)) for value in values]


def _cards(cards: Iterable[tuple[str, Any]]) -> Options:
    return sorted(((id, _(card.name)) for id, card in cards), key=lambda pair: pair[1])


def _of(table: dict[str, Any], struct: str, field: str) -> Any:
    return table.get(f"{struct}.{field}", table.get(field))


class _Forms:
    def __init__(self, content: Content) -> None:
        self.structs: dict[str, Shape] = {}
        sheets = content.sheets.items()
        monsters = _cards(each for each in sheets if each[1].rank in MONSTERS)
        props = _cards(content.props.items())
        self.choices: dict[str, Options] = {
            "kind": monsters,
            "wandering": monsters,
            "Prop.kind": props,
            "prop": props,
            "item": _cards(content.items.items()),
            "condition": _cards(content.conditions.items()),
            "slots": _named("slots", sorted({item.slot for item in content.items.values()})),
            "tier": [(tier, tier) for tiers in TIERS.values() for tier in tiers],
        }

    def shape(self, kind: inspect.Type, struct: str, field: str) -> Shape:
        match kind:
            case inspect.Metadata():
                return self.shape(kind.type, struct, field)
            case inspect.BoolType():
                return {"type": "flag"}
            case inspect.IntType():
                return {"type": "number", "min": kind.ge, "max": kind.le}
            case inspect.StrType():
                return self._text(kind, struct, field)
            case inspect.LiteralType():
                known = [*words.VALUES]
                rank = {v: known.index(k) for v in kind.values if (k := f"{field}.{v}") in known}
                values = sorted(kind.values, key=lambda value: rank.get(value, len(known)))
                return {"type": "choice", "options": _named(field, values)}
            case inspect.TupleType(item_types=(inspect.IntType() as first, inspect.IntType())):
                return {"type": "size" if first.ge else "square"}
            case inspect.TupleType(item_types=(_, _, inspect.LiteralType())):
                return {"type": "edge"}
            case inspect.VarTupleType():
                item = self.shape(kind.item_type, struct, field)
                if "options" in item:
                    return {"type": "several", "options": item["options"]}
                return {"type": "list", "of": item}
            case inspect.UnionType():
                return self._union(kind, struct, field)
            case inspect.StructType():
                return {"type": "struct", "name": self._struct(kind)}
        return {"type": "kept"}

    def _text(self, kind: inspect.StrType, struct: str, field: str) -> Shape:
        if options := _of(self.choices, struct, field):
            return {"type": "choice", "options": options}
        if source := _of(_OWN_LISTS, struct, field):
            return {"type": "choice", "from": source}
        # A draft can hold a text that is too long, unless the type itself limits it.
        limit = {"max": kind.max_length or check.MAX_TEXT, "strict": bool(kind.max_length)}
        return {"type": "text", "long": field in _LONG, **limit}

    def _union(self, kind: inspect.UnionType, struct: str, field: str) -> Shape:
        members = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        if len(members) == 1:
            if isinstance(members[0], inspect.BoolType):
                return {"type": "choice", "options": _named(field, (True, False)), "optional": True}
            return self.shape(members[0], struct, field) | {"optional": True}
        variants = [each for each in members if isinstance(each, inspect.StructType)]
        if len(variants) < len(members):
            return {"type": "kept"}
        by_class = {each.cls: each for each in variants}
        names = [self._struct(by_class[k]) for k in effects_for("adventure") if k in by_class]
        return {"type": "union", "names": names, "tagField": variants[0].tag_field}

    def _struct(self, kind: inspect.StructType) -> str:
        name: str = kind.cls.__name__
        if kind.tag:
            # An effect may share its name with a piece.
            name = f"{kind.tag_field}:{kind.tag}"
        if name not in self.structs:
            label = _(kind.cls.label) if issubclass(kind.cls, Effect) else plain(kind.cls.__name__)
            described: Shape = {"label": label, "tag": kind.tag}
            self.structs[name] = described
            described["fields"] = [self._field(kind.cls.__name__, each) for each in kind.fields]
        return name

    def _field(self, struct: str, field: inspect.Field) -> Shape:
        name = field.encode_name
        described = self.shape(field.type, struct, name) | {
            "key": name,
            "label": _of(words.FIELDS, struct, name) or plain(name),
            "required": field.required,
            "unset": _of(words.UNSET, struct, name),
            "only": _ONLY.get(f"{struct}.{name}"),
        }
        if field.default is not msgspec.NODEFAULT:
            described["default"] = msgspec.to_builtins(field.default)
        return described | _TUNED.get(f"{struct}.{name}", {})
