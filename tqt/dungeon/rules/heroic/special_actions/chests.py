"""A chest as the load of a Transport action (H12.8). `hauling.py` redraws the map to match."""

from collections.abc import Iterable

from msgspec.structs import replace

from tqt.dungeon.model.effects import Achieve, Give, Gold, Read
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, Haul
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.traps import spring
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

PUT_DOWN = phrase("haul.put-down", _("%(who)s puts the chest down."))
BROUGHT_HOME = phrase("haul.brought-home", _("%(who)s has brought the chest out."))


def held_by(scene: Scene, figure: Figure) -> Haul | None:
    return next((haul for haul in scene.state.hauled if haul.carrier == figure.id), None)


def beside(scene: Scene, figure: Figure) -> list[Square]:
    """Those that one pair of arms can lift."""
    near = filter(scene.is_revealed, scene.beside(figure.square))
    props = filter(None, map(scene.board.prop_at.get, near))
    return [prop.at for prop in props if prop.kind == "chest" and prop.size == (1, 1)]


def with_room(scene: Scene, squares: Iterable[Square]) -> list[Square]:
    used = {*scene.state.looted, *(haul.at for haul in scene.state.hauled)}
    return [at for at in scene.free(squares) if at not in used and not scene.prop_at(at)]


async def lift(referee: Referee, figure: Figure, square: Square) -> None:
    """A trap on the chest goes off as it would on opening, and does not travel with it."""
    state = referee.state
    old = next((haul for haul in state.hauled if haul.at == square), None)
    for trap in () if old else referee.adventure.traps:
        if trap.at == square and not trap.side and trap.kind not in PITS:
            if square not in state.looted:
                await spring(referee, trap, figure)
            state.traps[trap.id] = "spent"
    if not figure.on_board or figure.helpless:
        return
    contents = tuple(
        e for each in referee.adventure.treasures if each.at == square for e in each.then
    )
    haul = Haul(old.origin if old else square, None, figure.id, square in state.looted, contents)
    state.hauled = [*(each for each in state.hauled if each is not old), haul]
    state.looted = [at for at in state.looted if at != square]


def _let_go(referee: Referee, figure: Figure, square: Square | None) -> Haul:
    haul, hauled = held_by(referee, figure), referee.state.hauled
    assert haul
    hauled[hauled.index(haul)] = replace(haul, at=square, carrier="", contents=())
    return haul


def put_down(referee: Referee, figure: Figure, square: Square | None) -> None:
    """With no square, on the nearest that the party knows."""
    if square is None:
        square = next(iter(with_room(referee, referee.outward(figure.square))), None)
    if _let_go(referee, figure, square).opened and square:
        referee.state.looted.append(square)
    referee.log(PUT_DOWN(who=referee.name(figure)), "H12.8")


async def bring_home(referee: Referee, figure: Figure) -> None:
    """Outside, only what is worth having comes out of it."""
    haul = _let_go(referee, figure, None)
    referee.log(BROUGHT_HOME(who=referee.name(figure)), "H12.8")
    for effect in () if haul.opened else haul.contents:
        if isinstance(effect, Gold | Give | Achieve | Read):
            procedure = referee.rules.provider(hooks.effect(type(effect)))
            await procedure(referee, effect, EffectContext(figure, "17.5"))
