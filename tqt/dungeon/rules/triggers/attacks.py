"""Triggers that wait for an attack or a shot, or for a figure's dice."""

from tqt.dungeon.model.triggers import TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import FIGHTING, MOVING
from tqt.engine.words import gettext_noop as _


class Attack(TriggerKind):
    label = _("An attack or a shot is declared")
    sentence = _("%(actor)s attacks or shoots at %(victim)s")
    affected = _("It affects the attacker.")
    figure = _("the attacker")
    pair = figure, _("the defender")
    group = FIGHTING
    order = 40
    takes = ("area", "actor", "victim")


class AttackRolled(Attack):
    label = _("The attacker's dice are down")
    sentence = _("%(actor)s has rolled to hit %(victim)s")
    order = 41


class DefenseRolled(Attack):
    label = _("The defender's dice are down")
    sentence = _("%(victim)s has rolled to defend against %(actor)s")
    affected = _("It affects the defender.")
    figure = _("the defender")
    subject = "victim"
    order = 42


class AttackOver(Attack):
    """Its amount is the damage."""

    label = _("An attack or a shot is over")
    sentence = _("%(actor)s has attacked or shot at %(victim)s")
    order = 43


class MoveRolled(TriggerKind):
    label = _("The movement dice are down")
    sentence = _("%(actor)s has rolled to move")
    affected = _("It affects whoever rolled.")
    group = MOVING
    order = 24
    takes = ("area", "actor")


async def _fire(referee: Referee, kind: type[Attack], strike: Strike) -> None:
    """The dice of a trap or a card are no attack."""
    if strike.kind != "blast":
        moment = Moment(strike.attacker, strike.defender, strike.damage, strike)
        await fire(referee, kind, in_room_of(referee, strike.attacker), strike.attacker, moment)


@rule.on(hooks.combat.DECLARED)
async def on_declared(referee: Referee, strike: Strike) -> None:
    await _fire(referee, Attack, strike)


@rule.on(hooks.combat.ATTACK_ROLLED)
async def on_attack_rolled(referee: Referee, strike: Strike) -> None:
    await _fire(referee, AttackRolled, strike)


@rule.on(hooks.combat.STRUCK)
async def on_struck(referee: Referee, strike: Strike) -> None:
    await _fire(referee, AttackOver, strike)


@rule.on(hooks.dice.REROLLING)
async def on_defense_rolled(referee: Referee, throw: Throw) -> None:
    if throw.purpose == "defense" and (strike := throw.strike) and strike.kind != "blast":
        moment = Moment(strike.attacker, throw.figure, event=throw)
        await fire(referee, DefenseRolled, in_room_of(referee, throw.figure), throw.figure, moment)


@rule.on(hooks.dice.ROLLED)
async def on_move_rolled(referee: Referee, throw: Throw) -> None:
    if throw.purpose == "move":
        figure = throw.figure
        pips = sum(int(face) for face in throw.faces if face.isdigit())
        moment = Moment(figure, amount=pips, event=throw)
        await fire(referee, MoveRolled, in_room_of(referee, figure), figure, moment)
