"""An adventure full of random special rules, made from the types, so a new term needs no entry."""

import re
from functools import cache
from itertools import count, islice

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from adventures.fields.choices import referred_to
from tests.support.dungeon.stage import draw, words
from tqt.dungeon.checking import check
from tqt.dungeon.checking.references import needless_questions
from tqt.dungeon.model.adventure import ROCK, Adventure, Treasure
from tqt.dungeon.model.effects import Effect, may_hold
from tqt.dungeon.model.fields import OF_AN_ADVENTURE, OWN_LISTS, About, described, suits_cards
from tqt.dungeon.model.figures.card_rules import CardRule, kinds_on_cards
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.model.terms import Term, within
from tqt.dungeon.model.triggers import Trigger, kinds_with_field, trigger_kinds

MAP = """
    > H F .+m .|m . # . .
    . T . .|= m?. C # . m
    / - + - - - - +   - +
    L , , m , ,+v . # . .
"""
LISTS = (
    {"triggers": 14, "objectives": 2, "rewards": 2}
    | dict.fromkeys(OWN_LISTS.values(), 2)
    | {"links": 2, "traps": 3, "treasures": 2}
)
"""How many of each are made."""
LEVELS = ([0, 0], [9, 3]), ([9, 0], [2, 3])
RARE = {"end": 0.1, "achieve": 0.5, "remove": 0.1, "at_once": 0.05, "failure_ends": 0.05}
"""Effects and fields that would end most games at once."""
COMMON = "start", "round", "round_end", "turn", "turn_end", "step", "warlock_turn", "action"
"""Moments that come in every game, so that every effect gets carried out."""
BEARERS = "hero", "friend", "minion"


def random_rules(rng):
    legend = {"C": "chest", "L": "lever"}
    author = Author(rng, draw(MAP, legend=legend)[0])
    cards = {"abilities": {kind: author.card() for kind in BEARERS}}
    cards["items"] = {"charm": author.card() | {"slot": rng.choice(["weapon", "trinket"])}}
    sheets = {kind: {"abilities": (kind,)} for kind in BEARERS} | {"third": {"items": ("charm",)}}
    scenario, party = draw(MAP, legend=legend, sheets=sheets, content=cards)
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


def _asks_only_where_it_can(fields):
    rule = msgspec.convert(fields, CardRule)
    parts = (rule, *(each for _where, each in within(rule)))
    return not any(list(needless_questions(each)) for each in parts)


def _name(field, n):
    return f"{field}-{n}"


class Author:
    def __init__(self, rng, scenario):
        self.rng, self.content = rng, scenario.content
        adventure = scenario.adventure
        self.monsters, self._when = adventure.monsters, ""
        self._doors, self._on_card, self._texts = adventure.doors, False, count()
        floor = rectangle((0, 0), (adventure.width, adventure.height))
        self.known = {
            "square": [(x, y) for x, y in floor if adventure.map[y][x] != ROCK],
            "door": [door.edge for door in adventure.doors],
            "group": [_name("groups", n) for n in range(2)],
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
            return {"name": _name(field, n), "at": LEVELS[n][0], "size": LEVELS[n][1]}
        if (field, n) == ("links", 0):
            return {"at": self.rng.choice([[2, 1], [3, 0], [1, 2]]), "to": [9, 0]}
        [listed] = [each.type for each in _info(Adventure).fields if each.name == field]
        kind = getattr(listed, "type", listed).item_type
        if field == "monsters":
            own = self._struct(kind, 0, left_out=("name",)) if self.rng.random() < 0.5 else {}
            # A name of its own gives away any line that tells of it while it is hidden.
            own |= msgspec.to_builtins(self.monsters[n]) | {"name": _name(field, n)}
            return own | {"tag": _name("groups", n % 2)}
        if field == "traps" and n:
            at = self.rng.choice(self.known["square"])
            return {"kind": "magic", "at": at, "then": self._effects()}
        if (field, n) == ("treasures", 0):
            return {"at": [7, 1], "then": self._effects()}
        if kind.cls is Trigger:
            return self._trigger() | {"name": _name(field, n)}
        if field == "doors":
            # Half of them stay plain, so that the party gets about.
            more = self._struct(kind, 0, left_out=("lever",)) if self.rng.random() < 0.5 else {}
            return more | {"edge": self._doors[n].edge, "state": self._doors[n].state}
        key = {"id" if field == "objectives" else "name"} & set(kind.cls.__struct_fields__)
        return self._struct(kind, 0) | dict.fromkeys(key, _name(field, n))

    def card(self):
        self._on_card = True
        rules = list(islice(filter(_asks_only_where_it_can, iter(self._trigger, None)), 2))
        self._on_card = False
        return {"name": "Knack", "rules": rules}

    def _effects(self):
        return self._struct(_info(Treasure), 0)["then"]

    def _trigger(self):
        kinds = kinds_on_cards() if self._on_card else trigger_kinds()
        is_common = self.rng.random() < 0.3
        kind = self.rng.choice([each for each in kinds if each.when in COMMON or not is_common])
        unread = kinds_with_field().keys() - {*kind.needs, *kind.takes}
        if self.rng.random() < 0.5:
            unread = {*kinds_with_field(), "after", "provided", "off"} - {*kind.needs}
        self._when = kind.when
        info = _info(CardRule if self._on_card else Trigger)
        fields = self._struct(info, 0, needed=kind.needs, left_out=unread)
        self._when = ""
        return fields | {"when": kind.when, "times": self.rng.choice([0, 0, 1, 2])}

    def _struct(self, info, depth, needed=(), left_out=()):
        found, abouts = {info.tag_field: info.tag} if info.tag else {}, described(info.cls)
        for field in info.fields:
            about = abouts.get(field.name) or About("")
            # Most rules must get past their conditions, and most choices must find somebody.
            chance = RARE.get(field.name, 0.85 if about.place else 0.25)
            wanted = field.required or field.name in needed or self.rng.random() < chance
            if self._on_card and about.refers in OF_AN_ADVENTURE:
                continue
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
                many = 0 if nests and depth > 3 else rng.randint(1, 2 if nests and depth else 4)
                many = 1 if many and nests and not about.place else many
                return [self._value(kind.item_type, about, depth) for _each in range(many)]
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
                number = rng.choice([0, 1, 1, 2, 2, 3, 4] * 3 + [-1, 30, 10**6])
                return max(-9 if low is None else low, min(10**6 if high is None else high, number))
            case inspect.BoolType():
                return rng.random() < 0.7
        # No two alike, so that a text which reaches a player can be traced.
        return f"Words {next(self._texts)}"

    def _member(self, types, depth):
        types = [each for each in types if not isinstance(each, inspect.NoneType)]
        if isinstance(types[0], inspect.IntType) and (depth > 3 or self.rng.random() < 0.5):
            return types[0]

        def weight(each):
            cls = getattr(each, "cls", object)
            if not (issubclass(cls, Term) and each.tag):
                return 1
            share = 8 if self._when in cls.moments else 1
            if not issubclass(cls, Effect):
                return share * (suits_cards(cls) or not self._on_card)
            place = "card_rule" if self._on_card else "adventure"
            return share * RARE.get(each.tag, 1) * may_hold(place, cls)

        return self.rng.choices(types, [*map(weight, types)])[0]

    def _choices(self, about):
        if self._on_card and about.refers == "variable":
            # What a card names is printed on it.
            return ["counter"]
        if about.refers not in self.known:
            self.known[about.refers] = list(referred_to(about, self.content)) or ["Words"]
        return self.known[about.refers]
