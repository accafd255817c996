"""An adventure full of random special rules, made from the types, so a new term needs no entry."""

import re
from functools import cache

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from adventures.fields.choices import referred_to
from tests.support.dungeon.stage import draw, words
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import OWN_LISTS, About, described
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.model.terms import Term
from tqt.dungeon.model.triggers import TRIGGER_KINDS, Trigger, kinds_with_field

MAP = """
    > H F .+m .|m .
    . T . .|= m?. C
    / - + - - - - +
    L , , m , ,+v .
"""
LISTS = (
    {"triggers": 14, "objectives": 2, "rewards": 2}
    | dict.fromkeys(OWN_LISTS.values(), 2)
    | {"levels": 1, "links": 2}
)
"""How many of each are made."""
RARE = {"end": 0.1, "achieve": 0.5}
"""Effects that would end most games at once."""


def random_rules(rng):
    scenario, party = draw(MAP, legend={"C": "chest", "L": "lever"})
    author = Author(rng, scenario)
    counts = LISTS | {"doors": len(scenario.adventure.doors), "monsters": len(author.monsters)}
    lists = {field: [author.piece(field, n) for n in range(counts[field])] for field in counts}
    for _round in range(400):
        adventure = msgspec.convert(msgspec.to_builtins(scenario.adventure) | lists, Adventure)
        faults = [words(fault) for fault in check.faults(adventure, scenario.content)]
        if not faults:
            return replace(scenario, adventure=adventure), party
        for field, n in sorted({re.search(r"(\w+)\[(\d+)]", each).groups() for each in faults}):
            lists[field][int(n)] = author.piece(field, int(n))
    raise AssertionError(faults)


@cache
def _info(struct):
    return inspect.type_info(struct)


def _name(field, n):
    return f"{field}-{n}"


class Author:
    def __init__(self, rng, scenario):
        self.rng, self.content = rng, scenario.content
        adventure = scenario.adventure
        self.monsters = adventure.monsters
        self._doors = adventure.doors
        self.known = {
            "square": rectangle((0, 0), (adventure.width, adventure.height)),
            "door": [door.edge for door in adventure.doors],
            "group": ["minion", "villain"],
            "objective": [_name("objectives", n) for n in range(LISTS["objectives"])],
            "rule": [_name("triggers", n) for n in range(LISTS["triggers"])],
            "monster": ["minion", "villain", "goblin"],
            "figure": ["minion", "villain", "hero", "friend"],
        } | {
            refers: [_name(field, n) for n in range(LISTS[field])]
            for refers, field in OWN_LISTS.items()
        }

    def piece(self, field, n):
        if field == "levels":
            return {"name": _name(field, n), "at": [0, 0], "size": [100, 100]}
        [listed] = [each.type for each in _info(Adventure).fields if each.name == field]
        kind = getattr(listed, "type", listed).item_type
        if field == "monsters":
            own = self._struct(kind, 0, left_out=("name",)) if self.rng.random() < 0.5 else {}
            return own | msgspec.to_builtins(self.monsters[n])
        if kind.cls is Trigger:
            return self._trigger() | {"name": _name(field, n)}
        if field == "doors":
            # Half of them stay plain, so that the party gets about.
            more = self._struct(kind, 0, left_out=("lever",)) if self.rng.random() < 0.5 else {}
            return more | {"edge": self._doors[n].edge, "state": self._doors[n].state}
        key = {"id" if field == "objectives" else "name"} & set(kind.cls.__struct_fields__)
        return self._struct(kind, 0) | dict.fromkeys(key, _name(field, n))

    def _trigger(self):
        kind = self.rng.choice(list(TRIGGER_KINDS.all().values()))
        unread = kinds_with_field().keys() - {*kind.needs, *kind.takes}
        fields = self._struct(_info(Trigger), 0, needed=kind.needs, left_out=unread)
        return fields | {"when": kind.when, "times": self.rng.choice([0, 0, 1, 2])}

    def _struct(self, info, depth, needed=(), left_out=()):
        found, abouts = {info.tag_field: info.tag} if info.tag else {}, described(info.cls)
        for field in info.fields:
            about = abouts.get(field.name) or About("")
            # Most rules must get past their conditions, and most choices must find somebody.
            chance = 0.85 if about.place else 0.25
            wanted = field.required or field.name in needed or self.rng.random() < chance
            if wanted and field.name not in left_out and not (about.hidden and not field.required):
                found[field.encode_name] = self._value(field.type, about, depth)
        return found

    def _value(self, kind, about, depth):
        rng = self.rng
        match kind:
            case inspect.Metadata():
                return self._value(kind.type, about, depth)
            case inspect.VarTupleType():
                nests = isinstance(kind.item_type, inspect.UnionType | inspect.StructType)
                count = 0 if nests and depth > 3 else rng.randint(1, 2 if nests else 4)
                return [self._value(kind.item_type, about, depth) for _each in range(count)]
            case inspect.UnionType():
                return self._value(self._member(kind.types, depth), about, depth)
            case inspect.StructType():
                return self._struct(kind, depth + issubclass(kind.cls, Term))
            case inspect.LiteralType():
                return rng.choice(kind.values)
            case _ if about.refers:
                return rng.choice(self._choices(about))
            case inspect.TupleType():
                is_size = getattr(kind.item_types[0], "ge", None)
                place = "square" if len(kind.item_types) == 2 else "door"
                return [1, 1] if is_size else rng.choice(self.known[place])
            case inspect.IntType():
                low, high = about.limits or (kind.ge, kind.le)
                number = rng.choice([0, 1, 1, 2, 2, 3, 4, -1, 30, 10**6])
                return max(-9 if low is None else low, min(10**6 if high is None else high, number))
            case inspect.BoolType():
                return rng.random() < 0.7
        return f"Words {rng.randrange(1000)}"

    def _member(self, types, depth):
        types = [each for each in types if not isinstance(each, inspect.NoneType)]
        if isinstance(types[0], inspect.IntType) and (depth > 3 or self.rng.random() < 0.5):
            return types[0]

        def weight(each):
            cls = getattr(each, "cls", object)
            if not issubclass(cls, Effect):
                return 1
            return RARE.get(each.tag, 1) * ("adventure" in cls.places)

        return self.rng.choices(types, [*map(weight, types)])[0]

    def _choices(self, about):
        if about.refers not in self.known:
            self.known[about.refers] = list(referred_to(about, self.content)) or ["Words"]
        return self.known[about.refers]
