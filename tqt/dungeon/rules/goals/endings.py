"""When an adventure ends by itself, and which of its endings it has come to (17.6)."""

from collections.abc import Iterator
from typing import NamedTuple

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.goals import Ending
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import State
from tqt.dungeon.rules.goals import objectives, rewards
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import term

REACHED = Names("ending_reached")
PLAYED_PAST = Names("endings_played_past")
"""The causes that the EW has overruled by playing on."""


class Cause(NamedTuple):
    """Something that ends the adventure while adventurers are still on the board."""

    key: str
    won: bool | None = None
    """None leaves it to the objectives."""
    ending: str = ""


def called(adventure: Adventure, name: str) -> Ending | None:
    return next((each for each in adventure.endings if each.name == name), None)


def reached(adventure: Adventure, state: State) -> Ending | None:
    return next((called(adventure, name) for name in REACHED[state]), None)


def epilogue(adventure: Adventure, state: State) -> str:
    if state.phase != "ended":
        return ""
    return told(adventure, reached(adventure, state), won=state.won)


def told(adventure: Adventure, ending: Ending | None, *, won: bool) -> str:
    plain = adventure.epilogue_won if won else adventure.epilogue_lost
    return (ending and ending.epilogue) or plain


def cause(scene: Scene) -> Cause | None:
    return next((each for each in _causes(scene) if each.key not in PLAYED_PAST[scene.state]), None)


def _causes(scene: Scene) -> Iterator[Cause]:
    adventure = scene.adventure
    for ending in adventure.endings:
        if ending.at_once and ending.provided and objectives.all_hold(scene, ending.provided):
            yield Cause(f"ending:{ending.name}", ending.won, ending.name)
    for objective in adventure.objectives:
        if objective.failure_ends and objective.id in objectives.FAILED[scene.state]:
            yield Cause(f"failed:{objective.id}")
    if adventure.ends_when_achieved and objectives.needed(scene) and objectives.are_achieved(scene):
        yield Cause("achieved")


def conclude(referee: Referee, name: str = "") -> None:
    """With no ending named, it is the first that fits the result and whose conditions hold."""
    state, adventure = referee.state, referee.adventure
    REACHED.pop(state)
    fitting = (
        each.name
        for each in adventure.endings
        if each.won == state.won and each.provided and objectives.all_hold(referee, each.provided)
    )
    if name := name or next(fitting, ""):
        REACHED[state] = [name]
    if text := epilogue(adventure, state):
        referee.log(term(text), tone="story")
    rewards.share_out(referee)


def take_back(referee: Referee) -> None:
    """The EW plays on, so nothing that holds now may end it again."""
    state = referee.state
    REACHED.pop(state)
    rewards.SHARES[state] = ()
    for id in objectives.JUDGED_AT_END.pop(state):
        if not objectives.is_overruled(state, id):
            objectives.put(state, objectives.called(referee, id), "open")
    PLAYED_PAST[state] = sorted({*PLAYED_PAST[state], *(each.key for each in _causes(referee))})
