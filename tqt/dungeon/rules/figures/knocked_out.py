"""A figure that a special rule has laid out at 0 LP, alive, until it regains any (17.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.harm import KNOCKED_OUT
from tqt.dungeon.rules.basic.rounds.actions import cut_short
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("knocked_out", _("Adventure instructions"), "17.3")

FALLS = phrase("rule.knocked-out.falls", _("%(who)s is knocked out."))
WAKES = phrase("rule.knocked-out.wakes", _("%(who)s comes round."))
BADGE = phrase("badge.knocked-out-by-rule", _("Knocked out until it regains LP"))


def knock_out(referee: Referee, figure: Figure) -> None:
    if not KNOCKED_OUT[figure]:
        KNOCKED_OUT[figure], figure.lp, figure.helpless, figure.prone = 1, 0, True, True
        referee.end_move(figure)
        cut_short(referee, figure)
        referee.tell(figure, FALLS(who=referee.name(figure)), "17.3", "wound")


@rule.on(hooks.harm.SPARED)
def past_harm(referee: Referee, hurt: Hurt) -> Iterator[bool]:
    if KNOCKED_OUT[hurt.figure]:
        yield True


@rule.on(hooks.harm.DIALS_ADJUSTED)
def come_round(referee: Referee, figure: Figure) -> None:
    if figure.lp < 0:
        # The EW has turned its dial to the skull, whose own rules take over.
        KNOCKED_OUT.pop(figure)
    elif figure.lp > 0 and KNOCKED_OUT.pop(figure):
        figure.helpless = False
        referee.tell(figure, WAKES(who=referee.name(figure)), "17.3", "heal")


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if KNOCKED_OUT[figure]:
        yield Badge("sleep", BADGE())
