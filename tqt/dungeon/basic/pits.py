"""The fallen and the buried (6.15, 16.2, 16.6, 16.7)."""

from collections.abc import Iterator
from typing import Literal

from tqt.dungeon import hooks
from tqt.dungeon.basic import harm
from tqt.dungeon.basic.actions import cut_short
from tqt.dungeon.basic.steps import DIRECTIONS, enter, ways_to
from tqt.dungeon.hooks import Intent
from tqt.dungeon.paths import PITS
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("pits", _("Pits"), "16.6")

ABYSS_DAMAGE = 2

FALLS_IN = phrase("falls-in", _("%(who)s falls to the bottom."))
WHICH_PIT = phrase("which-pit", _("Which way does %(who)s topple?"))
UNDER_ROCKS = phrase("under-rocks", _("%(who)s is buried until a friend comes alongside."))
NEEDS_A_HAND = phrase(
    "needs-a-hand", _("%(who)s needs a friend at the edge with no enemy adjacent.")
)
CLIMBING = phrase("climbing", _("climbing out"))
DUG_OUT = phrase("dug-out", _("%(who)s is dug out."))


async def fall_in(
    referee: Referee, figure: Figure, kind: Literal["pit", "deep_pit"], lp: int
) -> None:
    """Only the move ends, and there is no climbing out before the next turn."""
    section = "16.6" if kind == "pit" else "16.7"
    figure.sunk, figure.prone = kind, False
    figure.moved |= referee.state.turn == figure.seat
    figure.skips += kind == "deep_pit"
    referee.end_move(figure)
    referee.tell(figure, FALLS_IN(who=referee.name(figure)), section)
    await harm.wound(referee, [(figure, lp)], section)


async def topple(referee: Referee, figure: Figure) -> bool:
    """A stumble beside a known pit or an abyss ends in it. Says whether it did."""

    def options() -> list[Option]:
        holes = referee.board.chasms | {t.at for t in referee.known_traps() if t.kind in PITS}
        free = holes.intersection(referee.beside(figure.square)) - referee.taken()
        safe = referee.is_immune(figure, "traps") or not figure.on_board
        ways = ways_to(figure.square, () if safe else free)
        return [Option(way, DIRECTIONS[way](), square=square) for way, square in ways.items()]

    text = WHICH_PIT(who=referee.name(figure))
    choice = await referee.choose("topple", MASTER, text, options, "6.15")
    if not (choice and choice.square):
        return False
    await enter(referee, figure, choice.square, "pushed")
    if figure.square != choice.square:
        return False
    cut_short(referee, figure)
    if figure.on_board and figure.square in referee.board.chasms:
        lethal = referee.adventure.lethal_abyss
        await fall_in(referee, figure, "deep_pit", max(0, figure.lp) if lethal else ABYSS_DAMAGE)
        if lethal and figure.on_board:
            await harm.eliminate(referee, figure)
    return True


def _helpers(scene: Scene, figure: Figure) -> list[Figure]:
    edge = set(scene.beside(figure.square))
    friends = [f for f in scene.on_board() if f.friendly == figure.friendly]
    friends = [friend for friend in friends if not (friend.sunk or friend.helpless)]
    return [friend for friend in friends if not edge.isdisjoint(scene.squares(friend))]


def stranded(scene: Scene) -> bool:
    """Whether every adventurer left needs help, so that none can come."""
    party = scene.adventurers()
    return bool(party) and all(figure.sunk in ("deep_pit", "buried") for figure in party)


@rule.on(hooks.OBJECTIONS)
def stuck(scene: Scene, intent: Intent) -> Iterator[Reason]:
    figure = intent.figure
    if figure.sunk == "buried":
        yield Reason(UNDER_ROCKS(who=scene.name(figure)), "16.2")
    climbing = figure.sunk == "deep_pit" and intent.kind == "movement"
    if climbing and all(map(scene.enemies_beside, _helpers(scene, figure))):
        yield Reason(NEEDS_A_HAND(who=scene.name(figure)), "16.7")


@rule.on(hooks.MAX_MOVE)
def half_speed(scene: Scene, figure: Figure) -> Iterator[Part]:
    """Those who roll get one die instead."""
    if figure.in_pit and not scene.sheet(figure).move_dice:
        yield Part("halve", CLIMBING())


@rule.on(hooks.SETTLED)
async def dig_out(referee: Referee, _nothing: None) -> None:
    for figure in referee.on_board():
        helped = figure.sunk == "buried" and _helpers(referee, figure)
        if helped and (square := referee.nearest_free(figure.square)):
            referee.tell(figure, DUG_OUT(who=referee.name(figure)), "16.2", "heal")
            await enter(referee, figure, square, "placed")
