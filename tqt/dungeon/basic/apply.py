"""Carrying out effects."""

from collections.abc import Iterable
from typing import assert_never

from tqt.dungeon import effects
from tqt.dungeon.basic import harm, placing
from tqt.dungeon.basic.actions import lose_action_point
from tqt.dungeon.basic.steps import offer_push
from tqt.dungeon.effects import Effect
from tqt.dungeon.grid import edge_id
from tqt.dungeon.scene import Referee
from tqt.dungeon.state import Figure
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

HINDER_WHOM = phrase("hinder-whom", _("Which friend of %(who)s loses an action point?"))
DROP_WHAT = phrase("drop-what", _("What does %(who)s drop?"))
DROPS = phrase("drops", _("%(who)s drops: %(item)s."))
FALLS = phrase("falls", _("%(who)s falls flat."))
DOOR_OPENS = phrase("door-opens", _("A door swings open."))
ACHIEVED = phrase("achieved", _("Objective achieved: %(text)s"))


async def apply(
    referee: Referee,
    what: Iterable[Effect],
    target: Figure | None,
    rule: str,
    chooser: str = MASTER,
) -> None:
    """`chooser` is the seat that makes any choice. What cannot apply does nothing."""
    for effect in what:
        match effect:
            case effects.Read(text):
                referee.log(term(text), tone="story")
            case effects.Reveal(at):
                await placing.reveal(referee, referee.board.area(at))
            case effects.Spawn(kind, at):
                if square := referee.nearest_free(at):
                    placing.lurk(referee, placing.new_figure(referee, "", kind, square))
                    await placing.place_lurkers(referee)
            case effects.Open(edge):
                await _open(referee, edge_id(edge))
            case effects.Achieve(objective):
                achieve(referee, objective)
            case effects.Hinder():
                if target:
                    await _hinder(referee, target, chooser, rule)
            case _:
                if target and target.on_board:
                    await _befall(referee, effect, target, chooser, rule)


def achieve(referee: Referee, objective: str) -> None:
    if objective not in referee.state.achieved:
        referee.state.achieved.append(objective)
        text = next(each.text for each in referee.adventure.objectives if each.id == objective)
        referee.log(ACHIEVED(text=term(text)), tone="story")


async def _befall(
    referee: Referee,
    effect: effects.Wound
    | effects.Heal
    | effects.Push
    | effects.Ban
    | effects.Disarm
    | effects.Fall,
    target: Figure,
    chooser: str,
    rule: str,
) -> None:
    match effect:
        case effects.Wound(lp):
            await harm.wound(referee, [(target, lp)], rule)
        case effects.Heal(lp):
            harm.heal(referee, target, lp)
        case effects.Push():
            await offer_push(referee, chooser, target, rule)
        case effects.Ban(actions):
            target.bans += [action for action in actions if action not in target.bans]
        case effects.Disarm(slots):
            await _disarm(referee, target, slots, chooser, rule)
        case effects.Fall():
            target.prone, target.ap = True, 0
            if referee.state.move and referee.state.move.figure == target.id:
                referee.state.move = None
            referee.log(FALLS(who=referee.name(target)), "6.15", public=referee.is_seen(target))
        case _:
            assert_never(effect)


async def _open(referee: Referee, door: str) -> None:
    if referee.state.doors[door] != "open":
        referee.log(DOOR_OPENS(), public=placing.door_is_seen(referee, door))
        await placing.open_door(referee, door, None)


async def _hinder(referee: Referee, target: Figure, chooser: str, rule: str) -> None:
    def friends() -> list[Figure]:
        # A friend in the dark cannot be named to a player.
        return [
            f for f in referee.friends_beside(target) if chooser == MASTER or referee.is_seen(f)
        ]

    text = HINDER_WHOM(who=referee.name(target))
    if friend := await referee.choose_figure("hinder", chooser, text, friends, rule):
        lose_action_point(referee, friend, rule)


async def _disarm(
    referee: Referee, target: Figure, slots: tuple[str, ...], chooser: str, rule: str
) -> None:
    def options() -> list[Option]:
        held = referee.held(target).items() if target.on_board else ()
        return [Option(id, term(item.name)) for id, item in held if item.slot in slots]

    who = referee.name(target)
    if choice := await referee.choose("disarm", chooser, DROP_WHAT(who=who), options, rule):
        target.dropped.append(choice.id)
        referee.log(DROPS(who=who, item=choice.label), rule)
