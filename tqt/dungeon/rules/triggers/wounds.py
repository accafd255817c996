"""Triggers that wait for a figure to lose LP. Their amount is how many."""

from tqt.dungeon.model.triggers import TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import FIGHTING
from tqt.engine.words import gettext_noop as _


class Wounding(TriggerKind):
    label = _("A figure is about to be wounded")
    sentence = _("%(victim)s is about to be wounded")
    affected = _("It affects the figure that is to be wounded.")
    figure = _("the victim")
    subject = "victim"
    group = FIGHTING
    order = 44
    takes = ("area", "actor", "victim")


class Wounded(Wounding):
    """It comes before the figure is eliminated, so a rule can still save it."""

    label = _("A figure is wounded")
    sentence = _("%(victim)s is wounded")
    affected = _("It affects the wounded figure.")
    figure = _("the wounded figure")
    order = 45


async def _fire(referee: Referee, kind: type[Wounding], hurt: Hurt) -> None:
    if hurt.lp > 0 and (figure := hurt.figure).on_board:
        moment = Moment(hurt.dealer, figure, hurt.lp, hurt)
        await fire(referee, kind, in_room_of(referee, figure), figure, moment)


@rule.on(hooks.harm.HURTING)
async def on_hurting(referee: Referee, hurt: Hurt) -> None:
    await _fire(referee, Wounding, hurt)


@rule.on(hooks.harm.POINTS_LOST)
def note_loss(referee: Referee, loss: Hurt) -> None:
    referee.losses[loss.figure.id] = loss


@rule.on(hooks.harm.HURT)
async def on_hurt(referee: Referee, hurt: Hurt) -> None:
    await _fire(referee, Wounded, referee.losses.get(hurt.figure.id, hurt))
