"""Adding, moving and removing traps."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from tqt.dungeon.checking.check import KINDS_WITH
from tqt.dungeon.checking.ineffective import CONTAINERS
from tqt.dungeon.map_editing import entries, walls
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.map_editing.entries import Place
from tqt.dungeon.model.adventure import Trap, TrapKind
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

MOST_DAMAGE = 12
MOST_COMPLEXITY = 9

ADDED = phrase("map.trap-added", _("You hide a trap: %(trap)s."))
MOVED = phrase("map.trap-moved", _("You move a trap: %(trap)s."))
REMOVED = phrase("map.trap-removed", _("You remove a trap: %(trap)s."))
NO_TRAP = phrase("map.no-trap", _("There is no trap there."))
HAS_TRAP = phrase("map.has-trap", _("There is a trap there already."))
SQUARE_ONLY = phrase("map.square-only", _("%(trap)s: it lies on a square, not on an edge."))
NO_DISARMING = phrase(
    "map.no-disarming", _("A pit cannot be deactivated, so it has no complexity.")
)
IN_WALL = phrase("map.trap-in-wall", _("Nobody can cross that edge, so it would never go off."))
UNDER_PROP = phrase("map.under-prop", _("Nobody can step there, so it would never go off."))


def kinds(scene: Scene) -> list[TrapKind]:
    """A kind that has a switch of the same name is not there without it."""
    return [kind for kind in TRAP_NAMES if kind not in SWITCHES or kind in scene.rules]


def add(change: MapChange, command: Command) -> None:
    kind = entries.choice(command, "kind", _("Kind"), kinds(change.referee))
    trap = Trap(kind, (0, 0), damage=entries.number(command, "damage", _("Damage"), MOST_DAMAGE))
    if complexity := entries.number(command, "complexity", _("Complexity"), MOST_COMPLEXITY):
        if kind in PITS:
            raise Refusal(NO_DISARMING())
        trap = replace(trap, complexity=complexity)
    trap = _placed(trap, entries.target(command))
    put(change, trap)
    change.news.append(ADDED(trap=_name(trap)))


def move(change: MapChange, command: Command) -> None:
    """It stays as hidden, known or spent as it was."""
    old = _picked(change, command)
    new = _placed(old, entries.target(command))
    status = take_out(change, old)
    put(change, new)
    if status:
        change.state.traps[new.id] = status
    change.news.append(MOVED(trap=_name(new)))


def remove(change: MapChange, command: Command) -> None:
    trap = _picked(change, command)
    take_out(change, trap)
    change.news.append(REMOVED(trap=_name(trap)))


def fits_inside(trap: Trap) -> bool:
    """Whether it goes off when the furniture on its square is opened."""
    return not trap.side and trap.kind not in PITS


def carry(change: MapChange, trap: Trap, to: Square) -> None:
    """Along with the furniture that it is in."""
    new, status = _placed(trap, Place(to)), take_out(change, trap)
    _require_free(change, new)
    change.add("traps", new)
    if status:
        change.state.traps[new.id] = status


def take_out(change: MapChange, trap: Trap) -> Literal["known", "spent"] | None:
    change.drop("traps", trap)
    if trap.kind in PITS:
        set_free(change, trap.squares, trap.kind)
    return change.state.traps.pop(trap.id, None)


def set_free(change: MapChange, squares: Collection[Square], sunk: str) -> None:
    for figure in change.referee.on_board():
        if figure.square in squares and figure.sunk == sunk:
            figure.sunk = ""


def _placed(trap: Trap, place: Place) -> Trap:
    if place.side is None:
        dx, dy = place.square[0] - trap.at[0], place.square[1] - trap.at[1]
        also = tuple((x + dx, y + dy) for x, y in trap.also)
        return replace(trap, at=place.square, side=None, also=also)
    if trap.kind not in KINDS_WITH["side"] or trap.also:
        raise Refusal(SQUARE_ONLY(trap=_name(trap)))
    x, y, side = place.edge
    return replace(trap, at=(x, y), side=side)


def put(change: MapChange, trap: Trap) -> None:
    board = change.board
    if trap.side:
        walls.require_floors(change, (*trap.at, trap.side))
        here, there = trap.squares
        if all(other != there for other, _door in board.ways[here]):
            raise Refusal(IN_WALL())
    _require_free(change, trap)
    if not trap.side:
        change.require_no_figure(trap.squares)
        prop = board.prop_at.get(trap.at)
        inside = prop and prop.kind in CONTAINERS and fits_inside(trap)
        if trap.by_touch and not inside and change.referee.impassable.issuperset(trap.squares):
            raise Refusal(UNDER_PROP())
    change.add("traps", trap)
    change.state.traps.pop(trap.id, None)


def _require_free(change: MapChange, trap: Trap) -> None:
    change.require_floor(trap.squares)
    for other in change.adventure.traps:
        on_its_edge = trap.side and (other.at, other.side) == (trap.at, trap.side)
        shares = not (trap.side or other.side or set(other.squares).isdisjoint(trap.squares))
        if on_its_edge or shares:
            raise Refusal(HAS_TRAP())


def _picked(change: MapChange, command: Command) -> Trap:
    """By its id, or else the nearest to the place: on that edge, on that square, or beside it."""
    traps = change.board.traps
    if trap := traps.get(command.field("origin")):
        return trap
    place = entries.origin(command)
    near = [trap for trap in traps.values() if place.square in trap.squares]
    on_edge = [trap for trap in near if place.side and (*trap.at, trap.side) == place.edge]
    if not near:
        raise Refusal(NO_TRAP())
    return min(on_edge or near, key=lambda trap: bool(trap.side))


def _name(trap: Trap) -> Message:
    return term(TRAP_NAMES[trap.kind])
