"""An adventure's own consequences (6.17, 17.3). The kinds of trigger are in `rules/triggers/`."""

from collections.abc import Callable

from tqt.dungeon.model.adventure import Trigger
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import TriggerKind
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import apply
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("triggers", _("Adventure instructions"), "17.3")

ENDING = Names("ending")


async def fire(
    referee: Referee,
    kind: type[TriggerKind],
    matches: Callable[[Trigger], bool],
    by: Figure | None = None,
) -> None:
    """Set off each waiting trigger of that kind that matches.

    Its effects fall on `by`, the figure that set it off, and with none on every adventurer.
    """
    fired = referee.state.fired
    for number, trigger in enumerate(referee.adventure.triggers):
        if trigger.when != kind.when or number in fired or not matches(trigger):
            continue
        if all(condition.holds(trigger, referee) for condition in trigger.conditions):
            fired.append(number)
            for effect in trigger.then:
                for target in _targets(referee, effect, by):
                    await apply(referee, [effect], target, "17.3")


def _targets(referee: Referee, effect: Effect, by: Figure | None) -> list[Figure | None]:
    if by is None:
        return [*referee.adventurers()] if effect.is_personal else [None]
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
    """Matches the triggers of the figure's room, and those that name no place."""
    return lambda trigger: trigger.at is None or figure.square in referee.board.area(trigger.at)


@rule.on(hooks.turns.SETTLED)
async def end_now(referee: Referee, _nothing: None) -> None:
    for verdict in ENDING.pop(referee.state):
        done = all(each.id in referee.state.achieved for each in referee.adventure.objectives)
        await end_adventure(referee, won=done if verdict == "objectives" else verdict == "won")
