"""Entering a square, willingly or not, and being heard there (6.16, 6.17)."""

from collections.abc import Container

from tqt.dungeon import hooks
from tqt.dungeon.basic.harm import rearm
from tqt.dungeon.basic.placing import look_around
from tqt.dungeon.grid import STEPS, Facing, Square, around, edges_along
from tqt.dungeon.hooks import Arrival, Crossing, Passage
from tqt.dungeon.scene import Referee
from tqt.dungeon.state import Figure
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


async def enter(referee: Referee, figure: Figure, square: Square, how: Passage) -> None:
    """Something on the way in, such as an axe, may keep the figure where it is."""
    origin = figure.square
    if how in ("walked", "pushed"):
        crossing = Crossing(figure, square, edges_along(origin, square))
        await referee.rules.react(hooks.CROSSING, referee, crossing)
        if crossing.stopped or not figure.on_board or figure.square != origin:
            return
        if how == "pushed" and square in referee.taken():
            return
    figure.trail = [*figure.trail, square] if how == "walked" else []
    figure.square, figure.sunk = square, ""
    if (move := referee.state.move) and move.figure == figure.id:
        move.path.append(square)
    await look_around(referee, figure)
    rearm(referee)
    await referee.rules.react(hooks.ARRIVED, referee, Arrival(figure, how))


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
        free = referee.free(referee.beside(figure.square)) if figure.on_board else []
        # Offering a player a square in the dark would show that it is empty.
        known = [square for square in free if seat == MASTER or referee.is_revealed(square)]
        ways = ways_to(figure.square, known).items()
        choices = [Option(way, DIRECTIONS[way](), square=square) for way, square in ways]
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
