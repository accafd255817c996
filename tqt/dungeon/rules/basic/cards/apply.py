"""Carrying out effects. The plainest are here, and the rest with the rules that they belong to."""

from collections.abc import Iterable
from functools import partial

from tqt.dungeon.model import effects
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Square, edge_id
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm, weapons
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving.steps import enter, make_noise, offer_push
from tqt.dungeon.rules.basic.rounds.actions import ban, cut_short, lose_action_point
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("effects", _("Effects"), "11.2")

HINDER_WHOM = phrase("hinder-whom", _("Which friend of %(who)s loses an action point?"))
DROP_WHAT = phrase("drop-what", _("What does %(who)s drop?"))
DROPS = phrase("drops", _("%(who)s drops: %(item)s."))
FALLS = phrase("falls", _("%(who)s falls flat."))
DOOR_OPENS = phrase("door-opens", _("A door swings open."))
ACHIEVED = phrase("achieved", _("Objective achieved: %(text)s"))
HASTENED = phrase(
    "hastened", ngettext("%(who)s gains %(n)s action point.", "%(who)s gains %(n)s action points.")
)


async def apply(
    referee: Referee,
    what: Iterable[Effect],
    target: Figure | None,
    section: str,
    chooser: str = MASTER,
) -> None:
    await carry_out(referee, what, EffectContext(target, section, chooser))


async def carry_out(referee: Referee, what: Iterable[Effect], occasion: EffectContext) -> None:
    """What cannot apply does nothing, and nor does an effect whose rule is switched off."""
    before, referee.cause = referee.cause, occasion
    for effect in what:
        target, slot = occasion.target, hooks.effect(type(effect))
        aimless = isinstance(effect, effects.OnTarget) and not (target and target.on_board)
        if referee.rules.provides(slot) and not aimless:
            await referee.rules.provider(slot)(referee, effect, occasion)
    referee.cause = before


def achieve(referee: Referee, objective: str) -> None:
    if objective not in referee.state.achieved:
        referee.state.achieved.append(objective)
        text = next(each.text for each in referee.adventure.objectives if each.id == objective)
        referee.log(ACHIEVED(text=term(text)), tone="story")


@rule.on(hooks.effect(effects.Wound))
async def _wound(referee: Referee, effect: effects.Wound, on: EffectContext) -> None:
    await harm.hurt(
        referee, [Hurt(on.figure, effect.lp, 0, on.section, None, on, effect.temporary)]
    )


@rule.on(hooks.effect(effects.Heal))
async def _heal(referee: Referee, effect: effects.Heal, on: EffectContext) -> None:
    harm.heal(referee, on.figure, effect.lp)


@rule.on(hooks.effect(effects.Drain))
async def _drain(referee: Referee, effect: effects.Drain, on: EffectContext) -> None:
    await harm.hurt(
        referee, [Hurt(on.figure, 0, effect.mp, on.section, None, on, effect.temporary)]
    )


@rule.on(hooks.effect(effects.Restore))
async def _restore(referee: Referee, effect: effects.Restore, on: EffectContext) -> None:
    harm.restore(referee, on.figure, effect.mp)


@rule.on(hooks.effect(effects.Push))
async def _push(referee: Referee, effect: effects.Push, on: EffectContext) -> None:
    await offer_push(referee, on.chooser, on.figure, on.section)


@rule.on(hooks.effect(effects.Slow))
async def _slow(referee: Referee, effect: effects.Slow, on: EffectContext) -> None:
    for _point in range(effect.ap):
        lose_action_point(referee, on.figure, on.section)


@rule.on(hooks.effect(effects.Hasten))
async def _hasten(referee: Referee, effect: effects.Hasten, on: EffectContext) -> None:
    figure, state = on.figure, referee.state
    if state.turn == figure.seat and figure.id not in state.activated[:-1]:
        figure.ap += effect.ap
    else:
        figure.debt -= effect.ap
    referee.tell(figure, HASTENED(who=referee.name(figure), n=effect.ap), tone="heal")


@rule.on(hooks.effect(effects.Ban))
async def _ban(referee: Referee, effect: effects.Ban, on: EffectContext) -> None:
    ban(on.figure, effect.actions, on.section)


