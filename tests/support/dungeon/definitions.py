"""An example of any effect or trigger, made from its fields, so that a new one needs no entry."""

from msgspec import inspect

from tests.support.adventures.documents import DOOR
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.triggers import Trigger

FIRST_TRIGGERS = (
    "noise", "enter", "step", "reveal", "open", "lever", "chest", "eliminated", "death", "round",
)  # fmt: skip
"""The kinds that files of version 1 have always had, in the order of the menu."""

REFERRED = {
    "terrain": "slime",
    "level": "cellar",
    "monster": "rat",
    "elemental": "aer_elemental",
    "item": "dagger",
    "condition": "keen",
    "prop": "table",
    "slot": "weapon",
    "switch": "aim",
    "square": [4, 0],
    "door": DOOR,
    "objective": "win",
    "ending": "Home",
    "group": "pet",
    "figure": "rat",
    "ability": "venom",
    "spell": "spite",
    "immunity": "fire",
    "item_tag": "heavy",
    "treasure_tag": "shiny",
    "weakness": "fire",
    "standing": "thick",
    "disguise": "flask",
    "treasure_card": "needle",
    "area": "hall",
    "rule": "the rule",
    "object": "idol",
    "shop": "stall",
    "variable": "alarm",
    "handout": "letter",
    "sound": "gong",
}
"""Things that exist in the adventure `SOUND`, or among the bundled cards."""
NAMED = {
    "levels": [{"name": "cellar", "at": [0, 0], "size": [100, 100]}],
    "terrains": [{"name": "slime"}],
    "endings": [{"name": "Home"}],
    "disguises": [{"name": "flask", "item": "antidote"}],
    "standing": [{"name": "thick", "who": {"kind": "rat"}, "have": {"defense": 1}}],
    "areas": [{"name": "hall", "squares": [[4, 0]]}],
    "shops": [{"name": "stall", "wares": [{"item": "dagger"}]}],
    "objects": [{"name": "idol"}],
    "variables": [{"name": "alarm"}],
    "handouts": [{"name": "letter", "caption": "Flee!"}],
    "sounds": [{"name": "gong", "caption": "A gong"}],
}
"""What must be added to `SOUND` for that."""


def example(kind):
    """That term as a file would write it, with only the fields that it must have."""
    info = inspect.type_info(kind)
    tag = {info.tag_field: info.tag} if info.tag else {}
    return tag | _values(kind, [each for each in info.fields if each.required])


def example_trigger(kind, *then):
    return {"when": kind.when, "then": list(then)} | trigger_fields(*kind.needs)


def trigger_fields(*names):
    return _values(Trigger, [f for f in inspect.type_info(Trigger).fields if f.name in names])


def _values(struct, fields):
    return {each.name: _value(each.type, described(struct)[each.name]) for each in fields}


def _value(kind, about):
    match kind:
        case inspect.Metadata():
            return _value(kind.type, about)
        case inspect.VarTupleType():
            return [_value(kind.item_type, about)]
        case _ if about.refers:
            return REFERRED[about.refers]
        case inspect.UnionType():
            if about.place:
                return {"do": "read", "text": "Boo!"}
            return _value(kind.types[0], about)
        case inspect.StructType():
            return example(kind.cls)
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.IntType():
            return kind.ge or 1
        case inspect.BoolType():
            return True
    return "Boo!"
