"""What has become of each special rule: how often it has fired, and why it last did not."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.marks import Bearer, Counters, Names, Records
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.effects import LiveRule
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene

Outcome = Literal["fired", "muted", "off", "spent", "actor", "victim", "early", "unmet", "stopped"]


class Verdict(Struct, frozen=True, omit_defaults=True):
    """What came of a rule the last time that its moment came."""

    outcome: Outcome
    unmet: int = 0
    """Which of its `provided` did not hold."""
    rule: str = ""
    round: int = 0
    figure: str = ""


FIRINGS = Counters("firings")
MUTED = Names("muted_rules")
SWITCHED = Counters("switched_rules")
"""1 for a rule that is no longer on or off as it was written."""
VERDICTS = Records("verdicts", Verdict)


def times_fired(scene: Scene, live: LiveRule, target: Figure | None = None) -> int:
    holder = _holder(scene, live, target)
    # A game that was saved by an earlier release has only `fired`.
    listed = holder is scene.state and live.number in scene.state.fired
    return FIRINGS[holder, live.key] or int(listed)


def is_spent(scene: Scene, live: LiveRule, target: Figure | None = None) -> bool:
    return 0 < live.trigger.times <= times_fired(scene, live, target)


def is_used(scene: Scene, live: LiveRule) -> bool:
    """Whether it has used up any of a limited number of times."""
    counted = any(FIRINGS[figure, live.key] for figure in scene.state.figures.values())
    return bool(live.trigger.times and (counted or times_fired(scene, live)))


def forget(referee: Referee, live: LiveRule) -> None:
    """As if it had never fired."""
    state = referee.state
    holders: list[Bearer] = [state, *state.figures.values(), *state.hidden_monsters.values()]
    for holder in holders:
        FIRINGS[holder, live.key] = 0
    state.fired = [number for number in state.fired if number != live.number]


def is_muted(scene: Scene, live: LiveRule) -> bool:
    return live.key in MUTED[scene.state]


def is_off(scene: Scene, live: LiveRule) -> bool:
    return live.trigger.off != bool(SWITCHED[scene.state, live.key])


def switch(referee: Referee, live: LiveRule, *, on: bool) -> None:
    SWITCHED[referee.state, live.key] = on == live.trigger.off


def named(scene: Scene, name: str) -> list[LiveRule]:
    """Several may share a name."""
    rules = enumerate(scene.adventure.triggers)
    return [LiveRule(str(number), each) for number, each in rules if each.name == name]


def count(referee: Referee, live: LiveRule, target: Figure | None) -> None:
    FIRINGS[_holder(referee, live, target), live.key] = times_fired(referee, live, target) + 1
    if live.number is not None and live.number not in referee.state.fired:
        referee.state.fired.append(live.number)


def _holder(scene: Scene, live: LiveRule, target: Figure | None) -> Bearer:
    """On whom its firings are counted."""
    return (target if live.trigger.per_figure else None) or live.bearer or scene.state


def note(referee: Referee, live: LiveRule, verdict: Verdict, figure: Figure | None = None) -> None:
    """Some verdicts are no news, and would hide when the rule fired.

    Those are that it is spent, and that a card's rule has passed over what somebody else did.
    """
    is_others = live.bearer and verdict.outcome in ("actor", "victim")
    if verdict.outcome != "spent" and not is_others:
        others = (each for each in VERDICTS[referee.state] if each.rule != live.key)
        whose = live.bearer or figure
        who = whose.id if whose else ""
        latest = replace(verdict, rule=live.key, round=referee.state.round, figure=who)
        VERDICTS[referee.state] = (*others, latest)
