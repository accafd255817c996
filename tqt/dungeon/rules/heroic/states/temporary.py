"""Temporary Damage (H21)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Points, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds.actions import allowance
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "temporary", _("Temporary Damage"), "H21", about=_("Some wounds wear off, a point each turn.")
)

PASSING_LP, PASSING_MP = Points("passing_lp", "lp"), Points("passing_mp", "mp")
"""How many of the points that it lacks will come back."""
AT_EASE = Tally("at_ease")
"""It has neither acted nor been attacked since its last turn began."""

WEARS_OFF = phrase("temporary.wears-off", _("Some of the hurt to %(who)s wears off."))
LP_BADGE = phrase(
    "badge.passing-lp", _("%(n)s LP lost for now: 1 comes back each turn, or 2 after a quiet one")
)
MP_BADGE = phrase(
    "badge.passing-mp", _("%(n)s MP lost for now: 1 comes back each turn, or 2 after a quiet one")
)


def count_as_passing(figure: Figure, lp: int, mp: int) -> None:
    # The dying do not mend by themselves (H21.4).
    PASSING_LP[figure] += lp if figure.lp >= 0 else 0
    PASSING_MP[figure] += mp


@rule.on(hooks.harm.POINTS_LOST)
def note_loss(referee: Referee, loss: Hurt) -> None:
    figure = loss.figure
    if loss.temporary:
        count_as_passing(figure, loss.lp, loss.mp)
    if figure.lp < 0:
        PASSING_LP.pop(figure)
    AT_EASE.pop(figure)


@rule.on(hooks.harm.DIALS_ADJUSTED)
def fit_to_dials(referee: Referee, figure: Figure) -> None:
    """Healing goes to the lasting wounds first."""
    sheet = referee.sheet(figure)
    lacks_lp = sheet.lp - figure.lp if figure.lp >= 0 else 0
    PASSING_LP[figure] = min(PASSING_LP[figure], max(0, lacks_lp))
    PASSING_MP[figure] = min(PASSING_MP[figure], max(0, (sheet.mp or 0) - (figure.mp or 0)))


@rule.on(hooks.actions.ACTED)
def acted(referee: Referee, intent: Intent) -> None:
    AT_EASE.pop(intent.figure)


@rule.on(hooks.combat.STRUCK)
async def fought(referee: Referee, strike: Strike) -> None:
    AT_EASE.pop(strike.attacker)
    AT_EASE.pop(strike.defender)


@rule.on(hooks.turns.TURN_BEGINS)
async def recover(referee: Referee, figure: Figure) -> None:
    rate = 1 + AT_EASE.pop(figure)
    lp = min(PASSING_LP[figure], rate)
    # The unconscious come round a point at a time, however still they lie (H21.3).
    mp = min(PASSING_MP[figure], 1 if figure.helpless else rate)
    if not (lp or mp) or not figure.on_board or figure.lp < 0:
        return
    referee.tell(figure, WEARS_OFF(who=referee.name(figure)), "H21.1")
    PASSING_LP[figure] -= lp
    PASSING_MP[figure] -= mp
    points = allowance(referee, figure)
    harm.heal(referee, figure, lp)
    harm.restore(referee, figure, mp)
    # This turn's points were counted with the dials as they stood before.
    if figure.ap:
        figure.ap += allowance(referee, figure) - points
    AT_EASE[figure] = bool(PASSING_LP[figure] or PASSING_MP[figure])


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for mark, icon, text in ((PASSING_LP, "heart", LP_BADGE), (PASSING_MP, "mind", MP_BADGE)):
        if figure.on_board and mark[figure]:
            yield Badge(icon, text(n=mark[figure]), good=True, lifts=mark.name)
