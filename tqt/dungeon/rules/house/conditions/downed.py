"""Downed (P4.4)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import KITE, SKULL
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.harm import Dials
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house import dice
from tqt.dungeon.rules.house.conditions import dead
from tqt.dungeon.rules.house.turns import limits
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "downed",
    _("Downed"),
    "P4.4",
    excludes=("training",),
    about=_("The undead get up again from exactly 0 LP."),
    brings=(dead.rule,),
)

DOWNED = Tally("downed")

FALLS = phrase("downed.falls", _("%(who)s is downed, and will rise unless it is finished off."))
ROLL = phrase("downed.roll", _("%(who)s rises. Skull: half a turn. Kite: none. Oval: a whole one"))
RISES = phrase("downed.rises", _("%(who)s rises again."))
WHY = phrase("downed.why", _("downed"))
BADGE = phrase(
    "badge.downed", _("Downed until its next turn, when it rises: no defense, and any wound kills")
)


@rule.on(hooks.harm.DIALS)
def below_zero(scene: Scene, figure: Figure) -> Iterator[Dials]:
    if dead.is_undead(scene, figure):
        yield Dials(lp_floor=dead.BELOW_ZERO)


@rule.on(hooks.harm.SURVIVED_ZERO)
def fall(referee: Referee, figure: Figure) -> None:
    if figure.lp == 0 and dead.is_undead(referee, figure):
        if not _is_down(figure):
            referee.tell(figure, FALLS(who=referee.name(figure)), "P4.4", "wound")
        DOWNED[figure] = 1
        dead.lay_out(referee, figure)


def _is_down(figure: Figure) -> bool:
    return bool(DOWNED[figure]) and figure.helpless


@rule.on(hooks.harm.MAY_RECOVER)
def rise(referee: Referee, figure: Figure) -> None:
    if figure.lp > 0 and DOWNED.pop(figure) and figure.helpless:
        figure.helpless = False
        referee.tell(figure, RISES(who=referee.name(figure)), "P4.4", "heal")


@rule.on(hooks.turns.TURN_BEGINS)
async def roll_to_rise(referee: Referee, figure: Figure) -> None:
    if not _is_down(figure):
        return
    face = await dice.combat_die(referee, "downed", figure, ROLL(who=referee.name(figure)), "P4.4")
    # The EW may have ruled on it while the die was awaited.
    if _is_down(figure):
        harm.heal(referee, figure, 1)
        if face == SKULL:
            limits.move_or_main(referee, figure, "P4.4")
        elif face == KITE:
            limits.miss_turn(referee, figure, "P4.4")


@rule.on(hooks.combat.DEFENSE_DICE)
@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def no_defense(scene: Scene, pool: Pool) -> list[Part]:
    return dead.defenseless(pool, DOWNED, WHY())


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if _is_down(figure):
        yield Badge("skull", BADGE())
