"""What lies on the map, as a seat knows it: doors, props, traps and searched squares."""

from itertools import compress, count
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.adventure import DoorState, Prop, Trap
from tqt.dungeon.model.grid import Edge, Square, sides
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.placing import door_is_seen
from tqt.dungeon.rules.basic.exploring.searching import KINDS
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES, USUAL_DAMAGE
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.rules.special.things import locks
from tqt.dungeon.rules.special.things.locks import Lock
from tqt.dungeon.views.terrain import Run, runs
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

PILE = phrase("pile", _("Dropped gear"))


class DoorView(Struct, frozen=True, cache_hash=True):
    id: str
    edge: Edge
    state: DoorState
    gate: bool = False
    """Worked by a lever."""
    portcullis: bool = False
    lock: Lock = ""
    """What keeps it shut. The party knows only what it has found by trying."""

    @property
    def opens_by_hand(self) -> bool:
        return self.state == "closed" and not (self.gate or self.lock)

    @property
    def is_seen_through(self) -> bool:
        return self.portcullis and self.state == "closed"


class TrapView(Struct, frozen=True):
    id: str
    kind: str
    name: Message
    state: str
    squares: tuple[Square, ...]
    edge: Edge | None
    values: tuple[int, int] | None
    """Damage and complexity, for the EW."""
    by_touch: bool
    peril: tuple[Square, ...] = ()


def doors(scene: Scene, *, secrets: bool) -> tuple[DoorView, ...]:
    board = scene.board
    stuck = locks.known(scene, secrets=secrets)
    return tuple(
        DoorView(
            door,
            board.doors[door],
            how,
            door in board.levers,
            door in board.portcullises,
            stuck.get(door, "") if how != "open" else "",
        )
        for door, how in sorted(scene.state.doors.items())
        if secrets or (how != "secret" and door_is_seen(scene, door))
    )


def rubble(scene: Scene, *, secrets: bool) -> tuple[Edge, ...]:
    edges = sorted(scene.adventure.rubble)
    return tuple(edge for edge in edges if secrets or any(map(scene.is_revealed, sides(edge))))


def props(scene: Scene, *, secrets: bool) -> tuple[tuple[Prop, Message], ...]:
    every = _props(scene)
    if secrets:
        return every
    return tuple([each for each in every if any(map(scene.is_revealed, each[0].squares))])


@once_per_state
def _props(scene: Scene) -> tuple[tuple[Prop, Message], ...]:
    state, kinds = scene.state, scene.content.props
    standing = [*sorted(scene.adventure.props, key=attrgetter("at")), *scene.new_props()]
    shown = [
        (
            replace(prop, kind="chest_open") if _is_open(scene, prop) else prop,
            term(kinds[prop.kind].name),
        )
        for prop in standing
    ]
    piles = [(Prop("pile", square), PILE()) for square, _owner, _items in state.piles]
    # Rocks may fall twice on one square, and a screen has one element for each.
    return tuple(dict.fromkeys([*shown, *piles])) if state.rocks or piles else tuple(shown)


def _is_open(scene: Scene, prop: Prop) -> bool:
    return prop.kind == "chest" and prop.at in scene.state.looted


def traps(scene: Scene, *, secrets: bool) -> tuple[TrapView, ...]:
    """The party sees those that are known and armed. Detection finds magic ones in the dark."""

    def shown(trap: Trap) -> tuple[Square, ...]:
        everywhere = secrets or trap.kind == "magic"
        return tuple(square for square in trap.squares if everywhere or scene.is_revealed(square))

    return tuple(
        TrapView(
            trap.id,
            trap.kind,
            term(TRAP_NAMES[trap.kind]),
            scene.state.traps.get(trap.id, "hidden"),
            shown(trap),
            (*trap.at, trap.side) if trap.side else None,
            (trap.damage or USUAL_DAMAGE[trap.kind], trap.complexity) if secrets else None,
            trap.by_touch,
            tuple(
                s
                for s in scene.rules.gather(hooks.exploring.THREATENED_SQUARES, scene, trap)
                if secrets or scene.is_revealed(s)
            ),
        )
        for trap in (scene.adventure.traps if secrets else scene.known_traps())
        if shown(trap)
    )


@once_per_state
def searched(scene: Scene) -> tuple[tuple[str, tuple[Run, ...]], ...]:
    marks, lit, width = scene.state.searched, scene.state.revealed, scene.board.width
    marked = [n for n in compress(count(), marks) if lit[n]]

    def squares(bit: int) -> list[Square]:
        return [(n % width, n // width) for n in marked if marks[n] & bit]

    by_kind = ((kind, runs(squares(1 << number))) for number, kind in enumerate(KINDS))
    return tuple((kind, rows) for kind, rows in by_kind if rows) if marked else ()
