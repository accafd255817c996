"""The Addiction Test of one who set out without their dose, and what failing it costs (H25.2)."""

from collections.abc import Iterator

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.states import addiction
from tqt.dungeon.rules.hooks.adventure import Report
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.odds import ComingRoll
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option, Roll
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "liquid_silver",
    _("Addiction to liquid silver"),
    "H25",
    about=_("In a campaign, the potion that restores the mind becomes a habit."),
)
vial_count = Rule("vial_count", rule.name, rule.section)
"""In force in every game, since a campaign counts vials even where an adventure has no test."""

DOSED = Tally("dosed_on_arrival")
FACE = Names("addiction_test")
"""The face that an adventurer's test showed, once it has been taken."""
CALLED = Names("addiction_called")
"""The modifier of a test that the EW has called for, which no campaign knows of."""
MOST_VIALS = 5
"""With so many, only a crown passes."""

COMING = phrase("addiction.coming", _("An Addiction Test is coming: %(passes)s%% to pass."))
TEST = phrase(
    "addiction.test", _("Addiction Test of %(who)s, at %(modifier)s (%(why)s): %(target)s")
)
ABSTAINED = phrase("addiction.abstained", _("no vial last adventure"))
DRANK = phrase("addiction.drank", _("vials drunk last adventure"))
NUMBER_PASSES = phrase("addiction.number-passes", _("%(n)s or more passes, and so does a crown"))
CROWN_PASSES = phrase("addiction.crown-passes", _("only a crown passes"))
PASSED = phrase("addiction.passed", _("%(who)s masters the craving."))
FAILED = phrase(
    "addiction.failed",
    _("%(who)s is in withdrawal: base Attack and Defense are 0 until the adventure ends."),
)
WITHDRAWAL = phrase("addiction.withdrawal", _("in withdrawal"))
BADGE = phrase(
    "badge.withdrawal",
    _("In withdrawal until the adventure ends: base Attack and Defense are 0"),
)
PASS = phrase("addiction.pass", _("Count the Addiction Test of %(who)s as passed"))
FAIL = phrase("addiction.fail", _("Count the Addiction Test of %(who)s as failed"))
PASS_TEST = phrase("addiction.pass-test", _("Pass test"))
FAIL_TEST = phrase("addiction.fail-test", _("Fail test"))
DOSE_OR_TEST = phrase(
    "addiction.dose-or-test", _("%(who)s must spend a vial now, or face an Addiction Test.")
)
DRINK = phrase("addiction.drink", _("Drink a dose"))
GO_WITHOUT = phrase("addiction.go-without", _("Go without"))
DRINKS_DOSE = phrase("addiction.dosed", _("%(who)s drinks a dose, and has no test to take."))
CALL = phrase("addiction.call", _("Call for an Addiction Test of %(who)s"))
CALL_BUTTON = phrase("addiction.call-button", _("Addiction Test"))
CALLS = phrase("addiction.calls", _("The Warlock calls for an Addiction Test of %(who)s."))
NO_VIAL = phrase("addiction.no-vial", _("No vial last adventure (+1)"))
VIALS = phrase(
    "addiction.vials",
    ngettext("%(n)s vial last adventure (−%(n)s)", "%(n)s vials last adventure (−%(n)s)"),
)
RULED = phrase("addiction.ruled", _("The Warlock decides the Addiction Test of %(who)s."))


def _craving(scene: Scene, figure: Figure) -> int | None:
    if called := CALLED[figure]:
        return int(called[0])
    recruit = scene.recruits.get(figure.id)
    return recruit.craving if recruit and not DOSED[figure] else None


@rule.on(hooks.adventure.LATECOMER_PLACED)
async def offer_dose(referee: Referee, figure: Figure) -> None:
    """The others chose before they set out."""
    recruit = referee.recruits.get(figure.id)
    if not (recruit and (dose := recruit.dose)):
        return

    def options() -> list[Option]:
        at_hand = figure.on_board and (addiction.VIAL in figure.items or not dose.carried)
        return [Option("dose", DRINK()), Option("none", GO_WITHOUT())] if at_hand else []

    who = referee.name(figure)
    choice = await referee.context.choose(
        "dose", figure.seat, DOSE_OR_TEST(who=who), options, "H25.2", personal=True
    )
    if choice and choice.id == "dose":
        DOSED[figure] = 1
        referee.log(DRINKS_DOSE(who=who), "H25.2")
        if dose.carried:
            figure.items.remove(addiction.VIAL)
            copies.HELD.discard(figure, dose.label)


@rule.on(hooks.adventure.REPORTING)
def report_dose(report: Report, figure: Figure) -> None:
    report.dosed = bool(DOSED[figure])


