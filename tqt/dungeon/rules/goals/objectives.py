"""Where each objective stands, and judging those that have conditions (17.6)."""

from typing import Literal

from tqt.dungeon.model.goals import Objective
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.predicates import Predicates, read
from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.events import OnCard
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

Standing = Literal["open", "achieved", "failed"]

FAILED = Names("objectives_failed")
REVEALED = Names("objectives_revealed")
NEVER_ACHIEVED = Names("objectives_never_achieved")
NEVER_FAILED = Names("objectives_never_failed")
"""Where the EW has overruled it, an objective's conditions no longer bring it."""
JUDGED_AT_END = Names("objectives_judged_at_end")
"""They open again if the EW plays on."""
UNANNOUNCED = Names("objectives_unannounced")

LINES = {
    "achieved": phrase("achieved", _("Objective achieved: %(text)s")),
    "failed": phrase("objective.failed", _("Objective failed: %(text)s")),
    "open": phrase("objective.reopened", _("Objective open again: %(text)s")),
}
NEW = phrase("objective.revealed", _("New objective: %(text)s"))
OPTIONAL = phrase("objective.optional", _("%(text)s (optional)"))

NOBODY = EffectContext(None, "17.6")


def called(scene: Scene, id: str) -> Objective:
    return next(each for each in scene.adventure.objectives if each.id == id)


def standing(state: State, id: str) -> Standing:
    return "achieved" if id in state.achieved else "failed" if id in FAILED[state] else "open"


def is_known(state: State, objective: Objective) -> bool:
    """To the party."""
    return not objective.secret or objective.id in REVEALED[state]


def is_overruled(state: State, id: str) -> bool:
    return id in NEVER_ACHIEVED[state] or id in NEVER_FAILED[state]


def survivors(state: State) -> list[Figure]:
    party = (state.figures[id] for id in state.party if id in state.figures)
    return [figure for figure in party if figure.status in ("left", "on_board")]


def all_hold(scene: Scene, conditions: Predicates, on: EffectContext = NOBODY) -> bool:
    return all(each.holds(scene, on) for each in conditions)


def rounds_left(scene: Scene, objective: Objective) -> int | None:
    """With this one, or None if there is no countdown, or the EW has overruled it."""
    if objective.id in (NEVER_ACHIEVED if objective.hold_out else NEVER_FAILED)[scene.state]:
        return None
    last = read(objective.last_round, scene, NOBODY)
    return max(0, last - max(1, scene.state.round) + 1) if last > 0 else None


def put(state: State, objective: Objective, new: Standing) -> None:
    """Without a word in the log."""
    id = objective.id
    state.achieved = [each for each in state.achieved if each != id]
    FAILED.discard(state, id)
    if new == "failed":
        FAILED.add(state, id)
    elif new == "achieved":
        state.achieved.append(id)
        if not is_known(state, objective):
            REVEALED.add(state, id)


def decide(referee: Referee, objective: Objective, new: Standing, *, at_end: bool = False) -> None:
    """One that is judged `at_end` gets no card, since the ending tells of it."""
    if standing(referee.state, objective.id) != new:
        put(referee.state, objective, new)
        UNANNOUNCED.add(referee.state, objective.id)
        text, known = term(objective.text), is_known(referee.state, objective)
        if new == "open" or not known or at_end:
            referee.log(LINES[new](text=text), tone="story", public=known)
        else:
            referee.read_out(LINES[new](text=text), OnCard(new, text))


def why_settled(state: State, id: str) -> Standing | None:
    """The EW's ruling that it is achieved or failed, which no effect changes."""
    now = standing(state, id)
    barred = NEVER_FAILED if now == "achieved" else NEVER_ACHIEVED
    return now if now != "open" and id in barred[state] else None


def reveal(referee: Referee, objective: Objective) -> None:
    if not is_known(referee.state, objective):
        REVEALED.add(referee.state, objective.id)
        text = term(objective.text)
        if objective.optional:
            text = OPTIONAL(text=text)
        referee.read_out(NEW(text=text), OnCard("new", text))


def due(scene: Scene, objective: Objective, *, at_end: bool = False) -> Standing:
    """Where its conditions would put it. Once it is decided, they leave it alone."""
    state, id = scene.state, objective.id
    if (now := standing(state, id)) != "open" or not objective.is_judged:
        return now
    may_win, may_fail = id not in NEVER_ACHIEVED[state], id not in NEVER_FAILED[state]
    if may_fail and objective.failed_if and all_hold(scene, objective.failed_if):
        return "failed"
    if rounds_left(scene, objective) == 0:
        return "achieved" if objective.hold_out else "failed"
    if not objective.at_end:
        is_met = bool(objective.achieved_if) and all_hold(scene, objective.achieved_if)
    elif objective.achieved_if:
        is_met = at_end and all_hold(scene, objective.achieved_if)
    else:
        is_met = at_end and bool(survivors(state))
    return "achieved" if may_win and is_met else "open"


def judge(referee: Referee, *, at_end: bool = False) -> None:
    """One objective may wait for another, so it goes round until nothing changes."""
    state, changed = referee.state, True
    while changed:
        changed = False
        for objective in referee.adventure.objectives:
            new = due(referee, objective, at_end=at_end)
            if new != standing(state, objective.id):
                decide(referee, objective, new, at_end=at_end)
                changed = True
                if at_end and objective.at_end:
                    JUDGED_AT_END.add(state, objective.id)


async def announce(referee: Referee) -> bool:
    """Let the rules react to those that are newly decided, and say whether there were any."""
    news = dict.fromkeys(UNANNOUNCED.pop(referee.state))
    for id in news:
        if standing(referee.state, id) != "open":
            await referee.rules.react(hooks.adventure.OBJECTIVE_DECIDED, referee, id)
    return bool(news)


def needed(scene: Scene) -> list[Objective]:
    return [each for each in scene.adventure.objectives if not each.optional]


def are_achieved(scene: Scene) -> bool:
    """All that the party needs, if the adventure were to end now."""
    return all(due(scene, each, at_end=True) == "achieved" for each in needed(scene))
