"""Entering a square, willingly or not, and being heard there (6.16, 6.17)."""

from typing import Literal

from tqt.dungeon import hooks
from tqt.dungeon.basic.harm import rearm
from tqt.dungeon.basic.placing import look_around
from tqt.dungeon.grid import STEPS, Square
from tqt.dungeon.hooks import Arrival
from tqt.dungeon.scene import Referee
from tqt.dungeon.state import Figure
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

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


async def enter(
    referee: Referee, figure: Figure, square: Square, how: Literal["walked", "pushed", "placed"]
) -> None:
    figure.trail = [*figure.trail, square] if how == "walked" else []
    figure.square = square
    await look_around(referee, figure)
    rearm(referee)
    await referee.rules.react(hooks.ARRIVED, referee, Arrival(figure, how))


async def offer_push(referee: Referee, seat: str, figure: Figure, rule: str) -> bool:
    """Let a seat move a figure to a free adjacent square. Says whether it did."""

    def options() -> list[Option]:
        free = referee.free(referee.beside(figure.square)) if figure.on_board else []
        x, y = figure.square
        ways = [
            Option(way, DIRECTIONS[way](), square=square)
            for way, (dx, dy) in STEPS.items()
            # Offering a player a square in the dark would show that it is empty.
            if (square := (x + dx, y + dy)) in free
            and (seat == MASTER or referee.is_revealed(square))
        ]
        return [*ways, Option("no", NO_PUSH())]

    choice = await referee.choose("push", seat, PUSH_WHERE(who=referee.name(figure)), options, rule)
    if choice is None or choice.square is None:
        return False
    referee.log(PUSHED(who=referee.name(figure)), rule, public=referee.is_seen(figure))
    await enter(referee, figure, choice.square, "pushed")
    return True


async def make_noise(referee: Referee, figure: Figure, rule: str) -> None:
    """What noise does is the adventure's business (6.17), so only the EW's log notes it."""
    referee.log(NOISE(who=referee.name(figure)), rule, "noise", public=False)
    await referee.rules.react(hooks.NOISE, referee, figure)
