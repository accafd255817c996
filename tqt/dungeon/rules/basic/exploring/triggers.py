"""An adventure's own consequences (6.17, 17.3)."""

from collections.abc import Callable

from tqt.dungeon.geometry import moved_chests
from tqt.dungeon.model import effects
from tqt.dungeon.model.adventure import Trigger
from tqt.dungeon.model.grid import Square, distance, edge_id, sides
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import apply
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Handling, Opening, Sighting
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.scene import Referee, Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("triggers", _("Adventure instructions"), "17.3")

ENDING = Names("ending")


async def _fire(
    referee: Referee, when: str, matches: Callable[[Trigger], bool], by: Figure | None = None
) -> None:
    """It falls on the figure that set it off, and with none on every adventurer."""
    fired = referee.state.fired
    for number, trigger in enumerate(referee.adventure.triggers):
        due = not trigger.after or trigger.after in referee.state.achieved
        if trigger.when == when and due and number not in fired and matches(trigger):
            fired.append(number)
            for effect in trigger.then:
                for target in _targets(referee, effect, by):
                    await apply(referee, [effect], target, "17.3")


def _targets(referee: Referee, effect: effects.Effect, by: Figure | None) -> list[Figure | None]:
    if by is None:
        return [*referee.adventurers()] if effects.is_personal(effect) else [None]
    if isinstance(effect, effects.ForAdventurers) and not by.is_adventurer:
        return [_adventurer(referee, by.seat) or _at_hand(referee, by.square)]
    return [by]


def _adventurer(scene: Scene, seat: str) -> Figure | None:
    return next((figure for figure in scene.adventurers() if figure.id == seat), None)


def _at_hand(referee: Referee, square: Square) -> Figure | None:
    """The adventurer who is credited with what none of them did, such as the EW's ruling."""
    cause = referee.cause
    for figure in (cause.source, cause.target) if cause else ():
        if figure and (behind_it := _adventurer(referee, figure.seat)):
            return behind_it
    party = referee.adventurers()
    nearest = min(party, key=lambda figure: distance(figure.square, square), default=None)
    return _adventurer(referee, referee.state.turn) or nearest


def _covers(referee: Referee, figure: Figure) -> Callable[[Trigger], bool]:
    return lambda trigger: trigger.at is None or figure.square in referee.board.area(trigger.at)


@rule.on(hooks.movement.NOISE)
async def on_noise(referee: Referee, figure: Figure) -> None:
    await _fire(referee, "noise", _covers(referee, figure), figure)


@rule.on(hooks.movement.ARRIVED)
async def on_enter(referee: Referee, arrival: Arrival) -> None:
    if arrival.figure.is_adventurer:
        await _fire(referee, "enter", _covers(referee, arrival.figure), arrival.figure)
        square = arrival.figure.square
        await _fire(referee, "step", lambda trigger: trigger.at == square, arrival.figure)


@rule.on(hooks.exploring.HANDLED)
async def on_handling(referee: Referee, handling: Handling) -> None:
    figure, prop = handling
    # A chest that was carried elsewhere is still the one that the adventure means.
    home = moved_chests.origin_of(referee.state, prop.at)
    squares = [home] if home else prop.squares
    await _fire(referee, prop.kind, lambda trigger: trigger.at in squares, figure)


@rule.on(hooks.exploring.REVEALED)
async def on_reveal(referee: Referee, sighting: Sighting) -> None:
    squares, figure = sighting

    def matches(trigger: Trigger) -> bool:
        return trigger.at is not None and not squares.isdisjoint(referee.board.area(trigger.at))

    revealer = _adventurer(referee, figure.seat) if figure else None
    await _fire(referee, "reveal", matches, revealer or _at_hand(referee, min(squares)))


@rule.on(hooks.exploring.OPENED)
async def on_open(referee: Referee, opening: Opening) -> None:
    def matches(trigger: Trigger) -> bool:
        return trigger.door is not None and edge_id(trigger.door) == opening.door

    square = sides(referee.board.doors[opening.door])[0]
    await _fire(referee, "open", matches, opening.figure or _at_hand(referee, square))


@rule.on(hooks.harm.ELIMINATED)
async def on_eliminated(referee: Referee, figure: Figure) -> None:
    """A tag's trigger waits for the last monster that bears it."""
    if figure.is_adventurer:
        await _fire(referee, "death", lambda _trigger: True)
    others = [*referee.monsters(), *referee.state.hidden_monsters.values()]
    if figure.tag and all(other.tag != figure.tag for other in others):
        killer = _adventurer(referee, figure.slayer) or _at_hand(referee, figure.square)
        await _fire(referee, "eliminated", lambda trigger: trigger.tag == figure.tag, killer)


@rule.on(hooks.turns.ROUND_BEGINS)
async def on_round(referee: Referee, number: int) -> None:
    await _fire(referee, "round", lambda trigger: trigger.round == number)


@rule.on(hooks.effect(effects.End))
async def end_soon(referee: Referee, effect: effects.End, on: EffectContext) -> None:
    ENDING[referee.state] = [{True: "won", False: "lost", None: "objectives"}[effect.won]]


@rule.on(hooks.turns.SETTLED)
async def end_now(referee: Referee, _nothing: None) -> None:
    for verdict in ENDING.pop(referee.state):
        done = all(each.id in referee.state.achieved for each in referee.adventure.objectives)
        await end_adventure(referee, won=done if verdict == "objectives" else verdict == "won")
