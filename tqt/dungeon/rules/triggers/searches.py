"""Triggers that wait for a search, a treasure card or a trap."""

from tqt.dungeon.model.triggers import AN_ADVENTURER, Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.hooks.exploring import Attempt, Draw, Springing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import covers, fire, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import EXPLORING, gets_there
from tqt.engine.words import gettext_noop as _


class Search(TriggerKind):
    """Its place is where the searcher stands. It comes before the usual result."""

    label = _("Somebody searches")
    sentence = _("%(actor)s searches for %(search)s")
    anybody = AN_ADVENTURER
    affected = _("It affects the searcher.")
    group = EXPLORING
    order = 30
    takes = ("at", "area", "search", "actor")
    whole_room = True

    def sentence_for(self, trigger: Trigger) -> str:
        return self.sentence if trigger.search else _("%(actor)s searches")

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)


class Draws(TriggerKind):
    """It comes before the card is shown."""

    label = _("A treasure card is drawn")
    sentence = _("%(actor)s draws a treasure card")
    anybody = AN_ADVENTURER
    affected = _("It affects whoever drew it.")
    group = EXPLORING
    order = 32
    takes = ("at", "area", "actor")
    whole_room = True

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)


class Trap(TriggerKind):
    label = _("A trap is set off")
    sentence = _("%(actor)s sets off the trap at %(place)s")
    anywhere = _("%(actor)s sets off a trap")
    affected = _("It affects whoever set it off, before the trap strikes.")
    group = EXPLORING
    order = 31
    takes = ("at", "area", "actor")

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return bool(party.adventure.traps)


@rule.on(hooks.exploring.SEARCH_MADE)
async def on_search(referee: Referee, attempt: Attempt) -> None:
    figure, events = attempt.figure, referee.context.events
    is_here, logged = in_room_of(referee, figure), len(events)

    def matches(trigger: Trigger) -> bool:
        return trigger.search in (None, attempt.kind) and is_here(trigger)

    await fire(referee, Search, matches, figure, Moment(figure, event=attempt))
    attempt.answered = any(not (each.audience or each.tone == "roll") for each in events[logged:])


@rule.on(hooks.exploring.DRAWING)
async def on_draw(referee: Referee, draw: Draw) -> None:
    figure = draw.figure
    await fire(referee, Draws, in_room_of(referee, figure), figure, Moment(figure, event=draw))


@rule.on(hooks.exploring.SPRUNG)
async def on_trap(referee: Referee, springing: Springing) -> None:
    figure, squares = springing.figure, springing.trap.squares
    moment = Moment(figure, figure, event=springing)
    await fire(referee, Trap, lambda trigger: covers(referee, trigger, squares), figure, moment)
