"""Frozen (P4.7)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import cut_short
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.magic import Exposure
from tqt.dungeon.rules.house.conditions import ailments
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.damage import affinities, elements
from tqt.dungeon.rules.house.turns.limits import miss_turn
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "frozen",
    _("Frozen"),
    "P4.7",
    requires=("elements",),
    about=_("Ice may cost a figure its next turn."),
    brings=(ailments.rule,),
)

THAWING = Tally("thawing")
"""This is the turn that it loses."""

STIFF = phrase("frozen.stiff", _("%(who)s is Frozen, and can only defend."))
MELTS = phrase("frozen.melts", _("The fire only melts the ice on %(who)s."))


def _stiffen(referee: Referee, figure: Figure) -> None:
    cut_short(referee, figure)
    referee.end_move(figure)


def _loosen(referee: Referee, figure: Figure) -> None:
    THAWING.pop(figure)


FROZEN = Ailment(
    rule,
    "aqua",
    _("caught by Ice. Can only defend until its next turn is over. Fire thaws it unharmed."),
    _stiffen,
    _loosen,
)

rule.on(hooks.effects.CURED)(FROZEN.end)


@rule.on(hooks.harm.HURT)
async def freeze(referee: Referee, hurt: Hurt) -> None:
    figure = hurt.figure
    if not FROZEN.affects(referee, figure) and await elements.takes_hold(
        referee, hurt, "ice", rule
    ):
        FROZEN.begin(referee, figure)


@rule.on(hooks.actions.PARALYSIS)
def paralysis(scene: Scene, figure: Figure) -> Iterator[Reason]:
    if FROZEN.affects(scene, figure):
        yield Reason(STIFF(who=scene.name(figure)), rule.section)


@rule.on(hooks.actions.OBJECTIONS)
def objections(scene: Scene, intent: Intent) -> Iterator[Reason]:
    yield from paralysis(scene, intent.figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def lose_turn(referee: Referee, figure: Figure) -> None:
    if figure.on_board and FROZEN.affects(referee, figure):
        THAWING[figure] = 1
        miss_turn(referee, figure, rule.section)


@rule.on(hooks.turns.TURN_ENDS)
async def thaw(referee: Referee, figure: Figure) -> None:
    if THAWING[figure]:
        FROZEN.end(referee, figure)


def _melts(referee: Referee, figure: Figure, element: str) -> bool:
    melts = element == "fire" and FROZEN.affects(referee, figure)
    if melts:
        referee.tell(figure, MELTS(who=referee.name(figure)), rule.section, "heal")
        FROZEN.end(referee, figure)
    return melts


@rule.on(hooks.harm.ELEMENT_SHIELDS)
def shelter(scene: Scene, threat: tuple[Figure, str]) -> Iterator[Rule]:
    figure, element = threat
    if element == "fire" and FROZEN.affects(scene, figure):
        yield rule


@rule.on(hooks.magic.EXPOSED)
async def melt_by_card(referee: Referee, exposure: Exposure) -> None:
    on = exposure.cause
    exposure.resisted |= _melts(referee, on.figure, affinities.among(on.tags))


@rule.on(hooks.harm.HURTING)
async def melt_by_damage(referee: Referee, hurt: Hurt) -> None:
    strike = hurt.strike
    if _melts(referee, hurt.figure, affinities.of_hurt(referee, hurt)) and not (
        strike and strike.ruled
    ):
        hurt.lp = hurt.mp = 0
        if strike:
            strike.damage = 0


@rule.on(hooks.combat.STRUCK)
async def melt_by_a_miss(referee: Referee, strike: Strike) -> None:
    _melts(referee, strike.defender, affinities.of_strike(referee, strike, referee.cause))
