"""Setting off special rules (6.17, 17.3). The kinds of trigger are in `rules/triggers/`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext

from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import Trigger, TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import by_hand
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.goals.objectives import survivors
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule, Moment
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import history, limits, selecting
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("triggers", _("Adventure instructions"), "17.3")


def waiting_for(
    scene: Scene, kind: type[TriggerKind], *involved: Figure | None
) -> Iterator[LiveRule]:
    """The rules of that kind: the adventure's, and then those on cards.

    A bearer that is off the board counts only if it is involved, as it is in its own death.
    """
    for number, trigger in enumerate(scene.adventure.triggers):
        if trigger.when == kind.when:
            yield LiveRule(str(number), trigger)
    if kind.when in scene.setting.card_rules:
        for live in scene.rules.gather(hooks.effects.CARD_RULES, scene, kind.when):
            bearer = live.bearer
            has_left = bearer and kind.when == "end" and bearer.status == "left"
            if bearer and (bearer.on_board or has_left or any(bearer is f for f in involved)):
                yield live


async def fire(
    referee: Referee,
    kind: type[TriggerKind],
    matches: Callable[[Trigger], bool] = lambda _trigger: True,
    by: Figure | None = None,
    moment: Moment | None = None,
) -> None:
    """Set off each rule of that kind that matches, and that nothing holds back.

    Its effects fall on `by`, and with nobody on every adventurer. Without a `moment`, `by` did it.
    """
    moment = moment or Moment(actor=by)
    for live in list(waiting_for(referee, kind, by, moment.actor, moment.victim)):
        if not (referee.fires_rules and matches(live.trigger) and _concerns(live, by, moment)):
            continue
        await try_to_set_off(referee, live, context_for(live, by, moment), by)


async def try_to_set_off(
    referee: Referee, live: LiveRule, on: EffectContext, by: Figure | None
) -> None:
    verdict = await _judge(referee, live, on)
    history.note(referee, live, verdict, by)
    if verdict.outcome == "fired":
        await set_off(referee, live, on)


def _concerns(live: LiveRule, by: Figure | None, moment: Moment) -> bool:
    """A card heeds only its own bearer's variables, and a weapon no other weapon's blows."""
    if live.bearer and live.trigger.when == "changed":
        return by is None or by is live.bearer
    event = moment.event
    strike = event.strike if isinstance(event, Hurt | Throw) else event
    is_blow = isinstance(event, Hurt) or isinstance(strike, Strike)
    if live.weapon and is_blow and moment.actor is live.bearer is not moment.victim:
        return isinstance(strike, Strike) and strike.weapon is live.weapon
    return True


def context_for(live: LiveRule, by: Figure | None, moment: Moment) -> EffectContext:
    moment = moment._replace(rule=live)
    if bearer := live.bearer:
        return EffectContext(by or bearer, "2", bearer.seat, bearer, card=live.card, moment=moment)
    return EffectContext(by, "17.3", moment=moment)


def held_back(scene: Scene, live: LiveRule, on: EffectContext) -> history.Verdict | None:
    """By anything but its `provided`."""
    trigger, moment = live.trigger, on.happening
    if history.is_muted(scene, live):
        return history.Verdict("muted")
    if history.is_off(scene, live):
        return history.Verdict("off")
    if history.is_spent(scene, live, on.target):
        return history.Verdict("spent")
    if trigger.actor and not selecting.fits(scene, trigger.actor, moment.actor, on):
        return history.Verdict("actor")
    if trigger.victim and not selecting.fits(scene, trigger.victim, moment.victim, on):
        return history.Verdict("victim")
    if not all(condition.holds(trigger, scene) for condition in trigger.conditions):
        return history.Verdict("early")
    return None


async def _judge(referee: Referee, live: LiveRule, on: EffectContext) -> history.Verdict:
    if verdict := held_back(referee, live, on):
        return verdict
    if live.bearer:
        by_hand.remind(referee, live.trigger, live.card, live.bearer)
    for number, predicate in enumerate(live.trigger.provided):
        if not await predicate.passes(referee, on):
            return history.Verdict("unmet", number)
    return history.Verdict("fired")


async def set_off(referee: Referee, live: LiveRule, on: EffectContext) -> None:
    """Count it as fired, and do what it says."""
    history.count(referee, live, on.target)
    with referee.secret_if_unseen(live.bearer) if live.bearer else nullcontext():
        await run(referee, live.trigger.then, on)


async def run(referee: Referee, effects: Iterable[Effect], on: EffectContext) -> None:
    """Carry out a rule's list of effects, or a list inside one. Every loop passes through here."""
    if not limits.may_run(referee, on):
        return
    with limits.running(referee, on):
        for effect in effects:
            while on.target and on.target.id in referee.hidden_as:
                on = on._replace(target=referee.hidden_as[on.target.id])
            for target in _targets(referee, effect, on):
                if not limits.may_carry_out(referee, on):
                    return
                await carry_out(referee, [effect], on._replace(target=target))


def _targets(referee: Referee, effect: Effect, on: EffectContext) -> list[Figure | None]:
    by = on.target
    if by is None and effect.is_personal:
        is_last = (live := on.happening.rule) and live.trigger.when == "end"
        return [*(survivors(referee.state) if is_last else referee.adventurers())]
    if by is None:
        return [None]
    if effect.for_adventurers and not by.is_adventurer:
        return [credited(referee, by.square, by.seat)]
    return [by]


def credited(referee: Referee, square: Square, seat: str = "") -> Figure | None:
    """The adventurer who gets the credit for what that seat did on that square.

    For what no adventurer did, such as the EW's ruling, it is the one behind the effect that is
    under way, or else the one whose turn it is, or else the nearest.
    """
    cause, party = referee.cause, {figure.id: figure for figure in referee.adventurers()}
    behind = [figure.seat for figure in (cause.source, cause.target) if figure] if cause else []
    for each in (seat, *behind, referee.state.turn):
        if each in party:
            return party[each]
    return min(party.values(), key=lambda figure: distance(figure.square, square), default=None)


def in_room_of(referee: Referee, figure: Figure) -> Callable[[Trigger], bool]:
    """Matches the triggers of the figure's room or area, and those that name no place."""
    return lambda trigger: covers(referee, trigger, referee.squares(figure))


def covers(scene: Scene, trigger: Trigger, squares: Iterable[Square]) -> bool:
    """Whether the trigger's place holds any of them. One that names no place is everywhere."""
    kind, place = trigger.definition, set(selecting.area(scene, trigger.area))
    at = trigger.at if "at" in (*kind.needs, *kind.takes) else None
    if at:
        place.update(scene.board.area(at) if kind.whole_room else [at])
    return not (at or trigger.area) or not place.isdisjoint(squares)


def heeds(trigger: Trigger, figure: Figure) -> bool:
    """For the moments that are about adventurers, unless the rule says who it is about."""
    return figure.is_adventurer or trigger.actor is not None
