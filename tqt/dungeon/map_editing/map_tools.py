"""The EW's commands that change the map in play (19.1).

Each has the subject "map", and a verb such as `add_piece:door`. The command's square, with the
field `side` for an edge, says where the piece goes. The field `origin` says where it is now.
"""

from collections.abc import Iterator
from functools import partial
from types import ModuleType
from typing import NamedTuple

from tqt.dungeon.map_editing import by_rule, doors, notes, props, terrain, traps, treasures, walls
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import TRAP_NAMES
from tqt.dungeon.model.cards import unretired
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.warlock.map_overrides import NO_FLOOR
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("map_editing", _("The Very Evil Warlock"), "19.1")

SUBJECT = "map"

ADD = phrase("map.add", _("Add to the map: %(piece)s"))
MOVE = phrase("map.move", _("Move on the map: %(piece)s"))
REMOVE = phrase("map.remove", _("Remove from the map: %(piece)s"))


class Piece(NamedTuple):
    name: str
    module: ModuleType
    """Has the functions `add`, `move` and `remove`."""
    fields: tuple[str, ...] = ()
    """Of a new one."""
    on_edges: bool = False


PIECES = {
    "door": Piece(_("Door"), doors, ("state",), on_edges=True),
    "wall": Piece(_("Wall"), walls, on_edges=True),
    "prop": Piece(_("Prop"), props, ("kind", "width", "height", "facing")),
    "trap": Piece(_("Trap"), traps, ("kind", "damage", "complexity"), on_edges=True),
    "treasure": Piece(_("Treasure"), treasures, ("gold", "item", "kept")),
    "note": Piece(_("Note"), notes, ("text", "letter")),
}


def offers(scene: Scene) -> Iterator[Offer]:
    if not scene.has_map:
        return
    floor, rock = scene.board.marks, Reason(NO_FLOOR())
    yield from terrain.offers(scene, SUBJECT)
    kinds: dict[str, dict[Value, Message]] = {
        "prop": {id: term(kind.name) for id, kind in unretired(scene.content.props).items()},
        "trap": {kind: term(TRAP_NAMES[kind]) for kind in traps.kinds(scene)},
    }
    for id, piece in PIECES.items():
        name, side = term(piece.name), ("side",) if piece.on_edges else ()
        look = Look(name, "map", names=kinds.get(id, {}))
        tool = partial(Offer, subject=SUBJECT, seat=MASTER, miss=rock, tool=True, look=look)
        placed = partial(tool, squares=floor)
        yield placed(f"add_piece:{id}", label=ADD(piece=name), fields=(*side, *piece.fields))
        yield placed(f"move_piece:{id}", label=MOVE(piece=name), fields=(*side, "origin"))
        yield tool(f"remove_piece:{id}", label=REMOVE(piece=name), fields=("origin",))


rule.on(hooks.exploring.ALTER_MAP)(by_rule.alter)
rule.on(hooks.verb("add_terrain"))(terrain.edit)
rule.on(hooks.verb("remove_terrain"))(terrain.edit)


@rule.on(hooks.verb("add_piece"))
@rule.on(hooks.verb("move_piece"))
@rule.on(hooks.verb("remove_piece"))
async def edit(referee: Referee, command: Command) -> None:
    action, _separator, piece = command.verb.partition("_piece:")
    change = MapChange(referee)
    getattr(PIECES[piece].module, action)(change, command)
    await change.finish()
