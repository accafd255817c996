"""Entering a square, willingly or not, and being heard there (6.16, 6.17)."""

from collections.abc import Callable, Container

from tqt.dungeon import hooks
from tqt.dungeon.basic.harm import rearm
from tqt.dungeon.basic.placing import look_around
from tqt.dungeon.grid import STEPS, Edge, Facing, Square, around, distance, edges_along
from tqt.dungeon.hooks import Arrival, Crossing, Passage
from tqt.dungeon.scene import Referee, Scene, lay
from tqt.dungeon.state import Figure
from tqt.engine.hooks import Slot
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

PUSH_WHERE = phrase("push-where", _("Push %(who)s one square?"))
NO_PUSH = phrase("no-push", _("Do not push"))
PUSHED = phrase("pushed", _("%(who)s is pushed one square."))
NOISE = phrase("noise", _("%(who)s makes noise."))
DIRECTIONS = {
    "N": phrase("north", _("North")),
    "W": phrase("west", _("West")),
    "E": phrase("east", _("East")),
    "S": phrase("south", _("South")),
}

FITTING = Slot[Callable[[Scene, Figure, Square, Passage], Square | None]](
    "the second square, if any, of a figure that is put on this one"
)


async def enter(
    referee: Referee, figure: Figure, square: Square, how: Passage, tail: Square | None = None
) -> None:
    """Something on the way in, such as an axe, may keep the figure where it is."""
    origin = figure.square
    if how in ("walked", "pushed"):
        crossing = Crossing(figure, square, _edges(referee.squares(figure), square, tail))
        await referee.rules.react(hooks.CROSSING, referee, crossing)
        if crossing.stopped or not figure.on_board or figure.square != origin:
            return
        if how == "pushed" and square in referee.taken():
            return
    figure.trail, figure.sunk = [*figure.trail, square] if how == "walked" else [], ""
    if how != "walked" and referee.rules.provides(FITTING):
        tail = referee.rules.provider(FITTING)(referee, figure, square, how)
    lay(figure, square, tail)
    if move := referee.open_move(figure):
        move.path.append(square)
    await look_around(referee, figure)
    rearm(referee)
    await referee.rules.react(hooks.ARRIVED, referee, Arrival(figure, how))


def _edges(old: tuple[Square, ...], head: Square, tail: Square | None) -> list[Edge]:
    if len(old) == 1:
        return edges_along(old[0], head)
    new = [square for square in (head, tail) if square and square not in old]
    return [edge for a in old for b in new if distance(a, b) == 1 for edge in edges_along(a, b)]


def ways_to(origin: Square, squares: Container[Square]) -> dict[Facing, Square]:
    return {way: at for way, at in zip(STEPS, around(origin), strict=True) if at in squares}


async def choose_beside(
    referee: Referee,
    key: str,
    seat: str,
    text: Message,
    figure: Figure,
    rule: str,
    decline: Option | None = None,
) -> Square | None:
    """Have a seat pick a free square adjacent to a figure."""

    def options() -> list[Option]:
        free = referee.free(referee.around(figure)) if figure.on_board else []
        # Offering a player a square in the dark would show that it is empty.
        known = [square for square in free if seat == MASTER or referee.is_revealed(square)]
        ways: dict[Facing, Square] = {}
        for own in referee.squares(figure):
            ways = ways_to(own, known) | ways
        choices = [Option(way, DIRECTIONS[way](), square=at) for way, at in ways.items()]
        return [*choices, decline] if decline else choices

    choice = await referee.choose(key, seat, text, options, rule)
    return choice.square if choice else None


async def offer_push(referee: Referee, seat: str, figure: Figure, rule: str) -> bool:
    """Let a seat move a figure to a free adjacent square. Says whether it did."""
    who, decline = referee.name(figure), Option("no", NO_PUSH())
    if figure.sunk:
        return False
    square = await choose_beside(referee, "push", seat, PUSH_WHERE(who=who), figure, rule, decline)
    if square is None:
        return False
    referee.tell(figure, PUSHED(who=who), rule)
    await enter(referee, figure, square, "pushed")
    return True


async def make_noise(referee: Referee, figure: Figure, rule: str) -> None:
    """What noise does is the adventure's business (6.17), so only the EW's log notes it."""
    referee.log(NOISE(who=referee.name(figure)), rule, "noise", public=False)
    await referee.rules.react(hooks.NOISE, referee, figure)
