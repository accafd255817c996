"""Running (H6.18)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import apply
from tqt.dungeon.rules.basic.combat import recap_counts
from tqt.dungeon.rules.basic.combat.fumbles import announce
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.exploring import pits
from tqt.dungeon.rules.basic.moving import movement
from tqt.dungeon.rules.basic.moving.advantages import offer_advantage
from tqt.dungeon.rules.basic.moving.steps import make_noise
from tqt.dungeon.rules.basic.rounds.actions import begin_action, cut_short, objection
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Outcome, Roll
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "running", _("Running"), "H6.18", about=_("Both action points buy a noisy move on three dice.")
)

RUN, COST = "run", 2
TRAPS = "16."
"""How the sections of traps begin."""
# A trap ends the move before it wounds, so `Move.way` would not do.
RUNNING = Tally("running")
TRIPPING = Tally("tripping")

BUTTON = phrase("run.button", _("Run"))
HINT = phrase("run.hint", _("Both action points, three dice, and noise. Traps hurt double."))
RUNS = phrase("run", _("%(who)s rolls to run"))
FROM_A_PIT = phrase("run.from-a-pit", _("There is no running out of a pit."))
DOUBLED = phrase("run.doubled", _("%(who)s runs straight into it: double damage."))
AT_A_RUN = phrase("badge.running", _("Running: traps do double damage until this move ends"))
WILL_FALL = phrase("badge.tripping", _("Two fumbles on the run: falls when this move ends"))


@rule.on(hooks.actions.ACTIONS)
def offer_run(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and scene.sheet(figure).move_dice:
        barred = objection(scene, figure, "movement", cost=COST, way=RUN)
        if not barred and figure.in_pit:
            barred = Reason(FROM_A_PIT(), "16.6")
        label, look = RUNS(who=scene.name(figure)), Look(BUTTON(), "haste", hint=HINT())
        yield Offer(RUN, figure.id, figure.seat, label, barred=barred, look=look)


@rule.on(hooks.verb(RUN))
async def run(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "movement", cost=COST, way=RUN)

    def dice() -> Roll:
        count = movement.move_dice(referee, figure, extra=1).value
        most = max(count * movement.ONE_DIE_CROWN, movement.max_move(referee, figure) * (count > 1))
        return Roll(referee.content.movement_die, count, outcome=Outcome(movement.HOW_FAR(), most))

    text = RUNS(who=referee.name(figure))
    rolled = await throw(referee, "move", figure, text, dice, "H6.18", "move")
    move = (
        Move(figure.id, rolled) if isinstance(rolled, int) else await _read(referee, figure, rolled)
    )
    move.way, move.noisy = RUN, True
    await movement.begin_move(referee, figure, move)
    RUNNING[figure] = referee.open_move(figure) is move
    await make_noise(referee, figure, "H6.18")


async def _read(referee: Referee, figure: Figure, faces: tuple[str, ...]) -> Move:
    """Fumbles outrank crowns, a crown is worth 7, and the sheet sets no limit."""
    others = [face for face in faces if face != FUMBLE]
    points = sum(map(movement.one_die, others))
    if len(faces) == 1:
        return Move(figure.id, points)
    if faces.count(FUMBLE) > 1:
        announce(referee, referee.content.movement_fumbles[FUMBLE], "H6.18·A")
        recap_counts.fumbled(referee, figure)
        TRIPPING[figure] = 1
        cut_short(referee, figure)
        return Move(figure.id, points)
    if FUMBLE in faces and others:
        highest = max(filter(str.isdigit, others), key=int, default=CROWN)
        return await movement.fumble(referee, figure, highest)
    if faces.count(CROWN) > 1:
        await offer_advantage(referee, figure)
    base = Part("base", movement.ROLLED(), points)
    points = referee.rules.total(hooks.movement.MOVE_BONUS, referee, figure, base).value
    least = movement.max_move(referee, figure) if CROWN in faces else 0
    return Move(figure.id, max(points, least))


@rule.on(hooks.harm.HURTING)
async def headlong(referee: Referee, hurt: Hurt) -> None:
    """After any defense (H6.18·B). An outcome that the EW gave in place of the dice is final."""
    by_trap = (hurt.cause or hurt).section.startswith(TRAPS)
    if RUNNING[hurt.figure] and by_trap and not (hurt.strike and not hurt.strike.attack):
        hurt.lp, hurt.mp = 2 * hurt.lp, 2 * hurt.mp
        referee.tell(hurt.figure, DOUBLED(who=referee.name(hurt.figure)), "H6.18·B")


@rule.on(hooks.turns.TURN_ENDS)
async def pull_up(referee: Referee, figure: Figure) -> None:
    if referee.has_map:
        RUNNING.pop(figure)
    down = not figure.on_board or figure.sunk or figure.prone
    if TRIPPING.pop(figure) and not down and not await pits.topple(referee, figure):
        await apply(referee, referee.content.movement_fumbles[FUMBLE].effects, figure, "H6.18·A")


@rule.on(hooks.actions.ACTED)
def play_goes_on(referee: Referee, _intent: Intent) -> None:
    """With no map the run is made after its turn is over, and lasts until somebody acts."""
    for figure in () if referee.has_map else referee.state.figures.values():
        RUNNING.pop(figure)


@rule.on(hooks.turns.SETTLED)
async def when_the_move_is_over(referee: Referee, _nothing: None) -> None:
    for figure in list(referee.state.figures.values()):
        if (RUNNING[figure] or TRIPPING[figure]) and not referee.open_move(figure):
            await pull_up(referee, figure)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if RUNNING[figure]:
        yield Badge("haste", AT_A_RUN(), lifts=RUNNING.name)
    if TRIPPING[figure]:
        yield Badge("warning", WILL_FALL(), lifts=TRIPPING.name)
