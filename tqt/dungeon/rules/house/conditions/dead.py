"""Dead (P4.1), and what the pack's rules for an empty dial share.

A rule lets a figure live at 0 LP or at 0 MP through `hooks.harm.DIALS`.
"""

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("dead", _("Dead"), "P4.1")

BELOW_ZERO = -1
"""One step is enough to tell the dead from the senseless. The rest is lost, as in 8.9."""


DEAD = phrase("dead.below-zero", _("%(who)s is below 0 LP: dead."))


def is_undead(scene: Scene, figure: Figure) -> bool:
    return "undead" in scene.sheet(figure).tags


def lay_out(referee: Referee, figure: Figure) -> None:
    figure.helpless, figure.prone, figure.ap = True, True, 0
    referee.end_move(figure)


def defenseless(pool: Pool, mark: Tally, why: Message) -> list[Part]:
    return [Part("cap", why, 0)] if mark[pool.figure] and pool.figure.helpless else []


@rule.on(hooks.harm.FATAL)
def is_fatal(scene: Scene, figure: Figure) -> bool:
    if figure.lp <= harm.lp_floor(scene, figure):
        return True
    mindless = figure.mp is not None and figure.mp <= 0
    dials = scene.rules.gather(hooks.harm.DIALS, scene, figure)
    return mindless and not any(each.survives_zero_mp for each in dials)


@rule.on(hooks.harm.REACHING_ZERO)
async def reach_zero(referee: Referee, figure: Figure, section: str) -> None:
    if not is_fatal(referee, figure):
        referee.rules.notify(hooks.harm.SURVIVED_ZERO, referee, figure)
        return
    if figure.lp < 0:
        referee.tell(figure, DEAD(who=referee.name(figure)), "P4.1", "wound")
    figure.mp = figure.mp and max(0, figure.mp)
    await harm.eliminate(referee, figure, section)


@rule.on(hooks.harm.DIALS_ADJUSTED)
def rally(referee: Referee, figure: Figure) -> None:
    if figure.on_board:
        referee.rules.notify(hooks.harm.MAY_RECOVER, referee, figure)


@rule.on(hooks.turns.SETTLED)
async def take_stock(referee: Referee, _nothing: None) -> None:
    """For dials that other rules have turned by hand, and marks that the EW has lifted."""
    for figure in referee.on_board():
        if figure.tallies:
            rally(referee, figure)
        await harm.check_dials(referee, figure)
