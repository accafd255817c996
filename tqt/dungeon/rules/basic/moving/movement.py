"""The movement roll and its fumbles (6.1, 6.2, 6.10 to 6.17). `walking.py` spends the points."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE, Trait
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.traits import PREVENTED
from tqt.dungeon.rules.basic.combat import recap_counts
from tqt.dungeon.rules.basic.combat.fumbles import (
    IDLE,
    NO_SHOVE,
    UNSHOVED,
    announce,
    side_effects,
    suffer,
)
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.exploring import pits
from tqt.dungeon.rules.basic.exploring.placing import look_around
from tqt.dungeon.rules.basic.moving.advantages import offer_advantage
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.movement import Speed
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part, Sum
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("movement", _("Movement action"), "6")

ONE_DIE_CROWN = 7
LOST_DICE = 2


ON_THE_SHEET = phrase("on-the-sheet", _("on the sheet"))
IN_A_PIT = phrase("move.in-a-pit", _("climbing out"))
ROLLED = phrase("rolled", _("rolled"))
MOVE = phrase("move", _("%(who)s rolls to move"))
SNEAK = phrase("sneak", _("%(who)s rolls to sneak"))
LEAD = phrase("lead", _("The Warlock rolls to lead %(who)s astray"))
AT_MOST = phrase("move.at-most", _("At most %(n)s squares: %(sum)s"))
HOW_FAR = phrase("how-far", _("How many squares?"))
MAY_MOVE = phrase(
    "may-move", ngettext("%(who)s may move %(n)s square.", "%(who)s may move %(n)s squares.")
)
STAYS_PUT = phrase("stays-put", _("%(who)s does not move."))


def pace(scene: Scene, figure: Figure) -> Sum:
    base = Part("base", ON_THE_SHEET(), scene.sheet(figure).max_move)
    return scene.rules.total(hooks.movement.MAX_MOVE, scene, figure, base)


def max_move(scene: Scene, figure: Figure) -> int:
    return pace(scene, figure).value


def speed(scene: Scene, figure: Figure) -> Speed | None:
    other = next(scene.rules.gather(hooks.movement.SPEEDS, scene, figure), None)
    return None if other and fixed_dice(scene, figure) else other


def best_move(scene: Scene, figure: Figure) -> int:
    most = other.most if (other := speed(scene, figure)) else max_move(scene, figure)
    return int(adjusted(scene, figure, Move(figure.id, most)).points)


def fixed_dice(scene: Scene, figure: Figure) -> Trait | None:
    """The trait that sets how many dice it moves on. Of several, the slowest."""
    fixed = [trait for trait in scene.traits(figure) if trait.move_dice]
    return min(fixed, key=lambda trait: trait.move_dice) if fixed else None


def has_dice(scene: Scene, figure: Figure) -> bool:
    return bool(scene.sheet(figure).move_dice or fixed_dice(scene, figure))


def rolls(scene: Scene, figure: Figure) -> bool:
    return has_dice(scene, figure) or bool((other := speed(scene, figure)) and other.rolled)


def move_dice(scene: Scene, figure: Figure, extra: int = 0) -> Sum:
    """No halving takes the last die."""
    base = Part("base", ON_THE_SHEET(), scene.sheet(figure).move_dice + extra)
    if fixed := fixed_dice(scene, figure):
        base = Part("base", term(fixed.name), fixed.move_dice)
    pool = scene.rules.total(hooks.movement.MOVE_DICE, scene, figure, base)
    return Sum(max(pool.value, min(1, base.amount)), pool.working)


@rule.on(hooks.movement.MOVE_DICE)
def climbing(scene: Scene, figure: Figure) -> Iterator[Part]:
    if figure.in_pit:
        yield Part("cap", IN_A_PIT(), 1)


@rule.on(hooks.actions.OBJECTIONS)
def no_running(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if intent.way == "run" and (fixed := fixed_dice(scene, intent.figure)):
        yield Reason(PREVENTED(who=scene.name(intent.figure), why=term(fixed.name)), "17.3")


@rule.on(hooks.actions.ACTIONS)
def offer_rolls(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """Henchmen never roll (6.6), and only adventurers have a reason to sneak."""
    if rolls(scene, figure):
        who, barred = scene.name(figure), objection(scene, figure, "movement")
        yield Offer("move", figure.id, figure.seat, MOVE(who=who), barred=barred)
        if figure.is_adventurer:
            yield Offer("sneak", figure.id, figure.seat, SNEAK(who=who), barred=barred)


@rule.on(hooks.verb("move"))
async def tense_move(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "movement")
    usual = referee.rules.provider(hooks.movement.MOVEMENT_ROLL, tense_roll)
    move = await (tense_roll if fixed_dice(referee, figure) else usual)(referee, figure)
    move.noisy = figure.is_adventurer
    await begin_move(referee, figure, move)
    if move.noisy:
        await make_noise(referee, figure, "6.17")


@rule.on(hooks.verb("sneak"))
async def stealthy_move(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "movement")
    move = await referee.rules.provider(hooks.movement.SNEAKING, _stealthy_roll)(referee, figure)
    await begin_move(referee, figure, move)


async def _stealthy_roll(referee: Referee, figure: Figure) -> Move:
    text = SNEAK(who=referee.name(figure))
    roll = Roll(referee.content.movement_die, 1, outcome=Outcome(HOW_FAR(), ONE_DIE_CROWN))
    rolled = await throw(referee, "move", figure, text, lambda: roll, "6.17", "move")
    return Move(figure.id, rolled if isinstance(rolled, int) else one_die(rolled[0]))


async def tense_roll(referee: Referee, figure: Figure) -> Move:
    def dice() -> Roll:
        pool = move_dice(referee, figure)
        most = _on_one_die(referee, figure, CROWN) if pool.value == 1 else max_move(referee, figure)
        sheet, detail = referee.sheet(figure), None
        if pool.value != sheet.move_dice:
            detail = pool.working
        elif most != sheet.max_move and pool.value > 1:
            detail = AT_MOST(n=most, sum=pace(referee, figure).working)
        die = referee.content.movement_die
        return Roll(die, pool.value, detail=detail, outcome=Outcome(HOW_FAR(), most))

    text = MOVE(who=referee.name(figure))
    rolled = await throw(referee, "move", figure, text, dice, "6.2", "move")
    most = max_move(referee, figure)
    if isinstance(rolled, int):
        return Move(figure.id, rolled)
    if len(rolled) < 2:
        return Move(figure.id, sum(_on_one_die(referee, figure, face) for face in rolled))
    if FUMBLE in rolled:
        other = rolled[1] if rolled[0] == FUMBLE else rolled[0]
        return await fumble(referee, figure, other)
    if rolled.count(CROWN) > 1:
        await offer_advantage(referee, figure)
    return Move(figure.id, most if CROWN in rolled else _squares(referee, figure, _numbers(rolled)))


def _squares(scene: Scene, figure: Figure, rolled: int) -> int:
    points = scene.rules.total(
        hooks.movement.MOVE_BONUS, scene, figure, Part("base", ROLLED(), rolled)
    )
    return min(points.value, max_move(scene, figure))


def _on_one_die(scene: Scene, figure: Figure, face: str) -> int:
    """A move whose dice are halved keeps the limits of a whole one, and so is never longer."""
    stages = {part.stage for part in scene.rules.gather(hooks.movement.MOVE_DICE, scene, figure)}
    halved = "halve" in stages and "cap" not in stages and scene.sheet(figure).move_dice > 1
    if not halved or face == FUMBLE:
        return one_die(face)
    # As on two dice, only the limit holds a crown back.
    least = min(ONE_DIE_CROWN, max_move(scene, figure)) if face == CROWN else 0
    return max(least, _squares(scene, figure, one_die(face)))


async def fumble(referee: Referee, figure: Figure, other: str) -> Move:
    """The other die picks the row (6.13), and is also how far the figure may go."""
    row, most = referee.content.movement_fumbles[other], max_move(referee, figure)
    announce(referee, row, "6.14")
    recap_counts.fumbled(referee, figure)
    if Fall() in row.effects and await pits.topple(referee, figure):
        return Move(figure.id, 0)
    await suffer(referee, side_effects([row]), figure, "6.14")
    if row.twist == "lost" and figure.on_board:
        text = LEAD(who=referee.name(figure))
        outcome = Outcome(HOW_FAR(), 6 * LOST_DICE)
        roll = Roll(referee.content.movement_die, LOST_DICE, outcome=outcome)
        rolled = await referee.context.roll("lost", MASTER, text, lambda: roll, "6.14")
        return Move(figure.id, rolled if isinstance(rolled, int) else _numbers(rolled), lost=True)
    points = most if other == CROWN else min(_numbers([other]), most)
    UNSHOVED[figure] = [other] if row.shoves else ()
    return Move(figure.id, points, shoves=row.shoves)


@rule.on(hooks.turns.SETTLED)
async def nobody_shoved(referee: Referee, _nothing: None) -> None:
    for figure in referee.state.figures.values():
        if UNSHOVED[figure] and not referee.open_move(figure):
            row = referee.content.movement_fumbles[UNSHOVED.pop(figure)[0]]
            referee.tell(figure, NO_SHOVE(name=term(row.name)), "6.14", IDLE)


def adjusted(scene: Scene, figure: Figure, move: Move) -> Move:
    base = Part("base", ROLLED(), int(move.points))
    move.points = scene.rules.total(hooks.movement.MOVE_LENGTH, scene, figure, base).value
    return move


def start(referee: Referee, figure: Figure, move: Move) -> None:
    move.path = [figure.square]
    referee.state.move = move if move.points else None
    referee.rules.notify(hooks.movement.MOVE_BEGINS, referee, move)


async def begin_move(referee: Referee, figure: Figure, move: Move) -> None:
    if not figure.on_board or figure.prone or referee.state.turn != figure.seat:
        return
    who = referee.name(figure)
    start(referee, figure, adjusted(referee, figure, move))
    referee.log(MAY_MOVE(who=who, n=int(move.points)) if move.points else STAYS_PUT(who=who))
    # It can only walk where it has seen, and the EW may have hidden its surroundings.
    await look_around(referee, figure)


def _numbers(faces: tuple[str, ...] | list[str]) -> int:
    return sum(int(face) for face in faces if face.isdigit())


def one_die(face: str) -> int:
    return ONE_DIE_CROWN if face == CROWN else _numbers([face])
