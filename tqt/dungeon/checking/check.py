"""The faults that would make an adventure crash or be unplayable. One with none is safe to play."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from tqt.dungeon.checking import levels, things
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.checking.rule_sizes import TOO_MANY, rule_sizes
from tqt.dungeon.model.adventure import (
    CORRIDOR,
    MAX_MONSTERS,
    MAX_SIDE,
    ROCK,
    TIERS,
    Adventure,
    Trap,
)
from tqt.dungeon.model.cards import MONSTERS, Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import OWN_LISTS, SECTIONS, Reference, described, references
from tqt.dungeon.model.grid import Edge, Square, around, distance, sides
from tqt.dungeon.model.terms import Term, tag_for, within
from tqt.dungeon.model.triggers import TRIGGER_CONDITIONS, Trigger
from tqt.dungeon.rules.compatibility import clashes, required_by
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

FULL_PARTY = 8
MAX_PIECES = 10_000
MAX_TRIGGERS = 100
MAX_EFFECTS = 20
MAX_NAME = 40
MAX_TITLE = 200
MAX_TEXT = 20_000

UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
"""Control characters other than tab and line feed, and halves of characters."""
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
KINDS_WITH = {
    "side": ("spear", "axe", "arrow"),
    "also": ("rock", "arrow"),
    "then": ("magic", "spear", "axe", "arrow"),
}
"""The fields that only some kinds of trap have."""

MAP_SIZE = phrase(
    "check.map-size",
    _("The map is %(width)s×%(height)s squares, and each side must be from 1 to %(most)s."),
)
TOO_MANY_PIECES = phrase(
    "check.too-many-pieces", _("The adventure has %(n)s pieces, and the limit is %(most)s.")
)
TOO_MANY_MONSTERS = phrase(
    "check.too-many-monsters", _("The adventure has %(n)s monsters, and the limit is %(most)s.")
)
TOO_LONG = phrase("check.too-long", _("%(where)s has %(n)s characters, and the limit is %(most)s."))
NOT_TEXT = phrase("check.not-text", _("%(where)s holds %(code)s, which is not printable."))
NOT_A_NAME = phrase(
    "check.not-a-name", _("%(where)s must start with a letter and hold only a-z, 0-9, - and _.")
)
MISSING = phrase("check.missing", _("%(where)s is missing or empty."))
UNKNOWN = phrase("check.unknown", _("%(where)s is “%(name)s”, which is not one of: %(known)s."))
NOT_A_MONSTER = phrase(
    "check.not-a-monster", _("%(where)s is “%(name)s”, an adventurer and not a monster.")
)
HIRED_ONLY = phrase("check.hired-only", _("%(where)s: “%(name)s” is a follower, not a monster."))
SUMMONED_ONLY = phrase(
    "check.summoned-only", _("%(where)s is “%(name)s”, an elemental, which only a spell can call.")
)
CARDS_ONLY = phrase(
    "check.cards-only", _("%(where)s is “%(name)s”, which needs a caster and so belongs on a card.")
)
WRONG_TRAP = phrase("check.wrong-trap", _("%(where)s is only for these traps: %(kinds)s."))
SIDE_AND_ALSO = phrase(
    "check.side-and-also", _("%(where)s has both “side” and “also”, and can have only one.")
)
NOT_BESIDE = phrase("check.not-beside", _("%(where)s must be one square, next to %(place)s."))
PUSH_LOOP = phrase(
    "check.push-loop", _("%(where)s pushes, and so does a trap beside it, which might never end.")
)
NO_LEVER = phrase("check.no-lever", _("%(where)s is at %(place)s, where there is no lever."))
NOT_A_ROOM = phrase("check.not-a-room", _("%(where)s is at %(place)s, which is not in a room."))
NO_SUCH = phrase("check.no-such", _("%(where)s names %(name)s, which the adventure does not have."))
REPEATED = phrase("check.repeated", _("%(where)s repeats %(name)s."))
OFF_FLOOR = phrase("check.off-floor", _("%(where)s is at %(place)s, where there is no floor."))
INTO_ROCK = phrase("check.into-rock", _("%(where)s is at %(place)s, and leads into rock."))
OVERLAP = phrase("check.overlap", _("%(where)s is at %(place)s, which is already taken."))
IN_PROP = phrase("check.in-prop", _("%(where)s is at %(place)s, inside an impassable prop."))
NO_START = phrase("check.no-start", _("The adventure has no square to start on."))
ON_AND_OFF = phrase("check.on-and-off", _("%(name)s is in both rules_on and rules_off."))
NO_ROOM = phrase("check.no-room", _("The map has no room for a party of %(n)s."))
CANNOT_ASK = phrase(
    "check.cannot-ask", _("%(where)s needs a roll or a choice, and none can be made there.")
)
LASTS_FOR_EACH = phrase(
    "check.lasts-for-each",
    _("%(where)s: a campaign cannot remember a variable of which each figure has its own."),
)
BAD_ROUND = phrase("check.bad-round", _("%(where)s must be from 1 to %(most)s."))


def faults(adventure: Adventure, content: Content) -> Iterator[Message]:
    """Each fault in turn, naming its place in the file, such as `monsters[2].kind`."""
    # The rest takes time in proportion to the size, so it waits for the size to be right.
    if oversized := list(sizes(adventure)):
        yield from oversized
    else:
        yield from _Inspection(adventure, content).faults()


def sizes(adventure: Adventure) -> Iterator[Message]:
    """The limits, which bind a draft too."""
    a = adventure
    if not (0 < a.width <= MAX_SIDE and 0 < a.height <= MAX_SIDE):
        yield MAP_SIZE(width=a.width, height=a.height, most=MAX_SIDE)
    lists = (
        *(a.walls, a.gaps, a.rubble, a.doors, a.starts, a.exits, a.props, a.monsters, a.traps),
        *(a.treasures, a.hoards, a.notes, a.objectives, a.rules_on, a.rules_off),
        *(a.endings, a.rewards),
        *(note.at for note in a.notes),
        *(terrain.squares for terrain in a.terrains),
        *(trap.also for trap in a.traps),
    )
    pieces = sum(map(len, lists))
    if pieces > MAX_PIECES:
        yield TOO_MANY_PIECES(n=pieces, most=MAX_PIECES)
    if oversized := list(rule_sizes(a)):
        yield from oversized
        return
    scripted = dict(scripts(a))
    spawns = sum(bool(each.impact().monster) for then in scripted.values() for each in then)
    if len(a.monsters) + spawns > MAX_MONSTERS:
        yield TOO_MANY_MONSTERS(n=len(a.monsters) + spawns, most=MAX_MONSTERS)
    if len(a.triggers) > MAX_TRIGGERS:
        yield TOO_MANY(where="triggers", n=len(a.triggers), most=MAX_TRIGGERS)
    for name, most in levels.LIMITS.items():
        if len(getattr(a, name)) > most:
            yield TOO_MANY(where=name, n=len(getattr(a, name)), most=most)
    for where, then in scripted.items():
        if len(then) > MAX_EFFECTS:
            yield TOO_MANY(where=where, n=len(then), most=MAX_EFFECTS)


def scripts(adventure: Adventure) -> Iterator[tuple[str, tuple[Effect, ...]]]:
    """Every list of effects, with its place in the file."""
    for where, holder in (*adventure.pieces(), *adventure.terms()):
        kind: type = type(holder)
        for name in described(kind):
            value = getattr(holder, name)
            if value and isinstance(value, tuple) and isinstance(value[0], Effect):
                yield f"{where}.{name}", value


class _Inspection:
    def __init__(self, adventure: Adventure, content: Content) -> None:
        self.adventure, self.content = adventure, content
        self.width, self.height = adventure.width, adventure.height
        self.floor = {
            (x, y)
            for y, row in enumerate(adventure.map)
            for x, mark in enumerate(row)
            if mark not in (ROCK, " ")
        }
        self.doors = {door.edge for door in adventure.doors}
        self.impassable: set[Square] = set()

    def faults(self) -> Iterator[Message]:
        yield from self._words()
        yield from self._tier()
        yield from self._switches()
        yield from self._map()
        yield from self._doors()
        yield from things.faults(self.adventure)
        yield from self._props()
        yield from self._monsters()
        yield from self._party()
        yield from self._traps()
        yield from self._treasure()
        yield from self._levels()
        for i, trigger in enumerate(self.adventure.triggers):
            yield from self._trigger(f"triggers[{i}]", trigger)
        yield from self._named()
        for where, term in self.adventure.terms():
            yield from self._term(where, term)
        for where, holder in (*self.adventure.pieces(), *self.adventure.terms()):
            yield from _needless_questions(where, holder)

    def _named(self) -> Iterator[Message]:
        for field in OWN_LISTS.values():
            names = set()
            for i, each in enumerate(getattr(self.adventure, field)):
                where = f"{field}[{i}]"
                if not each.name.strip():
                    yield MISSING(where=f"{where}.name")
                elif each.name in names:
                    yield REPEATED(where=f"{where}.name", name=_quoted(each.name))
                names.add(each.name)
                yield from self._fields(where, each)

    def _levels(self) -> Iterator[Message]:
        adventure = self.adventure
        for i, link in enumerate(adventure.links):
            yield from self._fields(f"links[{i}]", link)
        yield from levels.link_faults(adventure)
        if adventure.levels:
            yield from levels.level_faults(adventure, board_of(adventure, self.content))

    def _tier(self) -> Iterator[Message]:
        tier, known = self.adventure.tier, [each for tiers in TIERS.values() for each in tiers]
        if tier and tier not in known:
            yield UNKNOWN(where="tier", name=excerpt(tier), known=excerpt(", ".join(known), 800))

    def _switches(self) -> Iterator[Message]:
        on, off = self.adventure.rules_on, self.adventure.rules_off
        for where, ids in (("rules_on", on), ("rules_off", off)):
            yield from (unknown(where, id, SWITCHES) for id in ids if id not in SWITCHES)
        for id in sorted(SWITCHES.keys() & on & set(off)):
            yield ON_AND_OFF(name=_quoted(id))
        yield from clashes(required_by(self.adventure) - (set(off) - set(on)))

    def _words(self) -> Iterator[Message]:
        adventure = self.adventure
        if not adventure.title.strip():
            yield MISSING(where="title")
        yield from _text("title", adventure.title, MAX_TITLE, one_line=True)
        yield from _text("intro", adventure.intro)
        yield from _text("instructions", adventure.instructions)
        for i, note in enumerate(adventure.notes):
            yield from _text(f"notes[{i}].text", note.text)
            yield from _text(f"notes[{i}].letter", note.letter, one_line=True)
        yield from _text("epilogue_won", adventure.epilogue_won)
        yield from _text("epilogue_lost", adventure.epilogue_lost)
        for i, reward in enumerate(adventure.rewards):
            if not reward.text.strip():
                yield MISSING(where=f"rewards[{i}].text")
            yield from self._fields(f"rewards[{i}]", reward)
        for i, variable in enumerate(adventure.variables):
            if variable.lasts and variable.each:
                yield LASTS_FOR_EACH(where=f"variables[{i}]")
        ids = set()
        for i, objective in enumerate(adventure.objectives):
            yield from _text(f"objectives[{i}].text", objective.text)
            yield from _name(f"objectives[{i}].id", objective.id)
            if objective.id in ids:
                yield REPEATED(where=f"objectives[{i}].id", name=_quoted(objective.id))
            ids.add(objective.id)

    def _map(self) -> Iterator[Message]:
        adventure = self.adventure
        for i, row in enumerate(adventure.map):
            yield from _text(f"map[{i}]", row, one_line=True)
        marks = set("".join(adventure.map))
        for mark in adventure.floors:
            if mark not in marks:
                yield NO_SUCH(where="floors", name=_quoted(mark))
        for field, edges in (("walls", adventure.walls), ("gaps", adventure.gaps)):
            for i, edge in enumerate(edges):
                if self.floor.isdisjoint(sides(edge)):
                    yield OFF_FLOOR(where=f"{field}[{i}]", place=_place(edge))
        for i, edge in enumerate(adventure.rubble):
            yield from self._between_floors(f"rubble[{i}]", edge)
            if edge in self.doors:
                yield OVERLAP(where=f"rubble[{i}]", place=_place(edge))
        for i, note in enumerate(adventure.notes):
            yield from self._on_floor(f"notes[{i}]", note.at)

    def _doors(self) -> Iterator[Message]:
        """A door joins two squares of floor, or stands in the rim of the map as a way in or out."""
        seen = set()
        levers = {prop.at for prop in self.adventure.props if prop.kind == "lever"}
        for i, door in enumerate(self.adventure.doors):
            where, place = f"doors[{i}]", _place(door.edge)
            inside = [
                (x, y) for x, y in sides(door.edge) if 0 <= x < self.width and 0 <= y < self.height
            ]
            if self.floor.isdisjoint(inside):
                yield OFF_FLOOR(where=where, place=place)
            elif not (door.false or self.floor.issuperset(inside)):
                yield INTO_ROCK(where=where, place=place)
            if door.edge in seen:
                yield OVERLAP(where=where, place=place)
            seen.add(door.edge)
            yield from self._fields(where, door)
            if door.lever and door.lever not in levers:
                yield NO_LEVER(where=f"{where}.lever", place=_place(door.lever))

    def _props(self) -> Iterator[Message]:
        covered: set[Square] = set()
        for i, prop in enumerate(self.adventure.props):
            where, squares = f"props[{i}]", prop.squares
            yield from self._on_floor(where, squares)
            if shared := covered.intersection(squares):
                yield OVERLAP(where=where, place=_place(min(shared)))
            covered.update(squares)
            if prop.kind not in self.content.props:
                yield unknown(f"{where}.kind", prop.kind, self.content.props)
            elif not self.content.props[prop.kind].passable:
                self.impassable.update(squares)

    def _monsters(self) -> Iterator[Message]:
        taken = set()
        for i, monster in enumerate(self.adventure.monsters):
            where = f"monsters[{i}]"
            yield from self._monster_kind(f"{where}.kind", monster.kind)
            yield from self._standing(where, monster.at)
            for name, refers, value in references(monster):
                if name != "kind":
                    yield from self._reference(where, name, refers, value)
            yield from _text(f"{where}.name", monster.name, MAX_NAME, one_line=True)
            if monster.tag:
                yield from _name(f"{where}.tag", monster.tag)
            if monster.at in taken:
                yield OVERLAP(where=where, place=_place(monster.at))
            taken.add(monster.at)
        if self.adventure.wandering:
            yield from self._monster_kind("wandering", self.adventure.wandering)

    def _party(self) -> Iterator[Message]:
        adventure = self.adventure
        monsters = {monster.at for monster in adventure.monsters}
        if len(self.floor - self.impassable - monsters) < FULL_PARTY:
            yield NO_ROOM(n=FULL_PARTY)
        if not adventure.starts:
            yield NO_START()
        for field, squares in (("starts", adventure.starts), ("exits", adventure.exits)):
            for i, square in enumerate(squares):
                yield from self._standing(f"{field}[{i}]", square)

    def _traps(self) -> Iterator[Message]:
        ids: set[str] = set()
        pushing: set[Square] = set()
        for i, trap in enumerate(self.adventure.traps):
            yield from self._trap(f"traps[{i}]", trap)
            if trap.id in ids:
                yield OVERLAP(where=f"traps[{i}]", place=_place(trap.at))
            ids.add(trap.id)
            # Unlike a trigger, a trap fires again and again.
            if any(effect.impact().moves for effect in trap.then):
                if not pushing.isdisjoint(around(trap.at)):
                    yield PUSH_LOOP(where=f"traps[{i}]")
                pushing.add(trap.at)

    def _trap(self, where: str, trap: Trap) -> Iterator[Message]:
        for field, kinds in KINDS_WITH.items():
            if getattr(trap, field) and trap.kind not in kinds:
                yield WRONG_TRAP(where=f"{where}.{field}", kinds=", ".join(kinds))
        if not trap.side:
            yield from self._on_floor(where, trap.squares)
        elif trap.also:
            yield SIDE_AND_ALSO(where=where)
        else:
            yield from self._between_floors(where, (*trap.at, trap.side))
        if trap.kind == "rock" and [distance(trap.at, each) for each in trap.also] not in ([], [1]):
            yield NOT_BESIDE(where=f"{where}.also", place=_place(trap.at))

    def _treasure(self) -> Iterator[Message]:
        taken = set()
        for i, treasure in enumerate(self.adventure.treasures):
            yield from self._on_floor(f"treasures[{i}]", [treasure.at])
            if treasure.at in taken:
                yield OVERLAP(where=f"treasures[{i}]", place=_place(treasure.at))
            taken.add(treasure.at)
        for i, (x, y) in enumerate(self.adventure.hoards):
            if (x, y) not in self.floor or self.adventure.map[y][x] == CORRIDOR:
                yield NOT_A_ROOM(where=f"hoards[{i}]", place=_place((x, y)))

    def _trigger(self, where: str, trigger: Trigger) -> Iterator[Message]:
        kind, fields = trigger.definition, described(Trigger)
        yield from _text(f"{where}.label", trigger.label, one_line=True)
        for name in dict.fromkeys(("at", *TRIGGER_CONDITIONS.all(), *fields)):
            value, limits = getattr(trigger, name), fields[name].limits
            if limits and (value or name in kind.needs):
                if not limits[0] <= value <= limits[1]:
                    yield BAD_ROUND(where=f"{where}.{name}", most=limits[1])
            elif value:
                yield from self._reference(where, name, fields[name].refers, value)
            elif name in kind.needs:
                yield MISSING(where=f"{where}.{name}")
            if name == "at" and value and kind.prop and not self._has_prop(value, kind.prop):
                yield NO_SUCH(where=f"{where}.at", name=kind.prop)

    def _has_prop(self, square: Square, kind: str) -> bool:
        return any(prop.kind == kind and square in prop.squares for prop in self.adventure.props)

    def _term(self, where: str, term: Term) -> Iterator[Message]:
        if isinstance(term, Effect) and "adventure" not in term.places:
            yield CARDS_ONLY(where=f"{where}.do", name=tag_for(type(term).__name__))
        else:
            yield from self._fields(where, term)

    def _fields(self, where: str, holder: Struct) -> Iterator[Message]:
        kind: type = type(holder)
        fields = described(kind)
        for name, refers, value in references(holder):
            if value or not fields[name].unset:
                yield from self._reference(where, name, refers, value)
        for name, details in fields.items():
            if isinstance(text := getattr(holder, name), str) and not details.refers:
                yield from _text(f"{where}.{name}", text)

    def _reference(self, owner: str, name: str, refers: Reference, value: Any) -> Iterator[Message]:
        """Whether the thing that a field names exists."""
        where, adventure, content = f"{owner}.{name}", self.adventure, self.content
        match refers:
            case "square":
                yield from self._on_floor(owner, [value])
            case "door" if value not in self.doors:
                yield NO_SUCH(where=where, name=_place(value))
            case "objective" if all(each.id != value for each in adventure.objectives):
                yield NO_SUCH(where=where, name=_quoted(value))
            case "group" if value not in adventure.groups:
                yield NO_SUCH(where=where, name=_quoted(value))
            case "rule" if all(each.name != value for each in adventure.triggers) or not value:
                yield NO_SUCH(where=where, name=_quoted(value))
            case "monster":
                yield from self._monster_kind(where, value)
            case "slot" if value not in (slots := {item.slot for item in content.items.values()}):
                yield unknown(where, value, sorted(slots))
            case "switch" if value not in SWITCHES:
                yield unknown(where, value, SWITCHES)
            case _ if refers in OWN_LISTS:
                if all(each.name != value for each in getattr(adventure, OWN_LISTS[refers])):
                    yield NO_SUCH(where=where, name=_quoted(value))
        if refers != "monster" and refers in SECTIONS:
            cards = getattr(content, SECTIONS[refers])
            if value not in cards:
                yield unknown(where, value, cards)

    def _monster_kind(self, where: str, kind: str) -> Iterator[Message]:
        sheets = self.content.sheets
        if kind not in sheets:
            monsters = (id for id in sheets if sheets[id].rank in MONSTERS)
            yield unknown(where, kind, monsters)
        elif sheets[kind].rank == "adventurer":
            yield NOT_A_MONSTER(where=where, name=kind)
        elif sheets[kind].rank == "elemental":
            yield SUMMONED_ONLY(where=where, name=kind)
        elif sheets[kind].rank == "follower":
            yield HIRED_ONLY(where=where, name=kind)

    def _on_floor(self, where: str, squares: Iterable[Square]) -> Iterator[Message]:
        if astray := [square for square in squares if square not in self.floor]:
            yield OFF_FLOOR(where=where, place=_place(astray[0]))

    def _between_floors(self, where: str, edge: Edge) -> Iterator[Message]:
        if self.floor.isdisjoint(sides(edge)):
            yield OFF_FLOOR(where=where, place=_place(edge))
        elif not self.floor.issuperset(sides(edge)):
            yield INTO_ROCK(where=where, place=_place(edge))

    def _standing(self, where: str, square: Square) -> Iterator[Message]:
        yield from self._on_floor(where, [square])
        if square in self.impassable:
            yield IN_PROP(where=where, place=_place(square))


def _needless_questions(where: str, holder: Struct) -> Iterator[Message]:
    return (CANNOT_ASK(where=f"{where}.{place}") for place in needless_questions(holder))


def needless_questions(holder: Struct) -> Iterator[str]:
    """The place of each roll or choice where none can be made."""
    kind: type = type(holder)
    for place, term in within(holder):
        field = re.split(r"[.[]", place)[0]
        is_watched = isinstance(holder, Trigger) and holder.definition.pure and field == "provided"
        if term.asks and (is_watched or described(kind)[field].pure):
            yield place


def excerpt(text: str, most: int = MAX_NAME) -> str:
    """A stranger's text, made short and harmless enough for one line of a message."""
    line = " ".join(UNPRINTABLE.sub("?", text[:most]).split())
    return f"{line}…" if len(text) > most else line


def _text(
    where: str, text: str, most: int = MAX_TEXT, *, one_line: bool = False
) -> Iterator[Message]:
    if len(text) > most:
        yield TOO_LONG(where=where, n=len(text), most=most)
    elif found := UNPRINTABLE.search(text) or (one_line and re.search(r"[\t\n]", text)):
        yield NOT_TEXT(where=where, code=f"U+{ord(found[0]):04X}")


def _name(where: str, name: str) -> Iterator[Message]:
    if len(name) > MAX_NAME:
        yield TOO_LONG(where=where, n=len(name), most=MAX_NAME)
    elif not _NAME.fullmatch(name):
        yield NOT_A_NAME(where=where)


def unknown(where: str, name: str, known: Iterable[str]) -> Message:
    return UNKNOWN(where=where, name=excerpt(name), known=excerpt(", ".join(known), 800))


def _quoted(name: str) -> str:
    return f"“{excerpt(name)}”"


def _place(place: Square | Edge) -> str:
    return excerpt(f"[{', '.join(map(str, place))}]")
