"""Backtracking and Fireburst (P1.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.adventure import CORRIDOR, Trap
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES, USUAL_DAMAGE
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import FurtherTrap
from tqt.dungeon.rules.hooks.movement import Stride
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "fireburst",
    _("Backtracking and Fireburst"),
    "P1.3",
    about=_("A Fireburst trap shows itself when a move ends in its room, and then explodes."),
)

LIT = Names("fireburst_lit")
HELD = Names("fireburst_held")
"""Those lit during the EW's turn, which wait for the next."""
AFOOT = Tally("fireburst_afoot")
"""It has taken a step, and the end of that move has not yet been dealt with."""

FLARES = phrase(
    "fireburst.flares",
    _("A Fireburst flares up near %(who)s! It will explode as the Warlock's next turn begins."),
)
EXPLODES = phrase("fireburst.explodes", _("The Fireburst explodes!"))
IN_PERIL = phrase(
    "badge.fireburst", _("Fireburst: it explodes here as the Warlock's next turn begins")
)
BY_HAND = phrase(
    "by-hand.fireburst",
    _("A Fireburst shows when a move ends in its room, and explodes as the Warlock's turn begins."),
)
WHO_ELSE = phrase(
    "by-hand.fireburst-monsters",
    _("Combat dice against each monster that stands there too: %(n)s, defended as a blow."),
)
HALT = phrase("fireburst.halt", _("%(who)s ends the move here"))
BUTTON = phrase("fireburst.button", _("End move"))


def area(scene: Scene, trap: Trap) -> tuple[Square, ...]:
    """Its room, or its corridor as far as a door or one square round a corner."""
    board, (x, y) = scene.board, trap.at
    if trap.at in board.rooms:
        return board.rooms[trap.at]
    found = [trap.at]
    for square in found:
        for other, door in board.ways[square]:
            in_line = abs(other[0] - x) <= 1 or abs(other[1] - y) <= 1
            if in_line and not door and board.marks[other] == CORRIDOR and other not in found:
                found.append(other)
    return tuple(found)


def _is_within(scene: Scene, figure: Figure, trap: Trap) -> bool:
    placed = figure.on_board and scene.tracks(figure)
    return placed and not set(scene.squares(figure)).isdisjoint(area(scene, trap))


def _lit(scene: Scene) -> list[Trap]:
    """Less any that has been deactivated, or that the EW has hidden again."""
    state = scene.state
    return [scene.board.traps[id] for id in LIT[state] if state.traps.get(id) == "known"]


def _in_masters_turn(scene: Scene) -> bool:
    return scene.state.turn == MASTER or interlude.is_on(scene.state)


@rule.on(hooks.movement.STEPPING)
async def set_off(referee: Referee, stride: Stride) -> None:
    figure = stride.figure
    AFOOT[figure] = figure.friendly and not referee.is_immune(figure, "traps")


def _halt(referee: Referee, figure: Figure) -> None:
    state = referee.state
    for trap in referee.adventure.traps if AFOOT.pop(figure) else ():
        armed = state.traps.get(trap.id) != "spent" and trap not in _lit(referee)
        if trap.kind == rule.id and armed and _is_within(referee, figure, trap):
            state.traps[trap.id] = "known"
            LIT.add(state, trap.id)
            if _in_masters_turn(referee):
                HELD.add(state, trap.id)
            referee.log(FLARES(who=referee.name(figure)), "P1.3", "fumble")


@rule.on(hooks.actions.ACTED)
def before_the_next_action(referee: Referee, intent: Intent) -> None:
    if not referee.open_move(intent.figure):
        _halt(referee, intent.figure)


@rule.on(hooks.turns.TURN_ENDS)
async def with_points_to_spare(referee: Referee, figure: Figure) -> None:
    _halt(referee, figure)


@rule.on(hooks.actions.ACTIONS)
def offer_halt(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """On any map, so that the button gives nothing away. It leaves an action to escape with."""
    move = scene.open_move(figure)
    if move and AFOOT[figure] and figure.ap and not move.lost:
        label = HALT(who=scene.name(figure))
        yield Offer("halt", figure.id, figure.seat, label, look=Look(BUTTON(), "hand"))


@rule.on(hooks.verb("halt"))
async def halt(referee: Referee, command: Command) -> None:
    referee.end_move(referee.state.figures[command.subject])


@rule.on(hooks.turns.SETTLED)
async def burn_down(referee: Referee, _nothing: None) -> None:
    state = referee.state
    for figure in state.figures.values():
        if not referee.open_move(figure):
            _halt(referee, figure)
    LIT[state] = [trap.id for trap in _lit(referee)]
    if not _in_masters_turn(referee):
        HELD.pop(state)
    for trap in _lit(referee) if state.turn == MASTER else ():
        if trap.id not in HELD[state]:
            await _explode(referee, trap)


async def _explode(referee: Referee, trap: Trap) -> None:
    referee.state.traps[trap.id] = "spent"
    LIT.discard(referee.state, trap.id)
    await _burn(referee, trap, [f for f in referee.on_board() if _is_within(referee, f, trap)])


async def _burn(referee: Referee, trap: Trap, caught: list[Figure]) -> None:
    referee.log(EXPLODES(), "P1.3", "fumble")
    blast = Blast(trap.damage or USUAL_DAMAGE[trap.kind], "melee")
    tags = tuple(dict.fromkeys(("fire", *trap.tags)))
    for figure in caught:
        if figure.on_board and not referee.is_immune(figure, "traps"):
            cause = EffectContext(figure, "P1.3", card=TRAP_NAMES[trap.kind], tags=tags)
            await carry_out(referee, [blast], cause)
    if referee.miniatures and any(map(referee.is_seen, referee.monsters())):
        referee.log(WHO_ELSE(n=blast.dice), "P1.3", "reminder")


@rule.on(hooks.positions.BY_HAND)
def reminder(scene: Scene, _nothing: None) -> Iterator[Reason]:
    if not scene.has_map:
        yield Reason(BY_HAND(), rule.section)


@rule.on(hooks.exploring.FURTHER_TRAPS)
def by_kind(scene: Scene, _nothing: None) -> Iterator[FurtherTrap]:
    yield FurtherTrap("fireburst", _burn)


@rule.on(hooks.exploring.THREATENED_SQUARES)
def peril(scene: Scene, trap: Trap) -> tuple[Square, ...]:
    return area(scene, trap) if trap in _lit(scene) else ()


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if any(_is_within(scene, figure, trap) for trap in _lit(scene)):
        yield Badge("ignis", IN_PERIL())
