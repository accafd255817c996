"""Resistance Alpha (S30): two more steps on each dial, A at 0 and the skull or swirl at -1."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.heroic.states.temporary import PASSING_MP
from tqt.dungeon.rules.hooks.adventure import Report
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.harm import Dials, Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.resistance import dying, fainting, first_aid
from tqt.dungeon.rules.training.resistance.dying import DYING
from tqt.dungeon.rules.training.resistance.fainting import UNCONSCIOUS
from tqt.dungeon.rules.training.skills import KNOWN, RESISTANCE_ALPHA
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("resistance_alpha", _("Resistance Alpha"), "S30")

LAST_STEP = -1
ARMOR = ("armor", "helmet")

RED_A, TEAL_A = phrase("alpha.red-a", _("red A")), phrase("alpha.teal-a", _("teal A"))
RED_SKULL = phrase("alpha.red-skull", _("red skull"))
TEAL_SWIRL = phrase("alpha.teal-swirl", _("teal swirl"))
STEPS = {("lp", 0): RED_A(), ("lp", -1): RED_SKULL(), ("mp", 0): TEAL_A(), ("mp", -1): TEAL_SWIRL()}
ONLY_ARMOR = phrase("alpha.only-armor", _("only armor defends the senseless"))
"""No rule says this, but stored logs hold its key."""
"""Stored logs hold it."""
FROM_ARMOR = phrase("alpha.from-armor", _("from armor alone"))
LEFT_BEHIND = phrase("alpha.left-behind", _("%(who)s is left lying unconscious, and is captured."))
ALL_DOWN = phrase("alpha.all-down", _("Nobody is left standing, and nobody will get up."))
RED_BADGE = phrase("badge.red-a", _("Red A until healed: 1 action point and half the dice"))
TEAL_BADGE = phrase(
    "badge.teal-a", _("Teal A until back at 1 MP: 1 action point and half the dice")
)
FIRM_BADGE = phrase("badge.firm", _("Teal A until back at 1 MP, but Firm: 1 action point"))

rule.on(hooks.actions.ACTIONS)(first_aid.offer_doses)
rule.on(hooks.verb("dose"))(first_aid.dose)
rule.on(hooks.adventure.ADVENTURER_ENTERS)(dying.await_latecomer)
rule.on(hooks.turns.TURN_BEGINS)(dying.chance_to_help)
rule.on(hooks.turns.TURN_ENDS)(dying.count_down)


def _resists(figure: Figure) -> bool:
    return figure.is_adventurer and RESISTANCE_ALPHA in KNOWN[figure]


@rule.on(hooks.harm.DIALS)
def extra_steps(scene: Scene, figure: Figure) -> Iterator[Dials]:
    if _resists(figure):
        yield Dials(LAST_STEP, LAST_STEP, STEPS, zero_label="A")


@rule.on(hooks.harm.DIALS_ADJUSTED)
def follow_dials(referee: Referee, figure: Figure) -> None:
    """All that follows from the dials with no roll."""
    if not (figure.is_adventurer and figure.on_board):
        return
    dying.follow_dial(referee, figure)
    fainting.follow_dial(referee, figure)
    down = bool(DYING[figure] or UNCONSCIOUS[figure] or harm.KNOCKED_OUT[figure])
    if down and not figure.helpless:
        figure.ap = 0
        referee.end_move(figure)
    # Coming out of a pit, or being moved, does not stand it up.
    figure.helpless, figure.prone = down, figure.prone or down


@rule.on(hooks.harm.POINTS_LOST)
def slowed(referee: Referee, loss: Hurt) -> None:
    if (loss.lp or loss.mp) and harm.run_out(loss.figure) and _resists(loss.figure):
        loss.figure.ap = min(loss.figure.ap, 1)


@rule.on(hooks.harm.REACHING_ZERO)
async def reach_zero(referee: Referee, figure: Figure, section: str) -> None:
    if not _resists(figure):
        await harm.eliminate(referee, figure, section)
        return
    for roll in (dying.roll_countdown, fainting.roll_test):
        follow_dials(referee, figure)
        await roll(referee, figure)
    follow_dials(referee, figure)


@rule.on(hooks.harm.HURT)
async def finish_off(referee: Referee, hurt: Hurt) -> None:
    if hurt.lp and hurt.figure.on_board and DYING[hurt.figure]:
        await harm.eliminate(referee, hurt.figure, hurt.fatal_by)


@rule.on(hooks.turns.SETTLED)
async def take_stock(referee: Referee, _nothing: None) -> None:
    """Also makes the rolls that an override could not ask for while another question waited."""
    for figure in referee.adventurers():
        await harm.check_dials(referee, figure)
        follow_dials(referee, figure)
    party = referee.adventurers()
    side = [*party, *(figure for figure in referee.on_board() if figure.rank == "follower")]
    if not party or any(_will_act(referee, figure) for figure in side):
        return
    referee.log(ALL_DOWN(), "S30.5", "story")
    for figure in party:
        if DYING[figure]:
            await harm.eliminate(referee, figure)
        else:
            harm.take_off(referee, figure, "captured")
            referee.log(LEFT_BEHIND(who=referee.name(figure)), "S30.5", "death")


def _will_act(scene: Scene, figure: Figure) -> bool:
    """Now, or some day with no help."""
    each_turn = [effect.impact() for trait in scene.traits(figure) for effect in trait.each_turn]
    lives = not DYING[figure] or any(each.lp > 0 for each in each_turn)
    clears = (figure.mp or 0) + PASSING_MP[figure] > 0 or any(each.mp > 0 for each in each_turn)
    return lives and (not UNCONSCIOUS[figure] or clears)


@rule.on(hooks.adventure.ADVENTURE_ENDS)
async def convalesce(referee: Referee, _won: bool) -> None:
    for id in list(referee.state.party):
        if (figure := referee.state.figures[id]).status != "excused":
            await dying.roll_rest(referee, figure)


def _steps(figure: Figure) -> list[Message]:
    """The steps A that it is on."""
    dials = ((figure.lp, RED_A), (figure.mp, TEAL_A))
    return [step() for value, step in dials if value == 0 and figure.on_board and _resists(figure)]


@rule.on(hooks.actions.ACTION_POINTS)
def action_points(scene: Scene, figure: Figure) -> Iterator[Part]:
    return (Part("cap", step, 1) for step in _steps(figure))


@rule.on(hooks.movement.MOVE_DICE)
@rule.on(hooks.dice.TEST_DICE)
@rule.on(hooks.combat.BLAST_DICE)
def half_the_dice(scene: Scene, figure: Figure) -> Iterator[Part]:
    """Teal A halves them only for one who has passed its test (S30.4·A)."""
    spared = fainting.is_firm(scene, figure) or figure.helpless
    return (Part("halve", step) for step in _steps(figure) if not (spared and step == TEAL_A()))


@rule.on(hooks.combat.ATTACK_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
@rule.on(hooks.combat.SHOT_DICE)
@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def half_the_pool(scene: Scene, pool: Pool) -> Iterator[Part]:
    yield from half_the_dice(scene, pool.figure)


def _only_armor(scene: Scene, figure: Figure, against: str) -> Iterator[Part]:
    if figure.helpless:
        worn = (item for item in scene.equipped(figure).values() if item.slot in ARMOR)
        yield Part("only", FROM_ARMOR(), sum(getattr(item, against) for item in worn))


@rule.on(hooks.combat.DEFENSE_DICE)
def helpless_defense(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _only_armor(scene, pool.figure, "defense")


@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def helpless_shot_defense(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _only_armor(scene, pool.figure, "shot_defense")


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    yield from fainting.badges(figure)
    steps = [] if figure.helpless else _steps(figure)
    if RED_A() in steps:
        yield Badge("heart", RED_BADGE())
    if TEAL_A() in steps:
        yield Badge("mind", FIRM_BADGE() if fainting.is_firm(scene, figure) else TEAL_BADGE())
    yield from dying.badges(figure)


@rule.on(hooks.actions.TOOLS)
def tools(scene: Scene, figure: Figure) -> Iterator[Offer]:
    return dying.tools(figure, scene.name(figure))


@rule.on(hooks.verb("countdown"))
@rule.on(hooks.verb("convalesce"))
async def overrule(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    assert isinstance(command.value, int)
    referee.log(dying.RULED(who=referee.name(figure)), "19.1", "ruling")
    setter = dying.set_countdown if command.verb == "countdown" else dying.set_rest
    setter(referee, figure, command.value)


@rule.on(hooks.adventure.REPORTING)
def report_rest(report: Report, figure: Figure) -> None:
    if figure.status != "eliminated":
        report.convalescence = dying.CONVALESCENCE[figure]
