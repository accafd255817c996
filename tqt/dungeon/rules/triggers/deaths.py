"""Triggers that wait for a figure to die, or the last monster of a group."""

from typing import ClassVar, Literal

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.model.triggers import EACH_ADVENTURER, Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import credited, fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import FIGHTING
from tqt.engine.words import Message, capitalized
from tqt.engine.words import gettext_noop as _


class Eliminated(TriggerKind):
    label = _("A monster or its group dies")
    sentence = _("The last monster of the group “%(group)s” is eliminated")
    affected = _("It affects the adventurer who killed the last of them.")
    figure = _("whoever made the last kill")
    group = FIGHTING
    order = 8
    needs = ("tag",)
    roles = ("target", "actor", "victim")

    def wording(self, trigger: Trigger, say: Say) -> Message:
        if name := say.monster(trigger.tag):
            return capitalized(say(Dies.sentence, victim=name))
        return say(self.sentence, group=trigger.tag)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        group = (each for each in party.adventure.monsters if each.tag == trigger.tag)
        return all(party.enters(each.at) for each in group)


class Death(TriggerKind):
    label = _("An adventurer dies")
    sentence = _("The first adventurer is eliminated")
    affected = _("It affects every adventurer who is left.")
    figure = EACH_ADVENTURER
    group = FIGHTING
    order = 9
    roles = ("actor", "victim")

    def sentence_for(self, trigger: Trigger) -> str:
        return self.sentence if trigger.times == 1 else _("An adventurer is eliminated")


class Dies(TriggerKind):
    label = _("Any one figure dies")
    sentence = _("%(victim)s is eliminated")
    affected = _("It is about the dead figure, and measures from where it fell.")
    figure = _("the dead figure")
    pair = _("the killer"), figure
    subject: ClassVar[Literal["actor", "victim"]] = "victim"
    group = FIGHTING
    order = 46
    takes = ("area", "actor", "victim")


class Kills(Dies):
    label = _("One figure kills another")
    sentence = _("%(actor)s kills %(victim)s")
    affected = _("It affects the killer.")
    figure = _("the killer")
    subject = "actor"
    order = 47


@rule.on(hooks.harm.ELIMINATED)
async def on_eliminated(referee: Referee, figure: Figure) -> None:
    loss = referee.losses.get(figure.id)
    dealer = loss.dealer if loss else referee.state.figures.get(figure.slayer)
    moment = Moment(dealer, figure, loss.lp if loss else 0, loss)
    is_there = in_room_of(referee, figure)
    await fire(referee, Dies, is_there, figure, moment)
    if dealer and dealer is not figure:
        await fire(referee, Kills, is_there, dealer, moment)
    if figure.is_adventurer:
        await fire(referee, Death, moment=moment)
    others = referee.in_play()
    if figure.tag and all(other.tag != figure.tag for other in others):
        killer = credited(referee, figure.square, figure.slayer)
        moment = moment._replace(actor=killer)
        await fire(referee, Eliminated, lambda trigger: trigger.tag == figure.tag, killer, moment)
