"""What the real board has yet to be told: where a miniature ended up, and what to place (14.2)."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.grid import Edge, Square, edge_id, sides
from tqt.dungeon.model.marks import Names, Records
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.placing import door_is_seen
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things.objects import LYING
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("instructions", _("Miniatures on the table"), "14")

Sort = Literal["figure", "prop", "door", "rubble", "link", "object", "terrain"]


class Start(Struct, frozen=True):
    """The square from which the way to a miniature's new one is counted."""

    square: Square
    why: Message | None = None
    told: bool = False
    """The EW has since had the time to move the miniature."""


class Piece(NamedTuple):
    """Something that stands on the real board."""

    key: str
    sort: Sort
    figure: Figure | None = None
    prop: Prop | None = None
    edge: Edge | None = None
    name: str = ""
    """With `corner` and `size`, for the other sorts."""
    corner: Square = (0, 0)
    size: tuple[int, int] = (1, 1)


START = Records("miniature_start", Start)
"""A figure has one for as long as its miniature may stand on the wrong square."""
PLACED = Names("placed_pieces")
"""The keys of the pieces that are on the real board."""
MOVES = ("drag", "step", "open", "pivot", "leave")

PUT_AWAY = phrase("following.put-away", _("Put the instructions away"))
PUT = phrase("following.put", _("Put %(who)s %(way)s of where it started."))
PUT_BACK = phrase("following.put-back", _("Put %(who)s back where it started."))
PUT_IN_PIT = phrase(
    "following.put-in-pit", _("Put %(who)s %(way)s of where it started, in the pit.")
)
PUT_UNDER_ROCKS = phrase(
    "following.put-under-rocks", _("Put %(who)s %(way)s of where it started, under the rocks.")
)
BOTH_WAYS = phrase("following.both-ways", _("%(across)s and %(down)s"))
EAST = phrase("following.east", ngettext("%(n)s square east", "%(n)s squares east"))
WEST = phrase("following.west", ngettext("%(n)s square west", "%(n)s squares west"))
SOUTH = phrase("following.south", ngettext("%(n)s square south", "%(n)s squares south"))
NORTH = phrase("following.north", ngettext("%(n)s square north", "%(n)s squares north"))


def way_between(start: Square, end: Square) -> Message | None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = (EAST if dx > 0 else WEST)(n=abs(dx)) if dx else None
    down = (SOUTH if dy > 0 else NORTH)(n=abs(dy)) if dy else None
    return BOTH_WAYS(across=across, down=down) if across and down else across or down


def where_to_put(scene: Scene, figure: Figure, start: Square) -> Message:
    who, way = scene.name(figure), way_between(start, figure.square)
    say = PUT_IN_PIT if figure.in_pit else PUT_UNDER_ROCKS if figure.sunk else PUT
    return say(who=who, way=way) if way else PUT_BACK(who=who)


def note_start(scene: Scene, figure: Figure, square: Square) -> None:
    """An earlier one from the same command stands, as the miniature is still there."""
    if scene.following and all(start.told for start in START[figure]):
        START[figure] = [Start(square)]


def note_end(figure: Figure, goal: Square) -> None:
    if goal == figure.square and not figure.sunk:
        START[figure] = ()


@rule.on(hooks.movement.ARRIVED)
async def moved_by_the_rules(referee: Referee, arrival: Arrival) -> None:
    if arrival.how == "placed":
        START[arrival.figure] = ()
    elif arrival.how != "walked":
        note_start(referee, arrival.figure, arrival.origin)


def misplaced(scene: Scene) -> list[Figure]:
    return [figure for figure in scene.on_board() if START.name in figure.lists]


def _pieces(scene: Scene) -> Iterator[Piece]:
    """Only what the party can see."""
    for figure in scene.on_board():
        if scene.is_seen(figure):
            yield Piece(figure.id, "figure", figure=figure)
    for prop in (*scene.adventure.props, *scene.new_props()):
        if any(map(scene.is_revealed, prop.squares)):
            yield Piece("{}-{}-{}".format(prop.kind, *prop.at), "prop", prop=prop)
    for door, state in scene.state.doors.items():
        if state != "secret" and door_is_seen(scene, door):
            yield Piece(door, "door", edge=scene.board.doors[door])
    for edge in scene.adventure.rubble:
        if any(map(scene.is_revealed, sides(edge))):
            yield Piece(f"rubble-{edge_id(edge)}", "rubble", edge=edge)
    yield from _on_the_floor(scene)


def _on_the_floor(scene: Scene) -> Iterator[Piece]:
    found: list[tuple[Sort, str, Square]]
    found = [("link", link.kind, at) for link in scene.adventure.links for at, _to in link.ways]
    found += [("object", each.name, each.square) for each in LYING[scene.state]]
    for terrain in scene.adventure.terrains:
        found += [("terrain", terrain.name, at) for at in sorted(scene.board.terrain[terrain.name])]
    copies: Counter[str] = Counter()
    for sort, name, (x, y) in found:
        if scene.is_revealed((x, y)):
            key = f"{sort}-{name}-{x}-{y}"
            copies[key] += 1
            yield Piece(f"{key}-{copies[key]}", sort, name=name, corner=(x, y))


def to_place(scene: Scene) -> list[Piece]:
    placed = set(PLACED[scene.state])
    return [piece for piece in _pieces(scene) if piece.key not in placed]


def before(scene: Scene, command: Command) -> None:
    """Whoever moves on has done as they were told."""
    if not scene.following:
        return
    if command.verb in MOVES:
        _count_as_placed(scene)
        forget_starts(scene)
    for figure in misplaced(scene):
        START[figure] = [replace(start, told=True) for start in START[figure]]


def _count_as_placed(scene: Scene) -> None:
    PLACED[scene.state] = (piece.key for piece in _pieces(scene))


def forget_starts(scene: Scene) -> None:
    for figure in scene.state.figures.values():
        START[figure] = ()


@rule.on(hooks.actions.TABLE_TOOLS)
def offer_putting_away(scene: Scene, _nothing: None) -> Iterator[Offer]:
    if scene.following:
        waiting = {"pieces": to_place(scene), "miniatures": misplaced(scene)}
        if values := [value for value, things in waiting.items() if things]:
            yield Offer("put_away", "", MASTER, PUT_AWAY(), values=values, tool=True)


@rule.on(hooks.verb("put_away"))
async def put_away(referee: Referee, command: Command) -> None:
    if command.value == "pieces":
        _count_as_placed(referee)
    else:
        forget_starts(referee)
