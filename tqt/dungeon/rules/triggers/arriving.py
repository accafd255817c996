"""Triggers that wait for a figure to enter or leave a place, or to go through a door."""

from collections.abc import Iterator

from tqt.dungeon.model.effects import flattened
from tqt.dungeon.model.grid import Edge, Square, edge_id, edges_along, sides
from tqt.dungeon.model.triggers import AN_ADVENTURER, Explorer, FixedMap, Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.hooks.movement import Arrival, Departure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.firing import covers, fire, heeds, in_room_of, rule
from tqt.dungeon.rules.triggers.kinds import MOVING, gets_there
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

UNTRODDEN = phrase("ineffective.untrodden", _("%(where)s: nobody can step there."))


class Enter(TriggerKind):
    label = _("A room or an area is entered")
    sentence = _("%(actor)s enters %(place)s")
    anywhere = _("%(actor)s enters any room")
    anybody = AN_ADVENTURER
    affected = _("It affects whoever entered.")
    group = MOVING
    order = 2
    takes = ("at", "area", "actor")
    whole_room = True
    in_corridors = False

    def sentence_for(self, trigger: Trigger) -> str:
        if _is_plain(trigger) and not trigger.at:
            return _("An adventurer first moves")
        return super().sentence_for(trigger)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)


class Leave(Enter):
    label = _("A room or an area is left")
    sentence = _("%(actor)s leaves %(place)s")
    anywhere = _("%(actor)s leaves any room")
    affected = _("It affects whoever left.")
    order = 20

    def sentence_for(self, trigger: Trigger) -> str:
        return TriggerKind.sentence_for(self, trigger)


class Step(TriggerKind):
    label = _("A square is stepped on")
    sentence = _("%(actor)s steps on %(place)s")
    anywhere = _("%(actor)s steps on any square")
    anybody = AN_ADVENTURER
    affected = _("It affects whoever stepped there.")
    group = MOVING
    order = 3
    takes = ("at", "area", "actor")

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return gets_there(trigger, party)

    def remarks(self, trigger: Trigger, where: str, fixed: FixedMap) -> Iterator[Message]:
        if trigger.at in fixed.impassable:
            yield UNTRODDEN(where=where)


class StepOff(Step):
    label = _("A square is stepped off")
    sentence = _("%(actor)s steps off %(place)s")
    anywhere = _("%(actor)s steps off any square")
    affected = _("It affects whoever stepped off.")
    order = 21


class Cross(TriggerKind):
    """Its place, if it has one, is the side that the figure comes out on."""

    label = _("A door is passed through")
    sentence = _("%(actor)s passes %(door)s")
    anybody = AN_ADVENTURER
    affected = _("It affects whoever passed, on the first square beyond the door.")
    group = MOVING
    order = 22
    takes = ("at", "area", "door", "actor")
    whole_room = True

    def sentence_for(self, trigger: Trigger) -> str:
        if not (trigger.at or trigger.area):
            return self.sentence if trigger.door else _("%(actor)s passes any door")
        if trigger.door:
            return _("%(actor)s passes %(door)s into %(place)s")
        return _("%(actor)s passes any door into %(place)s")

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        if trigger.door:
            return bool(trigger.actor) or party.opens(trigger.door)
        doors = (door.edge for door in party.adventure.doors)
        return any(map(party.opens, doors)) and gets_there(trigger, party)


class Exit(TriggerKind):
    label = _("An adventurer takes an exit")
    sentence = _("%(actor)s is about to leave by an exit")
    anybody = AN_ADVENTURER
    affected = _("It affects the adventurer, who is still on the board.")
    group = MOVING
    order = 23
    takes = ("at", "area", "actor")
    whole_room = True

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return not party.reached.isdisjoint(party.adventure.exits) and gets_there(trigger, party)


def _is_plain(trigger: Trigger) -> bool:
    """As files of version 1 have it. Any step inside sets it off, since it fires only once."""
    extras = trigger.area or trigger.actor or trigger.provided or trigger.per_figure
    return trigger.times == 1 and not extras


def _passes(scene: Scene, trigger: Trigger, inside: Square, outside: Square) -> bool:
    """Whether only the first square is in its place, or else in a room that the second is not."""
    if trigger.at or trigger.area:
        return covers(scene, trigger, [inside]) and not covers(scene, trigger, [outside])
    return inside in scene.board.rooms and outside not in scene.board.area(inside)


def _doors_passed(scene: Scene, arrival: Arrival) -> list[Edge]:
    (x, y), (to_x, to_y) = arrival.origin, arrival.square
    if arrival.how not in ("walked", "pushed") or (x != to_x and y != to_y):
        return []
    if scene.board.is_by_link(arrival.origin, arrival.square):
        return []
    edges = edges_along(arrival.origin, arrival.square)
    return [edge for edge in edges if edge_id(edge) in scene.board.doors]


@rule.on(hooks.movement.ARRIVED)
async def on_arrival(referee: Referee, arrival: Arrival) -> None:
    figure, origin, square = arrival.figure, arrival.origin, arrival.square
    moment = Moment(figure, event=arrival)

    def concerns(trigger: Trigger) -> bool:
        # Or two squares that teleport to one another would never let go.
        is_sent = arrival.how == "teleported" and bool(referee.chain)
        sends = is_sent and any(each.impact().sends for each in flattened(trigger.then))
        return heeds(trigger, figure) and not sends

    def steps_off(trigger: Trigger) -> bool:
        return origin != square and concerns(trigger) and covers(referee, trigger, [origin])

    def leaves(trigger: Trigger) -> bool:
        return concerns(trigger) and _passes(referee, trigger, origin, square)

    def enters(trigger: Trigger) -> bool:
        if _is_plain(trigger):
            return concerns(trigger) and in_room_of(referee, figure)(trigger)
        return concerns(trigger) and _passes(referee, trigger, square, origin)

    def steps(trigger: Trigger) -> bool:
        return is_there and concerns(trigger) and covers(referee, trigger, arrival.entered)

    await fire(referee, StepOff, steps_off, figure, moment)
    await fire(referee, Leave, leaves, figure, moment)
    for door in _doors_passed(referee, arrival):

        def crosses(trigger: Trigger, door: Edge = door) -> bool:
            beyond = [side for side in sides(door) if side != origin]
            is_it = trigger.door in (None, door) and covers(referee, trigger, beyond)
            return is_it and heeds(trigger, figure)

        await fire(referee, Cross, crosses, figure, moment)
    await fire(referee, Enter, enters, figure, moment)
    is_there = figure.square == square
    await fire(referee, Step, steps, figure, moment)


@rule.on(hooks.movement.DEPARTING)
async def on_departure(referee: Referee, departure: Departure) -> None:
    figure = departure.figure
    await fire(referee, Exit, in_room_of(referee, figure), figure, Moment(figure, event=departure))