def _passed(scene: Scene, figure: Figure) -> bool | None:
    """None until a test has been taken."""
    if FACE.name not in figure.lists or (modifier := _craving(scene, figure)) is None:
        return None
    return addiction.passes(FACE[figure][0], modifier)


def _question(scene: Scene, figure: Figure, modifier: int) -> Message:
    least = addiction.least(modifier)
    return TEST(
        who=scene.name(figure),
        modifier=f"{modifier:+}".replace("-", "−"),
        why=DRANK() if modifier < 0 else ABSTAINED(),
        target=NUMBER_PASSES(n=least)
        if str(least) in scene.content.movement_die.faces
        else CROWN_PASSES(),
    )


def _record(referee: Referee, figure: Figure, face: str) -> None:
    FACE[figure] = [face]
    verdict = PASSED if _passed(referee, figure) else FAILED
    referee.log(verdict(who=referee.name(figure)), "H25.2")


@rule.on(hooks.turns.SETTLED)
async def take_test(referee: Referee, _nothing: None) -> None:
    """Before they can act, however the turn came to them. With miniatures it may never come."""
    state = referee.state
    for id in tuple(state.party) if referee.miniatures else (state.turn,):
        if id in state.figures:
            await _test(referee, state.figures[id])


async def _test(referee: Referee, figure: Figure) -> None:
    if (modifier := _craving(referee, figure)) is None:
        return

    def dice() -> Roll:
        # The EW may rule on the test, or remove the figure, while the die is awaited.
        due = figure.on_board and _passed(referee, figure) is None
        return Roll(referee.content.movement_die, int(due))

    text = _question(referee, figure, modifier)
    faces = await referee.context.roll(f"addiction-{figure.id}", figure.seat, text, dice, "H25.2")
    assert isinstance(faces, tuple)
    if faces:
        _record(referee, figure, faces[0])


@rule.on(hooks.combat.ATTACK_DICE)
@rule.on(hooks.combat.DEFENSE_DICE)
def withdrawal(scene: Scene, pool: Pool) -> Iterator[Part]:
    if _passed(scene, pool.figure) is False:
        yield Part("base", WITHDRAWAL(), 0)


@rule.on(hooks.odds.COMING_ROLLS)
def coming_test(scene: Scene, figure: Figure) -> Iterator[ComingRoll]:
    if (modifier := _craving(scene, figure)) is not None and not FACE[figure]:
        chance = addiction.chance_of_passing(scene.content.movement_die, modifier)
        yield ComingRoll("flask", chance, lambda percent: COMING(passes=percent))


@vial_count.on(hooks.adventure.REPORTING)
def report_vials(report: Report, figure: Figure) -> None:
    report.vials = figure.used.count(addiction.VIAL)
    report.face = "" if CALLED[figure] else "".join(FACE[figure])


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if _passed(scene, figure) is False:
        yield Badge("flask", BADGE())


@rule.on(hooks.actions.TOOLS)
def offer_rulings(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if _craving(scene, figure) is None:
        return
    for verb, label, look, result in (
        ("pass_test", PASS, Look(PASS_TEST(), "check"), True),
        ("fail_test", FAIL, Look(FAIL_TEST(), "flask"), False),
    ):
        if _passed(scene, figure) is not result:
            yield Offer(
                verb, figure.id, MASTER, label(who=scene.name(figure)), tool=True, look=look
            )


@rule.on(hooks.verb("pass_test"))
@rule.on(hooks.verb("fail_test"))
async def overrule(referee: Referee, command: Command) -> None:
    """Written as the face that gives this result at any modifier, for the campaign to read."""
    figure = referee.state.figures[command.subject]
    referee.log(RULED(who=referee.name(figure)), "19.1", "ruling")
    _record(referee, figure, CROWN if command.verb == "pass_test" else FUMBLE)


@rule.on(hooks.actions.TOOLS)
def offer_test(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """For a habit that is kept on paper. A test that a campaign has sent is taken unasked."""
    playing = scene.miniatures and scene.state.phase == "playing" and figure.on_board
    if playing and figure.is_adventurer and (CALLED[figure] or _craving(scene, figure) is None):
        names: dict[Value, Message] = {"1": NO_VIAL()}
        names |= {str(-n): VIALS(n=n) for n in range(1, MOST_VIALS + 1)}
        label, look = CALL(who=scene.name(figure)), Look(CALL_BUTTON(), "flask", names=names)
        yield Offer("addiction_test", figure.id, MASTER, label, values=names, tool=True, look=look)


@rule.on(hooks.verb("addiction_test"))
async def call_test(referee: Referee, command: Command) -> None:
    """It is rolled as soon as no other question waits."""
    figure = referee.state.figures[command.subject]
    CALLED[figure], FACE[figure] = [str(command.value)], ()
    referee.log(CALLS(who=referee.name(figure)), "H25.2", "ruling")
