"""Goals that the app can judge, for files that have no field for one."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers import entrances
from adventures.importers.report import Report, place
from tqt.dungeon.checking import reachability
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.adventure import Adventure, Monster, Treasure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.goals import Objective
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.named import Area
from tqt.dungeon.model.objects import Object
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.effects.changes.values import ChangeSide
from tqt.dungeon.rules.effects.flow.branching import For
from tqt.dungeon.rules.effects.things.objects import GiveObject
from tqt.dungeon.rules.predicates.figures import Exists
from tqt.dungeon.rules.predicates.logic import Not
from tqt.dungeon.rules.predicates.objects import AllDelivered
from tqt.dungeon.rules.predicates.places import Revealed

_ID = "quest"
_GROUP = "foes"
_FAR_END = 12
"""How many squares count as the far end of a map."""


class Goals:
    """Each method returns the adventure with that goal, and reports it."""

    def __init__(self, adventure: Adventure, content: Content, report: Report) -> None:
        self.adventure, self._report = adventure, report
        self.board = Board(adventure, content)
        self.reached = reachability.reachable(adventure, content)
        walked = entrances.walk(self.board, list(adventure.starts))
        self.by_distance = [square for square in walked if square in self.reached]
        self.by_distance += sorted(self.reached.difference(walked))
        self._home = {each for start in adventure.starts for each in self.board.area(start)}

    def from_the_map(self) -> Adventure:
        """The way out, or else all the monsters, all the rooms, or the far end."""
        return self._way_out() or self._kill_all() or self._explore() or self._far_end()

    def kill(self, villain: Monster) -> Adventure:
        """It takes the place of any monster on its square."""
        fallen = Exists(Who(tag=villain.tag, standing="eliminated"))
        objective = Objective(_ID, _("Defeat %s.") % villain.name, (fallen,))
        return self._set(self._with(villain), objective)

    def rescue(self, name: str, at: Square) -> Adventure:
        prisoner = Monster("prisoner", at, name, "prisoner")
        joins = For(Who(tag=prisoner.tag), (ChangeSide("ally"),))
        objective = Objective(
            _ID,
            _("Get %s out alive.") % name,
            (Exists(Who(tag=prisoner.tag, standing="left")),),
            failed_if=(Exists(Who(tag=prisoner.tag, standing="eliminated")),),
        )
        adventure = self._with(prisoner)
        triggers = (*adventure.triggers, Trigger("reveal", (joins,), at=at, name=name))
        return self._set(replace(adventure, triggers=triggers), objective)

    def fetch(self, name: str, at: Square) -> Adventure:
        """It lies on that square, or is held by the monster or the chest there."""
        adventure, thing = self.adventure, Object(name, "idol")
        prop = self.board.prop_at.get(at)
        if bearer := next((each for each in adventure.monsters if each.at == at), None):
            adventure = self._with(replace(bearer, tag="bearer"))
            thing = replace(thing, carried_by="bearer")
        elif prop and prop.kind == "chest":
            inside = [e for each in adventure.treasures if each.at == at for e in each.then]
            others = (each for each in adventure.treasures if each.at != at)
            chest = Treasure(at, (*inside, GiveObject(name)))
            adventure = replace(adventure, treasures=(*others, chest))
        else:
            thing = replace(thing, squares=(self.nearest_free(at) or at,))
        names = {"name": name, "place": place(at)}
        self._report.rule(_("“%(name)s” is an object to carry, found at %(place)s.") % names)
        objective = Objective(_ID, _("Bring out: %s.") % name, (AllDelivered(name),))
        return self._set(replace(adventure, objects=(*adventure.objects, thing)), objective)

    def reach(self, squares: list[Square], text: str) -> Adventure:
        area = Area(_("Goal"), tuple(squares))
        self._report.rule(_("The area “Goal” lies at %s.") % place(squares[0]))
        objective = Objective(_ID, text, (Exists(Who(side="adventurers", area=area.name)),))
        return self._set(replace(self.adventure, areas=(*self.adventure.areas, area)), objective)

    def nearest_free(self, square: Square) -> Square | None:
        """In the same room, where the party can get to."""
        taken = {*self.adventure.starts, *(each.at for each in self.adventure.monsters)}
        free = self.reached.intersection(self.board.area(square)) - taken
        return min(sorted(free), key=lambda each: distance(each, square), default=None)

    def _way_out(self) -> Adventure | None:
        exits = sorted(self.reached.intersection(self.adventure.exits) - self._home)
        return self.reach(exits, _("Find the way out.")) if exits else None

    def _kill_all(self) -> Adventure | None:
        monsters, foes = self.adventure.monsters, Who(side="monsters")
        if self.reached.isdisjoint(each.at for each in monsters):
            return None
        if any(each.at not in self.reached for each in monsters):
            foes = Who(tag=_GROUP)
            monsters = tuple(
                replace(m, tag=_GROUP) if m.at in self.reached else m for m in monsters
            )
            self._report.rule(_("Monsters that nobody can get to do not count for the goal."))
        objective = Objective(_ID, _("Kill every monster."), (Not((Exists(foes),)),))
        return self._set(replace(self.adventure, monsters=monsters), objective)

    def _explore(self) -> Adventure | None:
        rooms = {self.board.marks[s]: s for s in self.by_distance[::-1] if s in self.board.rooms}
        unseen = sorted(square for square in rooms.values() if square not in self._home)
        if len(unseen) < 2:
            return None
        seen = tuple(Revealed(Where(square, room=True)) for square in unseen)
        return self._set(self.adventure, Objective(_ID, _("Explore every room."), seen))

    def _far_end(self) -> Adventure:
        beyond = [square for square in self.by_distance if square not in self.adventure.starts]
        if not beyond:
            return self._set(self.adventure, Objective(_ID, _("Get out alive."), at_end=True))
        return self.reach(beyond[: -_FAR_END - 1 : -1], _("Reach the far end of the map."))

    def _with(self, monster: Monster) -> Adventure:
        others = (each for each in self.adventure.monsters if each.at != monster.at)
        return replace(self.adventure, monsters=(*others, monster))

    def _set(self, adventure: Adventure, objective: Objective) -> Adventure:
        self._report.ruled.insert(0, _("The goal, which the app judges: %s") % objective.text)
        return replace(adventure, objectives=(objective,))
