"""Running by kindred (P1.4)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import sides
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving import movement
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, cut_short, objection
from tqt.dungeon.rules.heroic.movement import running
from tqt.dungeon.rules.heroic.movement.running import COST, RUN, RUNNING
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.exploring import Opening
from tqt.dungeon.rules.house.movement.paces import PACES, Pace
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part, Sum, total
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "kindred_running",
    _("Running by kindred"),
    "P1.4",
    excludes=("running",),
    about=_("Give a whole turn to a run. Elves are quickest and dwarves slowest."),
)

KINDREDS = {"elf": PACES[10], "dwarf": PACES[6]}
OTHERS = PACES[8]
RAN = Tally("kindred_ran")
"""It has given this turn to a run."""

HINT = phrase("kindred.hint", _("The whole turn: a move, plus %(dice)s. Traps hurt double."))
EXTRA = phrase("kindred.extra", _("%(who)s rolls to run farther: %(dice)s"))
ADDS = phrase("kindred.adds", _("%(who)s adds %(extra)s to a move of %(n)s: %(sum)s."))
TOO_LATE = phrase("kindred.too-late", _("A run takes the whole turn, so it must come first."))
ONLY_RUNS = phrase("kindred.only-runs", _("%(who)s has given this whole turn to a run."))
AT_THE_DOOR = phrase("kindred.at-the-door", _("The door ends the run of %(who)s."))

# Traps hurt a runner double, as they do under the Heroic rule (H6.18·B).
rule.on(hooks.harm.HURTING)(running.headlong)
rule.on(hooks.turns.TURN_ENDS)(running.pull_up)
rule.on(hooks.actions.ACTED)(running.play_goes_on)
rule.on(hooks.turns.SETTLED)(running.when_the_move_is_over)
rule.on(hooks.sheets.BADGES)(running.badges)


def _pace(scene: Scene, figure: Figure) -> Pace:
    return next((KINDREDS[tag] for tag in scene.sheet(figure).tags if tag in KINDREDS), OTHERS)


@rule.on(hooks.actions.ACTIONS)
def offer_run(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if "undead" in scene.sheet(figure).tags:
        return
    barred = objection(scene, figure, "movement", cost=COST, way=RUN)
    if figure.done and figure.seat == scene.state.turn and not figure.moved:
        barred = Reason(TOO_LATE(), "P1.4")
    elif not barred and figure.in_pit:
        barred = Reason(running.FROM_A_PIT(), "16.6")
    look = Look(running.BUTTON(), "haste", hint=HINT(dice=_pace(scene, figure).words))
    label = running.RUNS(who=scene.name(figure))
    yield Offer(RUN, figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb(RUN))
async def run(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "movement", cost=COST, way=RUN)
    cut_short(referee, figure)
    RAN[figure] = 1
    if movement.rolls(referee, figure):
        roll = referee.rules.provider(hooks.movement.MOVEMENT_ROLL, movement.tense_roll)
        move = await roll(referee, figure)
    else:
        move = Move(figure.id, movement.max_move(referee, figure))
    # A fumble that fells the runner, or leads it astray, leaves nothing to add to.
    if figure.on_board and not (figure.prone or figure.sunk or move.lost):
        who, pace = referee.name(figure), _pace(referee, figure)
        rolled = await pace.roll(referee, RUN, figure, EXTRA(who=who, dice=pace.words), "P1.4")
        extra = _extra(referee, figure, rolled)
        said = ADDS(who=who, extra=extra.value, n=int(move.points), sum=extra.working)
        referee.tell(figure, said, "P1.4")
        move.points += extra.value
    move.way, move.noisy = RUN, figure.is_adventurer
    await movement.begin_move(referee, figure, move)
    RUNNING[figure] = referee.open_move(figure) is move
    if move.noisy:
        await make_noise(referee, figure, "P1.4")


def _extra(scene: Scene, figure: Figure, rolled: int) -> Sum:
    """Armor that shortens the longest move caps the roll there."""
    worn = (item for item in scene.equipped(figure).values() if item.slot in ("armor", "shield"))
    names = [term(item.name) for item in worn]
    parts, limits = scene.rules.gather(hooks.movement.MAX_MOVE, scene, figure), []
    if burdens := [part for part in parts if part.why in names and part.amount < 0]:
        most = scene.sheet(figure).max_move + sum(part.amount for part in burdens)
        limits.append(Part("cap", burdens[0].why, most))
    return total(Part("base", movement.ROLLED(), rolled), limits)


@rule.on(hooks.actions.OBJECTIONS)
def nothing_else(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if RAN[intent.figure]:
        yield Reason(ONLY_RUNS(who=scene.name(intent.figure)), "P1.4")


@rule.on(hooks.exploring.OPENED)
async def stop_at_the_door(referee: Referee, opening: Opening) -> None:
    figure, doorway = opening.figure, set(sides(referee.board.doors[opening.door]))
    if figure and RAN[figure] and doorway.intersection(referee.squares(figure)):
        referee.end_move(figure)
        referee.tell(figure, AT_THE_DOOR(who=referee.name(figure)), "P1.4")


@rule.on(hooks.turns.TURN_BEGINS)
@rule.on(hooks.turns.TURN_ENDS)
async def catch_breath(referee: Referee, figure: Figure) -> None:
    RAN.pop(figure)
