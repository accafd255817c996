"""The fallen and the buried (6.15, 16.2, 16.6, 16.7)."""

from collections.abc import Iterator
from typing import Literal

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.following import instructions
from tqt.dungeon.rules.basic.moving.steps import bring_along, directions, enter
from tqt.dungeon.rules.basic.rounds.actions import cut_short
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("pits", _("Pits"), "16.6")

ABYSS_DAMAGE = 2
JUST_FELL = Tally("just_fell")
"""It has had no turn since it fell into a pit."""

FALLS_IN = phrase("falls-in", _("%(who)s falls to the bottom."))
WHICH_PIT = phrase("which-pit", _("Which way does %(who)s topple?"))
UNDER_ROCKS = phrase("under-rocks", _("%(who)s is buried until a friend comes alongside."))
NEEDS_A_HAND = phrase(
    "needs-a-hand", _("%(who)s needs a friend at the edge with no enemy adjacent.")
)
NOT_YET = phrase("not-out-yet", _("%(who)s cannot climb out before its next turn."))
CLIMBING = phrase("climbing", _("climbing out"))
DUG_OUT = phrase("dug-out", _("%(who)s is dug out."))


def sink(
    referee: Referee, figure: Figure, square: Square, kind: Literal["pit", "deep_pit", "buried"]
) -> None:
    """All of it ends up on that one square."""
    figure.sunk = kind
    lay(figure, square)
    bring_along(referee, figure)
    referee.end_move(figure)


async def fall_in(
    referee: Referee, figure: Figure, square: Square, kind: Literal["pit", "deep_pit"], lp: int
) -> None:
    """Only the move ends, and there is no climbing out before the next turn."""
    section = "16.6" if kind == "pit" else "16.7"
    sink(referee, figure, square, kind)
    figure.prone, JUST_FELL[figure] = figure.helpless, 1
    figure.skips += kind == "deep_pit"
    referee.tell(figure, FALLS_IN(who=referee.name(figure)), section)
    await harm.wound(referee, [(figure, lp)], section)


async def topple(referee: Referee, figure: Figure) -> bool:
    """A stumble beside a known pit or an abyss ends in it. Says whether it did."""

    def options() -> list[Option]:
        holes = referee.board.chasms | {t.at for t in referee.known_traps() if t.kind in PITS}
        free = holes.intersection(referee.around(figure)) - referee.taken()
        safe = referee.is_immune(figure, "traps") or not figure.on_board
        return [] if safe else directions(referee, figure, free)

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
        lp = max(0, figure.lp) if lethal else ABYSS_DAMAGE
        await fall_in(referee, figure, figure.square, "deep_pit", lp)
        if lethal and figure.on_board:
            await harm.eliminate(referee, figure)
    return True


def _helpers(scene: Scene, figure: Figure) -> list[Figure]:
    edge = set(scene.beside(figure.square))
    friends = [f for f in scene.on_board() if scene.are_friends(f, figure)]
    friends = [friend for friend in friends if not (friend.sunk or friend.helpless)]
    return [friend for friend in friends if not edge.isdisjoint(scene.squares(friend))]


def _within_a_walk(scene: Scene, start: Square) -> set[Square]:
    """By any door, found or not, and over whatever can be jumped."""
    closed = scene.impassable - scene.board.jumpable
    found, edge = {start}, {start}
    while edge:
        edge = {other for at in edge for other, _door in scene.board.ways[at]} - found - closed
        found |= edge
    return found


def stranded(scene: Scene) -> bool:
    """Whether an adventurer needs help that no friend can bring. It knows the map's secrets."""
    side = [figure for figure in scene.on_board() if figure.friendly]
    trapped = [figure for figure in side if figure.sunk in ("deep_pit", "buried")]
    fit = {figure.square for figure in side if not (figure.helpless or figure in trapped)}
    needy = (figure for figure in trapped if figure.is_adventurer)
    if not scene.has_map:
        return any(needy) and not fit
    return any(fit.isdisjoint(_within_a_walk(scene, figure.square)) for figure in needy)


@rule.on(hooks.actions.OBJECTIONS)
def stuck(scene: Scene, intent: Intent) -> Iterator[Reason]:
    figure = intent.figure
    if figure.sunk == "buried":
        yield Reason(UNDER_ROCKS(who=scene.name(figure)), "16.2")
    climbing = figure.in_pit and intent.kind == "movement"
    # With miniatures, a move out of turn begins the next one.
    if climbing and JUST_FELL[figure] and scene.state.turn == figure.seat:
        yield Reason(NOT_YET(who=scene.name(figure)), "16.6")
    if (
        climbing
        and figure.sunk == "deep_pit"
        and scene.tracks(figure)
        and all(map(scene.enemies_beside, _helpers(scene, figure)))
    ):
        yield Reason(NEEDS_A_HAND(who=scene.name(figure)), "16.7")


@rule.on(hooks.turns.TURN_BEGINS)
async def find_its_feet(referee: Referee, figure: Figure) -> None:
    JUST_FELL.pop(figure)


@rule.on(hooks.movement.MAX_MOVE)
def half_speed(scene: Scene, figure: Figure) -> Iterator[Part]:
    """Those who roll get one die instead."""
    if figure.in_pit and not scene.sheet(figure).move_dice:
        yield Part("halve", CLIMBING())


@rule.on(hooks.turns.SETTLED)
async def dig_out(referee: Referee, _nothing: None) -> None:
    for figure in referee.on_board():
        helped = figure.sunk == "buried" and _helpers(referee, figure)
        if helped and (square := referee.nearest_free(figure.square)):
            referee.tell(figure, DUG_OUT(who=referee.name(figure)), "16.2", "heal")
            origin = figure.square
            await enter(referee, figure, square, "placed")
            instructions.note_start(referee, figure, origin)
