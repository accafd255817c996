"""Unconscious (P4.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.heroic.states import surrender, temporary
from tqt.dungeon.rules.heroic.states.temporary import PASSING_LP, PASSING_MP
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.harm import Dials, Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house.conditions import carrying, dead, in_shock, unconscious_henchmen
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.resistance import first_aid
from tqt.engine.commands import Offer
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "unconscious",
    _("Unconscious and Dead"),
    "P4.1",
    excludes=("training",),
    about=_("Exactly 0 LP knocks an adventurer or antagonist out, and less kills."),
    brings=(dead.rule, carrying.rule),
)

OUT = Tally("knocked_out")
BY_MIND = Tally("mind_gave_way")
"""MP are a cause. LP are one whenever they are at 0."""

FALLS = phrase("out.falls", _("%(who)s falls unconscious, but is not dead yet."))
WAKES = phrase("out.wakes", _("%(who)s comes round."))
WHY = phrase("out.why", _("unconscious"))
ALL_DOWN = phrase("out.all-down", _("Nobody is left standing, and nobody will come round."))
TAKEN = phrase("out.taken", _("%(who)s is dragged away by %(captor)s."))
LP_BADGE = phrase(
    "badge.out-lp", _("Unconscious until back at 1 LP: no actions, no defense, and any wound kills")
)
MP_BADGE = phrase("badge.out-mp", _("Unconscious until back at 1 MP: no actions and no defense"))

rule.on(hooks.verb("dose"))(first_aid.dose)


@rule.on(hooks.actions.ACTIONS)
def offer_doses(scene: Scene, figure: Figure) -> Iterator[Offer]:
    return first_aid.offer_doses(scene, figure, wakes_at=1)


def can_faint(scene: Scene, figure: Figure) -> bool:
    lifeless = dead.is_undead(scene, figure) or "object" in scene.sheet(figure).tags
    if lifeless or figure.rank == "elemental":
        return False
    return (
        figure.rank != "henchman" or figure.friendly or unconscious_henchmen.rule.id in scene.rules
    )


@rule.on(hooks.harm.DIALS)
def below_zero(scene: Scene, figure: Figure) -> Iterator[Dials]:
    if can_faint(scene, figure):
        yield Dials(dead.BELOW_ZERO, dead.BELOW_ZERO, survives_zero_mp=True)


@rule.on(hooks.harm.POINTS_LOST)
def forgive(referee: Referee, loss: Hurt) -> None:
    """The point below 0 comes back at once, so it does not wear off a second time (H21)."""
    figure = loss.figure
    if loss.temporary and loss.mp and (figure.mp or 0) < 0 and PASSING_MP[figure] > 1:
        PASSING_MP[figure] -= 1


@rule.on(hooks.harm.SURVIVED_ZERO)
def faint(referee: Referee, figure: Figure) -> None:
    if not can_faint(referee, figure):
        return
    # Without In Shock, 0 MP would otherwise be deadlier than less.
    if figure.mp is not None and figure.mp < (0 if in_shock.rule.id in referee.rules else 1):
        figure.mp, BY_MIND[figure] = 0, 1
    if figure.lp == 0 or BY_MIND[figure]:
        if not (OUT[figure] and figure.helpless):
            referee.tell(figure, FALLS(who=referee.name(figure)), "P4.1", "wound")
        OUT[figure] = 1
        dead.lay_out(referee, figure)


@rule.on(hooks.harm.MAY_RECOVER)
def wake(referee: Referee, figure: Figure) -> None:
    """It stays on the floor until its turn begins (6.15)."""
    if (figure.mp or 0) > 0:
        BY_MIND.pop(figure)
    if figure.lp > 0 and not BY_MIND[figure] and OUT.pop(figure) and figure.helpless:
        figure.helpless = False
        referee.tell(figure, WAKES(who=referee.name(figure)), "P4.1", "heal")


@rule.on(hooks.combat.DEFENSE_DICE)
@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def no_defense(scene: Scene, pool: Pool) -> list[Part]:
    return dead.defenseless(pool, OUT, WHY())


def _will_act(scene: Scene, figure: Figure) -> bool:
    """Now, or some day with no help."""
    each_turn = [effect.impact() for trait in scene.traits(figure) for effect in trait.each_turn]
    mends = temporary.rule.id in scene.rules
    body = figure.lp > 0 or any(each.lp > 0 for each in each_turn) or (mends and PASSING_LP[figure])
    mind = (
        not BY_MIND[figure]
        or any(each.mp > 0 for each in each_turn)
        or (mends and PASSING_MP[figure])
    )
    return bool(body and mind)


@rule.on(hooks.turns.SETTLED)
async def abandon(referee: Referee, _nothing: None) -> None:
    """With nobody left to help, they are taken prisoner if H24 allows it, and otherwise die."""
    party = referee.adventurers()
    side = [f for f in referee.on_board() if f.friendly and f.rank != "elemental"]
    # One in somebody's arms may be on the way out.
    if not party or any(figure.carrier or _will_act(referee, figure) for figure in side):
        return
    referee.log(ALL_DOWN(), "P4.1", "story")
    for figure in party:
        captor = surrender.captor_of(referee, figure)
        if surrender.rule.id in referee.rules and isinstance(captor, Figure):
            harm.take_off(referee, figure, "captured")
            referee.log(
                TAKEN(who=referee.name(figure), captor=referee.name(captor)), "H24", "death"
            )
        elif figure.on_board:
            await harm.eliminate(referee, figure)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if OUT[figure] and figure.helpless:
        if figure.lp == 0:
            yield Badge("sleep", LP_BADGE())
        if BY_MIND[figure]:
            # Without In Shock it would only come back, so there the EW turns the dial.
            liftable = in_shock.rule.id in scene.rules
            yield Badge("sleep", MP_BADGE(), lifts=BY_MIND.name if liftable else "")
