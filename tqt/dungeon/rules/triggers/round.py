"""Triggers that wait for the adventure, a round or a turn to begin or to end."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import (
    AN_ADVENTURER,
    EACH_ADVENTURER,
    Explorer,
    FixedMap,
    Trigger,
    TriggerKind,
)
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import latecomers, waiting
from tqt.dungeon.rules.special.ending import end_now
from tqt.dungeon.rules.special.firing import fire, heeds, in_room_of, rule, waiting_for
from tqt.dungeon.rules.triggers.kinds import TIME, gets_there
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

GETS_UP = phrase(
    "ineffective.gets-up",
    _("%(where)s: whoever falls as a round begins gets up in time for their turn."),
)


class Round(TriggerKind):
    label = _("A round begins")
    sentence = _("Round %(round)s begins")
    affected = _("It affects every adventurer.")
    figure = EACH_ADVENTURER
    group = TIME
    order = 10
    takes = ("round",)

    def sentence_for(self, trigger: Trigger) -> str:
        return self.sentence if trigger.round else self.label

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if Fall() in trigger.then:
            yield GETS_UP(where=f"{where}.then[{trigger.then.index(Fall())}]")


class RoundEnd(TriggerKind):
    label = _("A round ends")
    sentence = _("Round %(round)s ends")
    affected = Round.affected
    figure = EACH_ADVENTURER
    group = TIME
    order = 11
    takes = ("round",)

    def sentence_for(self, trigger: Trigger) -> str:
        return self.sentence if trigger.round else self.label


class Turn(TriggerKind):
    label = _("A figure's turn begins")
    sentence = _("%(actor)s begins a turn")
    anybody = AN_ADVENTURER
    affected = _("It affects the figure whose turn it is.")
    group = TIME
    order = 12
    takes = ("at", "area", "actor")
    whole_room = True

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)


class TurnEnd(Turn):
    label = _("A figure's turn ends")
    sentence = _("%(actor)s ends a turn")
    order = 13


class WarlockTurn(TriggerKind):
    label = sentence = _("The Warlock's turn begins")
    affected = Round.affected
    figure = EACH_ADVENTURER
    group = TIME
    order = 14


class Start(TriggerKind):
    label = sentence = _("The adventure begins")
    affected = Round.affected
    figure = EACH_ADVENTURER
    group = TIME
    order = 15


class End(TriggerKind):
    label = sentence = _("The adventure is about to end")
    affected = _("It affects every survivor. Those who have left can only be given things.")
    group = TIME
    order = 16


@rule.on(hooks.turns.ROUND_BEGINS)
async def on_round(referee: Referee, number: int) -> None:
    await waiting.run_due(referee, "start")
    await fire(referee, Round, lambda each: each.round in (0, number), None, Moment(amount=number))


@rule.on(hooks.turns.ROUND_ENDS)
async def on_round_end(referee: Referee, number: int) -> None:
    await waiting.run_due(referee, "end")
    moment = Moment(amount=number)
    await fire(referee, RoundEnd, lambda each: each.round in (0, number), None, moment)
    await end_now(referee, None)


async def _fire_for(referee: Referee, kind: type[Turn], figure: Figure) -> None:
    def matches(trigger: Trigger) -> bool:
        return figure.on_board and heeds(trigger, figure) and in_room_of(referee, figure)(trigger)

    await fire(referee, kind, matches, figure)


@rule.on(hooks.turns.TURN_BEGINS)
async def on_turn(referee: Referee, figure: Figure) -> None:
    await _fire_for(referee, Turn, figure)


@rule.on(hooks.turns.TURN_ENDS)
async def on_turn_end(referee: Referee, figure: Figure) -> None:
    await _fire_for(referee, TurnEnd, figure)


@rule.on(hooks.turns.WARLOCK_TURN_BEGINS)
async def on_warlock_turn(referee: Referee, _nothing: None) -> None:
    await fire(referee, WarlockTurn)


@rule.on(hooks.adventure.ADVENTURE_BEGINS)
async def on_start(referee: Referee, _nothing: None) -> None:
    await fire(referee, Start)


@rule.on(hooks.adventure.LATECOMER_PLACED)
async def on_late_start(referee: Referee, figure: Figure) -> None:
    for live in list(waiting_for(referee, Start)):
        await latecomers.catch_up(referee, live, figure)


@rule.on(hooks.adventure.ADVENTURE_CLOSING)
async def on_end(referee: Referee, _nothing: None) -> None:
    await fire(referee, End)
