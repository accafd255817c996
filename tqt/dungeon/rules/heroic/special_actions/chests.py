"""A chest as the load of a Transport action (H12.8). `moved_chests.py` redraws the map to match."""

from collections.abc import Iterable
from typing import NamedTuple

from tqt.dungeon.geometry import moved_chests
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.exploring.traps import spring
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

PUT_DOWN = phrase("haul.put-down", _("%(who)s puts the chest down."))
BROUGHT_HOME = phrase("haul.brought-home", _("%(who)s has brought the chest out."))


class HeldChest(NamedTuple):
    origin: Square
    opened: bool


HELD = Records("held_chest", HeldChest)


def held_by(figure: Figure) -> HeldChest | None:
    return HELD[figure][0] if HELD.name in figure.lists else None


def beside(scene: Scene, figure: Figure) -> list[Square]:
    """Those that one pair of arms can lift."""
    near = filter(scene.is_revealed, scene.beside(figure.square))
    props = filter(None, map(scene.board.prop_at.get, near))
    return [prop.at for prop in props if prop.kind == "chest" and prop.size == (1, 1)]


def with_room(scene: Scene, squares: Iterable[Square]) -> list[Square]:
    used = {*scene.state.looted, *(chest.at for chest in moved_chests.MOVED[scene.state])}
    return [at for at in scene.free(squares) if at not in used and not scene.prop_at(at)]


async def lift(referee: Referee, figure: Figure, square: Square) -> None:
    """A trap on the chest goes off as it would on opening, and does not travel with it."""
    state = referee.state
    origin = moved_chests.origin_of(state, square)
    for trap in () if origin else referee.adventure.traps:
        if trap.at == square and not trap.side and trap.kind not in PITS:
            if square not in state.looted:
                await spring(referee, trap, figure)
            state.traps[trap.id] = "spent"
    if not figure.on_board or figure.helpless or square not in referee.board.prop_at:
        return
    HELD[figure] = [HeldChest(origin or square, square in state.looted)]
    moved_chests.move(state, origin or square, None)
    state.looted = [at for at in state.looted if at != square]


def _let_go(referee: Referee, figure: Figure, square: Square | None) -> HeldChest:
    [chest], HELD[figure] = HELD[figure], ()
    moved_chests.move(referee.state, chest.origin, square)
    return chest


def put_down(referee: Referee, figure: Figure, square: Square | None) -> None:
    """With no square, on the nearest that the party knows."""
    if square is None:
        square = next(iter(with_room(referee, referee.outward(figure.square))), None)
    if _let_go(referee, figure, square).opened and square:
        referee.state.looted.append(square)
    referee.log(PUT_DOWN(who=referee.name(figure)), "H12.8")


async def bring_home(referee: Referee, figure: Figure) -> None:
    """Outside, only what is worth having comes out of it."""
    chest = _let_go(referee, figure, None)
    treasures = referee.setting.edited(referee.state).treasures
    contents = (effect for each in treasures if each.at == chest.origin for effect in each.then)
    referee.log(BROUGHT_HOME(who=referee.name(figure)), "H12.8")
    for effect in () if chest.opened else contents:
        if effect.works_outside:
            await effect.carry_out(referee, EffectContext(figure, "17.5"))
