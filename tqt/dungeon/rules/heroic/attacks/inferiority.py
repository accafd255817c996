"""Numerical Inferiority (H8.19)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule(
    "inferiority",
    _("Numerical Inferiority"),
    "H8.19",
    about=_("Each further attacker in a round takes a die from the defender."),
)

ASSAILANTS = Names("assailants")
"""Who has attacked it in melee this round, in order."""

BESET = phrase(
    "badge.inferiority",
    ngettext(
        "Attacked by %(n)s enemy: %(n)s die fewer against the next new one, this round",
        "Attacked by %(n)s enemies: %(n)s dice fewer against the next new one, this round",
    ),
)


@rule.on(hooks.combat.DECLARED)
async def count(referee: Referee, strike: Strike) -> None:
    if strike.kind == "melee" and strike.attacker.id not in ASSAILANTS[strike.defender]:
        ASSAILANTS.add(strike.defender, strike.attacker.id)


@rule.on(hooks.combat.DEFENSE_DICE)
def penalty(scene: Scene, pool: Pool) -> Iterator[Part]:
    strike, assailants = pool.strike, ASSAILANTS[pool.figure]
    if strike and strike.kind == "melee" and strike.attacker.id in assailants[1:]:
        yield Part("add", term(rule.name), -assailants.index(strike.attacker.id))


@rule.on(hooks.turns.ROUND_BEGINS)
async def forget(referee: Referee, _round: int) -> None:
    for figure in referee.state.figures.values():
        ASSAILANTS.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if assailants := ASSAILANTS[figure]:
        yield Badge("people", BESET(n=len(assailants)), lifts=ASSAILANTS.name)
