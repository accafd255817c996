"""Opening many doors, revealing much of the map, and springing a trap from afar."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.exploring import placing, traps
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import limits, selecting
from tqt.dungeon.rules.special.things import locks
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

DOORS_OPEN = phrase("doors-open", _("Doors swing open."))


class OpenDoors(Effect, frozen=True):
    """Locked ones too, but no false door."""

    where: Annotated[Where | None, about(_("Where"), unset=_("Everywhere"))] = None
    leave_secret: Annotated[bool, about(_("Leave secret doors shut"))] = False

    label = _("Open all doors, or those of a place")
    group = headings.MAP
    places = IN_RULES
    needs_target = False
    by_hand = False
    needs_map = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares, states = set(await _squares(referee, self.where, on)), referee.state.doors
        shut = ("closed",) if self.leave_secret else ("closed", "secret")
        doors = [
            door
            for door, edge in sorted(referee.board.doors.items())
            if states[door] in shut and not squares.isdisjoint(sides(edge))
            if not locks.is_false(referee, door)
        ]
        seen = [door for door in doors if placing.door_is_seen(referee, door)]
        if doors:
            referee.log(DOORS_OPEN(), on.section, public=bool(seen))
        # The unseen go first, or each room that came to light would reveal the next.
        for door in sorted(doors, key=seen.__contains__):
            if states.get(door, "open") != "open":
                await placing.open_door(referee, door, None)

    def impact(self) -> Impact:
        return Impact(opens_in=self.where or "all")

    def wording(self, say: Say) -> Message:
        said = say(_("Every door of %(where)s opens.") if self.where else _("Every door opens."))
        return say(_("%s Secret doors stay shut."), said) if self.leave_secret else said


class RevealMap(Effect, frozen=True):
    where: Annotated[Where | None, about(_("Where"), unset=_("Everywhere"))] = None

    label = _("Reveal the whole map, or a part")
    group = headings.MAP
    order = 3, 35
    places = IN_RULES
    needs_target = False
    by_hand = False
    needs_map = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await placing.reveal(referee, await _squares(referee, self.where, on))

    def impact(self) -> Impact:
        return Impact(reveals_in=self.where or "all")

    def wording(self, say: Say) -> Message:
        return say(_("Reveal %(where)s.") if self.where else _("Reveal the whole map."))


async def _squares(referee: Referee, where: Where | None, on: EffectContext) -> list[Square]:
    return await selecting.pick_squares(referee, where, on) if where else [*referee.board.marks]


class SpringTrap(Effect, frozen=True):
    """A pit or a rockfall takes whoever stands on it. Any other trap strikes the figure."""

    where: Annotated[Where, about(_("The traps at"))]

    label = _("Spring a trap")
    group = headings.MAP
    sentence = _("Any trap at %(where)s goes off.")
    places = IN_RULES
    needs_target = False
    by_hand = False
    needs_map = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = set(await selecting.pick_squares(referee, self.where, on))
        for trap in referee.adventure.traps:
            # A magic trap can spring itself, with no rule's list in between.
            if not squares.isdisjoint(trap.squares) and limits.may_run(referee, on):
                with limits.running(referee, on):
                    await traps.spring_from_afar(referee, trap, on.target)
