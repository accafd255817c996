"""One figure in the arms of another, for the rules that allow it (H12.8, P4.3)."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.moving.steps import enter
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

BORNE_OUT = Tally("borne_out")
"""A companion that left in somebody's arms, and not on its own feet."""

PICKS_UP = phrase("carry.picks-up", _("%(carrier)s picks up %(who)s."))
PUT_DOWN = phrase("carry.put-down", _("%(who)s is no longer being carried."))
CARRIED_OUT = phrase("carry.carried-out", _("%(who)s is carried out of the dungeon."))


def passenger(scene: Scene, figure: Figure) -> Figure | None:
    return _passengers(scene).get(figure.id)


@once_per_state
def _passengers(scene: Scene) -> dict[str, Figure]:
    return {each.carrier: each for each in reversed(scene.state.carried)}


def can_bear(figure: Figure) -> bool:
    return figure.on_board and not (figure.helpless or figure.sunk)


def landings(scene: Scene, figure: Figure) -> list[Square]:
    return scene.safe(filter(scene.is_revealed, scene.beside(figure.square)))


def pick_up(referee: Referee, carrier: Figure, friend: Figure, section: str) -> None:
    friend.carrier, friend.square, friend.sunk, friend.trail = carrier.id, carrier.square, "", []
    message = PICKS_UP(carrier=referee.name(carrier), who=referee.name(friend))
    referee.tell(friend, message, section)


def release(referee: Referee, friend: Figure, section: str) -> None:
    friend.carrier = ""
    referee.tell(friend, PUT_DOWN(who=referee.name(friend)), section)


async def put_down(referee: Referee, friend: Figure, square: Square | None, section: str) -> None:
    release(referee, friend, section)
    await make_way(referee, friend, square)


async def make_way(referee: Referee, figure: Figure, square: Square | None = None) -> None:
    """Off a square that it shares. With no other named, as near as may be."""
    if any(f.square == figure.square and f is not figure for f in referee.on_board()):
        square = square or next(iter(landings(referee, figure)), None)
        square = square or referee.nearest_free(figure.square) or figure.square
        await enter(referee, figure, square, "placed")


def arrive(referee: Referee, figure: Figure, section: str) -> None:
    if figure.carrier:
        # Pushed, or placed by the EW.
        release(referee, figure, section)


def carry_off(referee: Referee, friend: Figure, section: str) -> None:
    harm.take_off(referee, friend, "left")
    BORNE_OUT[friend] = not friend.is_adventurer
    referee.log(CARRIED_OUT(who=referee.name(friend)), section)
