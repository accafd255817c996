"""The fields of the adventure file, as the JSON from which the editor's scripts build forms.

The editor shows nothing for a field of the type `kept`, and saves it as it came.
"""

from typing import Any, get_args

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from adventures.editor import shortcuts, twists
from adventures.editor.terrains import ready_made
from adventures.editor.twists.twist import Twist
from adventures.fields.choices import named
from adventures.fields.describe import Field, Fields
from adventures.library.findings import PIECES
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import MAX_TITLE
from tqt.dungeon.model.adventure import FLOOR_NAMES, MAX_SIDE, Adventure, Floor
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import OWN_LISTS
from tqt.dungeon.model.named import MAX_NAME, Named
from tqt.dungeon.model.predicates import MOST
from tqt.dungeon.model.terms import Term
from tqt.dungeon.model.triggers import TriggerKind, kinds_with_field, trigger_kinds
from tqt.dungeon.rules.switches import GROUPS

Json = dict[str, Any]

_TYPES = {"tick": "flag", "hidden": "kept"}
_OWN_LISTS = {"objective": "objectives", "group": "tags", "rule": "triggers", **OWN_LISTS}
"""The choices that the scripts collect from the adventure as it is being edited."""
_ONLY = {
    **{f"Trap.{field}": ("kind", kinds) for field, kinds in check.KINDS_WITH.items()},
    **{f"Trigger.{field}": ("when", kinds) for field, kinds in kinds_with_field().items()},
}
"""Fields that are shown only while another has one of these values."""
_CHECKED: dict[str, Json] = {
    "Adventure.title": {"max": MAX_TITLE},
    "Handout.file": {"type": "file"},
    "Sound.file": {"type": "file"},
    "Monster.name": {"max": MAX_NAME},
    "Monster.tag": {"max": MAX_NAME},
    **{
        f"Trigger.{field}": {
            "needed": ("when", [k.when for k in trigger_kinds() if field in k.needs])
        }
        for field in kinds_with_field()
    },
}
"""What the checker demands of a field, beyond its type."""


def describe(content: Content) -> Json:
    schema = _Schema(Fields(content, on_cards=False))
    schema.add(Adventure, "Adventure")
    gallery = [
        (_(group), [_twist(t, schema) for t in each]) for group, each in twists.TWISTS.items()
    ]
    return {
        "twists": gallery,
        "structs": schema.structs,
        "pieces": PIECES,
        "shortcuts": shortcuts.describe(),
        "triggers": {kind.when: _trigger(kind) for kind in trigger_kinds()},
        "floors": list(named(get_args(Floor), FLOOR_NAMES).items()),
        "terrains": ready_made(),
        "mostSide": MAX_SIDE,
        "mostTriggers": check.MAX_TRIGGERS,
        "mostEffects": check.MAX_EFFECTS,
        "rules": [
            (_(group), [(rule.id, _(rule.name), rule.about and _(rule.about)) for rule in rules])
            for group, rules in GROUPS.items()
        ],
    }


def _trigger(kind: TriggerKind) -> Json:
    return {
        "affected": _(kind.affected),
        "group": kind.group and _(kind.group),
        "anybody": capfirst(_(kind.anybody)),
        "roles": kind.roles,
        "reads": [*kind.needs, *kind.takes],
        "wholeRoom": kind.whole_room,
        "inCorridors": kind.in_corridors,
        "prop": kind.prop,
    }


def _twist(twist: Twist, schema: "_Schema") -> Json:
    questions = schema.add(twist.questions, _(twist.title))
    for field in schema.structs[questions]["fields"]:
        field["monster"] = field["key"].startswith("monster")
    return {"questions": questions, **twist.described()}


def _asking(struct: type, fields: list[Field]) -> Json:
    """Whether a new term takes a roll or a choice, and the values of its menus that make it."""
    if not issubclass(struct, Term) or struct.asks is Term.asks:
        return {}
    blank = {field.name: field.initial for field in fields if field.required}
    asking = {
        field.name: [value for value in field.choices if struct(**blank | {field.name: value}).asks]
        for field in fields
        if field.kind == "choice"
    }
    return {"asks": struct(**blank).asks, "asking": asking}


class _Schema:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.structs: dict[str, Json] = {}

    def add(self, struct: type, label: str, tag: str | None = None, key: str = "") -> str:
        """Adds it and the structs within it. Returns the name that it is listed under."""
        # An effect may share its name with a piece.
        name = f"{key}:{tag}" if tag else struct.__name__
        if name not in self.structs:
            fields, group = self.fields.of(struct), getattr(struct, "group", "")
            self.structs[name] = {
                "label": label,
                "tag": tag,
                "group": _(group) if group and isinstance(group, str) else "",
                "named": issubclass(struct, Named),
                **_asking(struct, fields),
            }
            self.structs[name]["fields"] = [self._field(struct, each) for each in fields]
        return name

    def _field(self, struct: type, field: Field) -> Json:
        control, full = self._control(field), f"{struct.__name__}.{field.name}"
        return {
            **({"type": "list", "of": control} if field.many else control),
            "key": field.name,
            "label": field.label,
            "hint": field.hint or None,
            "required": field.required,
            **(
                {"initial": field.initial or None} if field.required else {"default": field.initial}
            ),
            **({"retired": sorted(field.retired)} if field.retired else {}),
            "unset": field.unset or None,
            "optional": field.optional,
            "pure": field.pure,
            "most": field.most,
            "only": _ONLY.get(full),
            **_CHECKED.get(full, {}),
        }

    def _control(self, field: Field) -> Json:
        match field.kind:
            case "number":
                low = -MOST if field.low is None else field.low
                return {"type": "number", "min": low, "max": field.high or MOST}
            case "line" | "prose":
                long = field.kind == "prose"
                limits = {"min": field.low, "max": field.high, "strict": field.strict}
                return {"type": "text", "long": long, **limits}
            case "choice" if field.refers in _OWN_LISTS:
                return {"type": "choice", "from": _OWN_LISTS[field.refers]}
            case "choice":
                return {"type": "choice", "options": list(field.choices.items())}
            case "ticks" | "list" if field.refers in _OWN_LISTS:
                return {"type": "several", "from": _OWN_LISTS[field.refers]}
            case "ticks" | "list":
                options = list(field.choices.items())
                return {"type": "several", "options": options, "repeats": field.kind == "list"}
            case "part":
                return {"type": "struct", "name": self.add(field.parts[""], field.label)}
            case "effects" | "term":
                key = field.tag_field
                names = [self.add(e, field.choices[t], t, key) for t, e in field.parts.items()]
                union = {"type": "union", "names": names, "tagField": key}
                if field.kind == "term":
                    return union | {"min": field.low, "max": field.high}
                return {"type": "list", "of": union}
        return {"type": _TYPES.get(field.kind, field.kind)}
