"""Bare Handed (H8.16)."""

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.strikes import unblocked
from tqt.dungeon.rules.heroic.states import temporary
from tqt.dungeon.rules.heroic.states.temporary import count_as_passing
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "bare_handed",
    _("Bare Handed"),
    "H8.16",
    about=_("Fists split their damage between MP and LP, and it wears off."),
    brings=(temporary.rule,),
)

FISTS = phrase("bare-handed", _("%(who)s strikes with bare hands."))


def _punch(hurt: Hurt) -> Strike | None:
    strike = hurt.strike
    if not (strike and strike.kind == "melee" and hurt.figure is strike.defender):
        return None
    return strike if strike.attacker.is_adventurer and not strike.weapon else None


def _split(figure: Figure, damage: int) -> tuple[int, int]:
    """LP and MP. The odd point is the mind's, if there is one."""
    return (damage, 0) if figure.mp is None else (damage // 2, damage - damage // 2)


@rule.on(hooks.harm.HURTING)
async def split(referee: Referee, hurt: Hurt) -> None:
    if strike := _punch(hurt):
        referee.tell(hurt.figure, FISTS(who=referee.name(strike.attacker)), "H8.16")
        hurt.lp, mp = _split(hurt.figure, hurt.lp)
        hurt.mp += mp


@rule.on(hooks.harm.POINTS_LOST)
def wears_off(referee: Referee, loss: Hurt) -> None:
    """All but what the crowns dealt, which a skill may have made more than a point each."""
    if strike := _punch(loss):
        crowns = strike.attack.count(CROWN)
        lp, mp = _split(loss.figure, crowns and max(crowns, strike.damage - unblocked(strike)))
        count_as_passing(loss.figure, max(0, loss.lp - lp), max(0, loss.mp - mp))