@rule.on(hooks.effect(effects.Fall))
async def _fall(referee: Referee, effect: effects.Fall, on: EffectContext) -> None:
    figure = on.figure
    figure.prone = True
    cut_short(referee, figure)
    referee.end_move(figure)
    referee.tell(figure, FALLS(who=referee.name(figure)), "6.15")


def droppable(scene: Scene, effect: effects.Disarm, on: EffectContext) -> list[str]:
    """Of its weapons, only the one in its hand."""
    figure = on.figure
    held = scene.equipped(figure) if figure.on_board else {}
    wielded = weapons.in_hand(scene, figure, on.strike)
    warded = list(scene.rules.gather(hooks.effects.PROTECTED_ITEMS, scene, on))
    return [
        id
        for id, item in held.items()
        if item.slot in effect.slots
        and id not in warded
        and (item.slot != "weapon" or id == wielded)
    ]


@rule.on(hooks.effect(effects.Disarm))
async def _disarm(referee: Referee, effect: effects.Disarm, on: EffectContext) -> None:
    figure, items = on.figure, referee.content.items

    def options() -> list[Option]:
        return [Option(id, term(items[id].name)) for id in droppable(referee, effect, on)]

    who = referee.name(figure)
    if choice := await referee.choose(
        "disarm", on.chooser, DROP_WHAT(who=who), options, on.section
    ):
        figure.dropped.append(choice.id)
        referee.tell(figure, DROPS(who=who, item=choice.label), on.section)


def in_the_way(scene: Scene, on: EffectContext) -> list[Figure]:
    """The friends whom the target could hinder. One in the dark cannot be named to a player."""
    beside = scene.friends_beside(on.figure)
    return [friend for friend in beside if on.chooser == MASTER or scene.is_seen(friend)]


@rule.on(hooks.effect(effects.Hinder))
async def _hinder(referee: Referee, effect: effects.Hinder, on: EffectContext) -> None:
    if on.target:
        text, friends = HINDER_WHOM(who=referee.name(on.target)), partial(in_the_way, referee, on)
        if friend := await referee.choose_figure("hinder", on.chooser, text, friends, on.section):
            lose_action_point(referee, friend, on.section)


@rule.on(hooks.effect(effects.Noise))
async def _noise(referee: Referee, effect: effects.Noise, on: EffectContext) -> None:
    await make_noise(referee, on.figure, "6.17")


@rule.on(hooks.effect(effects.Teleport))
async def _teleport(referee: Referee, effect: effects.Teleport, on: EffectContext) -> None:
    if on.source and on.source.on_board and on.square and referee.free([on.square]):
        await enter(referee, on.source, on.square, "teleported")


@rule.on(hooks.effect(effects.Rebound))
async def _rebound(referee: Referee, effect: effects.Rebound, on: EffectContext) -> None:
    await carry_out(referee, effect.then, on._replace(target=on.source, played=False))


@rule.on(hooks.effect(effects.Read))
async def _read(referee: Referee, effect: effects.Read, on: EffectContext) -> None:
    referee.log(term(effect.text), tone="story")


@rule.on(hooks.effect(effects.Reveal))
async def _reveal(referee: Referee, effect: effects.Reveal, on: EffectContext) -> None:
    await placing.reveal(referee, referee.board.area(effect.at))


@rule.on(hooks.effect(effects.Spawn))
async def _spawn(referee: Referee, effect: effects.Spawn, on: EffectContext) -> None:
    await _bring(referee, effect.kind, effect.at)


@rule.on(hooks.effect(effects.Raise))
async def _raise(referee: Referee, effect: effects.Raise, on: EffectContext) -> None:
    await _bring(referee, effect.kind, on.figure.square)


async def _bring(referee: Referee, kind: str, near: Square) -> None:
    if square := referee.nearest_free(near):
        placing.lurk(referee, placing.new_figure(referee, "", kind, square))
        await placing.place_lurkers(referee)


@rule.on(hooks.effect(effects.Open))
async def _open(referee: Referee, effect: effects.Open, on: EffectContext) -> None:
    door = edge_id(effect.door)
    if referee.state.doors[door] != "open":
        referee.log(DOOR_OPENS(), public=placing.door_is_seen(referee, door))
        await placing.open_door(referee, door, None)


@rule.on(hooks.effect(effects.Achieve))
async def _achieve(referee: Referee, effect: effects.Achieve, on: EffectContext) -> None:
    achieve(referee, effect.objective)
