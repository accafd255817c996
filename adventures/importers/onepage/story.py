"""The keys and the goal of a One Page Dungeon, which only its words and flags tell of."""

import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers import ground
from adventures.importers.goals import Goals
from adventures.importers.report import Report, place
from tqt.dungeon.model.adventure import Adventure, Door
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.objects import Object
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.rules.predicates.comparing import Compare
from tqt.dungeon.rules.quantities.objects import Objects

_KEY = re.compile(r"\bkeys?\b", re.IGNORECASE)
_PRIZE = re.compile(r"\b[Aa]n? (legendary [^.]{1,30}?) is (?:still )?hidden")
_MOST_KEYS = 9


def with_keys(
    adventure: Adventure, locked: list[Edge], content: Content, report: Report
) -> Adventure:
    """A key lies by each note that tells of one, if the party can get there without a key."""
    sealed = tuple(Door(d.edge, false=True) if d.edge in locked else d for d in adventure.doors)
    before = Goals(replace(adventure, doors=sealed), content, report)
    told = (note.at[0] for note in adventure.notes if note.at and _KEY.search(note.text))
    squares = [*dict.fromkeys(filter(None, map(before.nearest_free, told)))][:_MOST_KEYS]
    if not (locked and squares):
        for edge in locked:
            ground.report_lock("locked", edge, report)
        return adventure
    key = Object(_("Key"), "key", tuple(squares))
    held = Compare(
        this=Objects(key.name, "carried", Who(side="party")), relation=">=", that=len(squares)
    )

    def fitted(edge: Edge) -> Door:
        sentence = _("The locked door at %(place)s needs every key: %(keys)s. Three hits force it.")
        report.rule(sentence % {"place": place(edge[:2]), "keys": "; ".join(map(place, squares))})
        if len(squares) == 1:
            return Door(edge, key=key.name, force=3)
        return Door(edge, provided=(held,), force=3)

    doors = tuple(fitted(door.edge) if door.edge in locked else door for door in adventure.doors)
    return replace(adventure, doors=doors, objects=(key,))


def with_goal(
    adventure: Adventure, endings: list[Square], content: Content, report: Report
) -> Adventure:
    """`endings` has the middle of each room that the file flags as one."""
    goals = Goals(adventure, content, report)
    last = next((s for s in endings if s in goals.reached and s in goals.board.rooms), None)
    if (prize := _PRIZE.search(adventure.intro)) and goals.by_distance:
        return goals.fetch(prize[1][0].upper() + prize[1][1:], last or goals.by_distance[-1])
    if last and {*adventure.starts}.isdisjoint(goals.board.area(last)):
        room = sorted(goals.reached.intersection(goals.board.area(last)))
        return goals.reach(room, _("Reach the innermost room."))
    return goals.from_the_map()
