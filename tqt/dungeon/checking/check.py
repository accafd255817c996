"""The faults that would make an adventure crash or be unplayable. One with none is safe to play."""

from collections.abc import Iterator

from tqt.dungeon.checking import levels, things
from tqt.dungeon.checking.reachability import board_of
from tqt.dungeon.checking.references import MISSING, NO_SUCH, OFF_FLOOR, REPEATED, References
from tqt.dungeon.checking.rule_sizes import TOO_MANY, rule_sizes
from tqt.dungeon.checking.texts import (
    MAX_TITLE,
    UNKNOWN,
    excerpt,
    in_brackets,
    name_faults,
    quoted,
    text_faults,
    unknown,
)
from tqt.dungeon.model.adventure import (
    CORRIDOR,
    MAX_MONSTERS,
    MAX_SIDE,
    TIERS,
    Adventure,
    Trap,
)
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fields import described, references
from tqt.dungeon.model.grid import Edge, Square, around, distance, sides
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.rules.compatibility import clashes, required_by
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

FULL_PARTY = 8
MAX_PIECES = 10_000
MAX_TRIGGERS = 100
MAX_EFFECTS = 20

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
INTO_ROCK = phrase("check.into-rock", _("%(where)s is at %(place)s, and leads into rock."))
OVERLAP = phrase("check.overlap", _("%(where)s is at %(place)s, which is already taken."))
IN_PROP = phrase("check.in-prop", _("%(where)s is at %(place)s, inside an impassable prop."))
NO_START = phrase("check.no-start", _("The adventure has no square to start on."))
ON_AND_OFF = phrase("check.on-and-off", _("%(name)s is in both rules_on and rules_off."))
NO_ROOM = phrase("check.no-room", _("The map has no room for a party of %(n)s."))
LASTS_FOR_EACH = phrase(
    "check.lasts-for-each",
    _("%(where)s: a campaign cannot remember a variable of which each figure has its own."),
)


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
        self.named = References(adventure, content)
        self.floor, self.doors = self.named.floor, self.named.doors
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
        yield from self.named.rule_faults()

    def _levels(self) -> Iterator[Message]:
        adventure = self.adventure
        for i, link in enumerate(adventure.links):
            yield from self.named.fields(f"links[{i}]", link)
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
            yield ON_AND_OFF(name=quoted(id))
        yield from clashes(required_by(self.adventure) - (set(off) - set(on)))

    def _words(self) -> Iterator[Message]:
        adventure = self.adventure
        if not adventure.title.strip():
            yield MISSING(where="title")
        yield from text_faults("title", adventure.title, MAX_TITLE, one_line=True)
        yield from text_faults("intro", adventure.intro)
        yield from text_faults("instructions", adventure.instructions)
        for i, note in enumerate(adventure.notes):
            yield from text_faults(f"notes[{i}].text", note.text)
            yield from text_faults(f"notes[{i}].hint", note.hint)
            yield from text_faults(f"notes[{i}].letter", note.letter, one_line=True)
        yield from text_faults("epilogue_won", adventure.epilogue_won)
        yield from text_faults("epilogue_lost", adventure.epilogue_lost)
        for i, reward in enumerate(adventure.rewards):
            if not reward.text.strip():
                yield MISSING(where=f"rewards[{i}].text")
            yield from self.named.fields(f"rewards[{i}]", reward)
        for i, variable in enumerate(adventure.variables):
            if variable.lasts and variable.each:
                yield LASTS_FOR_EACH(where=f"variables[{i}]")
        ids = set()
        for i, objective in enumerate(adventure.objectives):
            yield from text_faults(f"objectives[{i}].text", objective.text)
            yield from name_faults(f"objectives[{i}].id", objective.id)
            if objective.id in ids:
                yield REPEATED(where=f"objectives[{i}].id", name=quoted(objective.id))
            ids.add(objective.id)

    def _map(self) -> Iterator[Message]:
        adventure = self.adventure
        for i, row in enumerate(adventure.map):
            yield from text_faults(f"map[{i}]", row, one_line=True)
        marks = set("".join(adventure.map))
        for mark in adventure.floors:
            if mark not in marks:
                yield NO_SUCH(where="floors", name=quoted(mark))
        for field, edges in (("walls", adventure.walls), ("gaps", adventure.gaps)):
            for i, edge in enumerate(edges):
                if self.floor.isdisjoint(sides(edge)):
                    yield OFF_FLOOR(where=f"{field}[{i}]", place=in_brackets(edge))
        for i, edge in enumerate(adventure.rubble):
            yield from self._between_floors(f"rubble[{i}]", edge)
            if edge in self.doors:
                yield OVERLAP(where=f"rubble[{i}]", place=in_brackets(edge))
        for i, note in enumerate(adventure.notes):
            yield from self.named.on_floor(f"notes[{i}]", note.at)

    def _doors(self) -> Iterator[Message]:
        """A door joins two squares of floor, or stands in the rim of the map as a way in or out."""
        seen = set()
        levers = {prop.at for prop in self.adventure.props if prop.kind == "lever"}
        for i, door in enumerate(self.adventure.doors):
            where, place = f"doors[{i}]", in_brackets(door.edge)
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
            yield from self.named.fields(where, door)
            if door.lever and door.lever not in levers:
                yield NO_LEVER(where=f"{where}.lever", place=in_brackets(door.lever))

    def _props(self) -> Iterator[Message]:
        covered: set[Square] = set()
        for i, prop in enumerate(self.adventure.props):
            where, squares = f"props[{i}]", prop.squares
            yield from self.named.on_floor(where, squares)
            if shared := covered.intersection(squares):
                yield OVERLAP(where=where, place=in_brackets(min(shared)))
            covered.update(squares)
            if prop.kind not in self.content.props:
                yield unknown(f"{where}.kind", prop.kind, self.content.props)
            elif not self.content.props[prop.kind].passable:
                self.impassable.update(squares)

    def _monsters(self) -> Iterator[Message]:
        taken = set()
        for i, monster in enumerate(self.adventure.monsters):
            where = f"monsters[{i}]"
            yield from self.named.monster_kind(f"{where}.kind", monster.kind)
            yield from self._standing(where, monster.at)
            for name, refers, value in references(monster):
                if name != "kind":
                    yield from self.named.reference(where, name, refers, value)
            yield from text_faults(f"{where}.name", monster.name, MAX_NAME, one_line=True)
            if monster.tag:
                yield from name_faults(f"{where}.tag", monster.tag)
            if monster.at in taken:
                yield OVERLAP(where=where, place=in_brackets(monster.at))
            taken.add(monster.at)
        if self.adventure.wandering:
            yield from self.named.monster_kind("wandering", self.adventure.wandering)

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
                yield OVERLAP(where=f"traps[{i}]", place=in_brackets(trap.at))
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
            yield from self.named.on_floor(where, trap.squares)
        elif trap.also:
            yield SIDE_AND_ALSO(where=where)
        else:
            yield from self._between_floors(where, (*trap.at, trap.side))
        if trap.kind == "rock" and [distance(trap.at, each) for each in trap.also] not in ([], [1]):
            yield NOT_BESIDE(where=f"{where}.also", place=in_brackets(trap.at))

    def _treasure(self) -> Iterator[Message]:
        taken = set()
        for i, treasure in enumerate(self.adventure.treasures):
            yield from self.named.on_floor(f"treasures[{i}]", [treasure.at])
            if treasure.at in taken:
                yield OVERLAP(where=f"treasures[{i}]", place=in_brackets(treasure.at))
            taken.add(treasure.at)
        for i, (x, y) in enumerate(self.adventure.hoards):
            if (x, y) not in self.floor or self.adventure.map[y][x] == CORRIDOR:
                yield NOT_A_ROOM(where=f"hoards[{i}]", place=in_brackets((x, y)))

    def _between_floors(self, where: str, edge: Edge) -> Iterator[Message]:
        if self.floor.isdisjoint(sides(edge)):
            yield OFF_FLOOR(where=where, place=in_brackets(edge))
        elif not self.floor.issuperset(sides(edge)):
            yield INTO_ROCK(where=where, place=in_brackets(edge))

    def _standing(self, where: str, square: Square) -> Iterator[Message]:
        yield from self.named.on_floor(where, [square])
        if square in self.impassable:
            yield IN_PROP(where=where, place=in_brackets(square))
