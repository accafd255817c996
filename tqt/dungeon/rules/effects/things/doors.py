"""Shutting, locking and unlocking doors."""

from collections.abc import Iterator
from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Edge, edge_id, sides
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.exploring.placing import door_is_seen
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.things import locks
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

SLAMS = phrase("door-slams", _("A door slams shut."))
CLICKS = phrase("lock.clicks", _("A lock clicks."))


class Shut(Effect, frozen=True):
    """One that a large figure stands in stays open."""

    door: Annotated[Edge | None, about(_("Which door"), refers="door", unset=_("Every door"))] = (
        None
    )
    area: Annotated[
        str, about(_("Only the doors of the area"), refers="area", unset=_("Anywhere"))
    ] = ""

    label = _("Shut a door")
    group = headings.MAP
    sentence = _("Shut %(which)s.")
    places = IN_RULES
    needs_target = False
    needs_map = True
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        bodies = [set(referee.squares(figure)) for figure in referee.on_board()]
        for door in self._doors(referee):
            is_clear = not any(body == set(sides(referee.board.doors[door])) for body in bodies)
            if referee.state.doors[door] == "open" and is_clear:
                referee.state.doors[door] = "closed"
                referee.log(SLAMS(), "17.3", public=door_is_seen(referee, door))

    def _doors(self, scene: Scene) -> Iterator[str]:
        """The EW may have removed the one that it names."""
        squares = set(selecting.area(scene, self.area))
        for door, edge in scene.board.doors.items():
            if self.door in (None, edge) and not (self.area and squares.isdisjoint(sides(edge))):
                yield door

    def _turn_locks(self, referee: Referee, *, locked: bool) -> None:
        for door in self._doors(referee):
            if locks.is_locked(referee, door) != locked and not locks.is_false(referee, door):
                locks.change(referee, door, "locked" if locked else "unlocked")
                is_heard = referee.state.doors[door] != "secret" and door_is_seen(referee, door)
                referee.log(CLICKS(), "17.3", public=is_heard)

    def wording(self, say: Say) -> Message:
        which = say("%(door)s" if self.door else _("every door"))
        if self.area:
            which = say(_("%(doors)s of “%(area)s”"), doors=which)
        return say(self.sentence, which=which)


class Lock(Shut, frozen=True):
    label = _("Shut and lock a door")
    sentence = _("Shut and lock %(which)s.")

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await Shut.carry_out(self, referee, on)
        self._turn_locks(referee, locked=True)


class Unlock(Shut, frozen=True):
    label = _("Unlock a door")
    sentence = _("Unlock %(which)s.")

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        self._turn_locks(referee, locked=False)


class Locked(Predicate, frozen=True):
    door: Annotated[Edge, about(_("Which door"), refers="door")]

    label = _("A door is locked")
    group = headings.MAP
    sentence = _("%(door)s is locked")
    order = 210

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        door = edge_id(self.door)
        return scene.state.doors.get(door, "open") != "open" and locks.is_locked(scene, door)
