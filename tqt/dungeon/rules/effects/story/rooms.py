"""Revealing a room, and opening a door."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Edge, Square, edge_id
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.things import locks
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

DOOR_OPENS = phrase("door-opens", _("A door swings open."))


class Reveal(Effect, frozen=True):
    at: Annotated[Square, about(_("Where"), refers="square")]

    label = _("Reveal a room")
    group = headings.MAP
    sentence = _("Reveal the place at %(at)s.")
    order = 3, 34
    places = ("adventure",)
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await placing.reveal(referee, referee.board.area(self.at))

    def impact(self) -> Impact:
        return Impact(reveals=self.at)


class Open(Effect, frozen=True):
    door: Annotated[Edge, about(_("Which door"), refers="door")]

    label = _("Open a door")
    group = headings.MAP
    sentence = _("%(door)s opens.")
    order = 4, 36
    places = ("adventure",)
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        door = edge_id(self.door)
        # The EW may have removed it.
        if referee.state.doors.get(door, "open") != "open" and not locks.is_false(referee, door):
            referee.log(DOOR_OPENS(), public=placing.door_is_seen(referee, door))
            await placing.open_door(referee, door, None)

    def impact(self) -> Impact:
        return Impact(opens=self.door)
