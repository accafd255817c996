"""Entering a square, willingly or not, and being heard there (6.16, 6.17)."""

from collections.abc import Container, Iterable
from itertools import pairwise

from tqt.dungeon.model.grid import STEPS, Edge, Facing, Square, around, distance, edges_along
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.harm import rearm
from tqt.dungeon.rules.basic.exploring.placing import look_around
from tqt.dungeon.rules.hooks.movement import Arrival, Crossing, Passage
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

PUSH_WHERE = phrase("push-where", _("Push %(who)s one square?"))
NO_PUSH = phrase("no-push", _("Do not push"))
PUSHED = phrase("pushed", _("%(who)s is pushed one square."))
PUSH_BY_HAND = phrase("push-by-hand", _("%(by)s may push %(who)s one square on the board."))
NOISE = phrase("noise", _("%(who)s makes noise."))
DIRECTIONS = {
    "N": phrase("north", _("North")),
    "W": phrase("west", _("West")),
    "E": phrase("east", _("East")),
    "S": phrase("south", _("South")),
}


async def enter(
    referee: Referee, figure: Figure, square: Square, how: Passage, tail: Square | None = None
) -> None:
    if how in ("placed", "teleported") or await cross(referee, figure, square, how, tail):
        await arrive(referee, figure, square, how, tail)


async def cross(
    referee: Referee, figure: Figure, square: Square, how: Passage, tail: Square | None
) -> bool:
    """Whether it gets there. Something on the way in, such as an axe, may keep it where it is."""
    origin, old = figure.square, referee.squares(figure)
    entering = frozenset((square, tail or square)).difference(old)
    crossing = Crossing(figure, entering, edges_crossed(referee, old, square, tail))
    board = referee.board
    await referee.rules.react(hooks.movement.CROSSING, referee, crossing)
    if crossing.stopped or not figure.on_board or figure.square != origin:
        return False
    if referee.board is not board and _is_shut_off(referee, crossing):
        return False
    return how == "walked" or entering.isdisjoint(referee.taken())


def _is_shut_off(scene: Scene, crossing: Crossing) -> bool:
    """For when the EW has changed the map in the middle of a step."""
    barriers = scene.board.shut_edges(scene.state.doors)
    blocked = crossing.entering & (scene.impassable - scene.board.chasms)
    return bool(blocked) or not barriers.isdisjoint(crossing.edges)


async def arrive(
    referee: Referee, figure: Figure, square: Square, how: Passage, tail: Square | None
) -> None:
    old = referee.squares(figure)
    figure.trail, figure.sunk = [*figure.trail, square] if how == "walked" else [], ""
    if how != "walked" and not tail and referee.rules.provides(hooks.routes.SECOND_SQUARE):
        tail = referee.rules.provider(hooks.routes.SECOND_SQUARE)(referee, figure, square, how)
    lay(figure, square, tail)
    bring_along(referee, figure)
    if move := referee.open_move(figure):
        move.path.append(square)
    entered = frozenset(referee.squares(figure)).difference(old) | {square}
    await look_around(referee, figure)
    rearm(referee)
    await referee.rules.react(
        hooks.movement.ARRIVED, referee, Arrival(figure, how, entered, old[0], square)
    )


def bring_along(scene: Scene, carrier: Figure) -> None:
    for load in scene.state.carried:
        if load.carrier == carrier.id:
            load.square, load.trail = carrier.square, list(carrier.trail)


def edges_crossed(
    scene: Scene, old: tuple[Square, ...], head: Square, tail: Square | None
) -> list[Edge]:
    if len(old) == 1:
        return [] if scene.board.is_by_link(old[0], head) else edges_along(old[0], head)
    new = [square for square in (head, tail) if square and square not in old]
    return [edge for a in old for b in new if distance(a, b) == 1 for edge in edges_along(a, b)]


def ways_to(origin: Square, squares: Container[Square]) -> dict[Facing, Square]:
    return {way: at for way, at in zip(STEPS, around(origin), strict=True) if at in squares}


def directions(scene: Scene, figure: Figure, squares: Container[Square]) -> list[Option]:
    """An option for each side on which one of these squares lies."""
    ways: dict[Facing, Square] = {}
    for own in scene.squares(figure):
        ways = ways_to(own, squares) | ways
    return [Option(way, DIRECTIONS[way](), square=at) for way, at in ways.items()]


def _known_to(scene: Scene, seat: str, squares: Iterable[Square]) -> list[Square]:
    """Offering a player a square in the dark would show that it is empty."""
    return [square for square in squares if seat == MASTER or scene.is_revealed(square)]


async def choose_beside(
    referee: Referee, key: str, seat: str, text: Message, figure: Figure, rule: str
) -> Square | None:
    """Have a seat pick a free square adjacent to a figure."""

    def options() -> list[Option]:
        free = referee.free(referee.around(figure)) if figure.on_board else []
        return directions(referee, figure, _known_to(referee, seat, free))

    choice = await referee.choose(key, seat, text, options, rule)
    return choice.square if choice else None


def pushes(scene: Scene, seat: str, figure: Figure) -> dict[str, list[Square]]:
    """Each way in which all of it has room to go one square, and where it would then be."""
    if figure.sunk or not figure.on_board:
        return {}
    own, found = scene.squares(figure), {}
    room = {*own, *_known_to(scene, seat, scene.free(scene.around(figure)))}
    for way, (dx, dy) in STEPS.items():
        body = [(x + dx, y + dy) for x, y in own]
        joined = (*zip(own, body, strict=True), *pairwise(body))
        if room.issuperset(body) and all(b in scene.beside(a) for a, b in joined):
            found[str(way)] = sorted(body, key=own.__contains__)
    return found


async def offer_push(referee: Referee, seat: str, figure: Figure, rule: str) -> bool:
    """Let a seat move a figure one square. Says whether it did."""
    who = referee.name(figure)
    if not referee.tracks(figure):
        referee.tell(figure, PUSH_BY_HAND(by=referee.seat_name(seat), who=who), rule, "reminder")
        return False

    def options() -> list[Option]:
        bodies = pushes(referee, seat, figure)
        ways = (way for way in STEPS if way in bodies)
        choices = [Option(way, DIRECTIONS[way](), square=bodies[way][0]) for way in ways]
        return [*choices, Option("no", NO_PUSH())]

    choice = await referee.choose("push", seat, PUSH_WHERE(who=who), options, rule)
    if not (choice and choice.square):
        return False
    head, *tail = pushes(referee, seat, figure)[choice.id]
    referee.tell(figure, PUSHED(who=who), rule)
    await enter(referee, figure, head, "pushed", *tail)
    return True


async def make_noise(referee: Referee, figure: Figure, rule: str) -> None:
    """What noise does is the adventure's business (6.17), so only the EW's log notes it."""
    # With no map nothing listens, and the EW needs no telling that a fight is loud.
    if referee.has_map or rule != "8.15":
        referee.log(NOISE(who=referee.name(figure)), rule, "noise", public=False)
    await referee.rules.react(hooks.movement.NOISE, referee, figure)
