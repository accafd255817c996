"""The EW's last word on where the adventure's terrain lies (19.1)."""

from collections.abc import Iterator

from tqt.dungeon.map_editing import entries
from tqt.dungeon.model.adventure import MAX_SIDE
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.rules.basic.ground.terrain import lay
from tqt.dungeon.rules.basic.warlock.map_overrides import NO_FLOOR
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Refusal
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

ADD = phrase("map.terrain-add", _("Add terrain"))
REMOVE = phrase("map.terrain-remove", _("Remove terrain"))
COVERED = phrase("map.terrain-there", _("That terrain is there already."))
BARE = phrase("map.terrain-absent", _("That terrain is not there."))


def offers(scene: Scene, subject: str) -> Iterator[Offer]:
    if not scene.adventure.terrains:
        return
    for verb, label in (("add_terrain", ADD()), ("remove_terrain", REMOVE())):
        yield Offer(
            verb,
            subject,
            MASTER,
            label,
            scene.board.marks,
            miss=Reason(NO_FLOOR()),
            tool=True,
            look=Look(label, "map"),
            fields=("kind", "width", "height", "room"),
        )


async def edit(referee: Referee, command: Command) -> None:
    board, corner = referee.board, entries.target(command).square
    name = entries.choice(command, "kind", _("Terrain"), board.terrain)
    width = entries.number(command, "width", _("Squares across"), MAX_SIDE) or 1
    height = entries.number(command, "height", _("Squares down"), MAX_SIDE) or 1
    squares = board.marks.keys() & rectangle(corner, (width, height))
    if entries.choice(command, "room", _("With the whole room"), ("", "on")):
        squares = {each for square in squares for each in board.area(square)}
    old, adds = board.terrain[name], command.verb == "add_terrain"
    if old == (new := old | squares if adds else old - squares):
        raise Refusal(COVERED() if adds else BARE())
    await lay(referee, name, new, ruled=True)
