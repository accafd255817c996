"""An adventure's objectives, endings and rewards in plain words, for its printed page."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import translation
from django.utils.translation import gettext as _

from tqt.dungeon.model.goals import Ending, Objective, Reward
from tqt.dungeon.wording import Wording
from tqt.engine.words import speak

MOST_BOXES = 30
"""A longer countdown gets no boxes to cross off."""


@dataclass(frozen=True)
class Goals:
    objectives: list[tuple[str, str, range]]
    """Each one's text, its rules, and the rounds of its countdown."""
    endings: list[tuple[str, str, str]]
    """Each one's name, when it comes, and its epilogue."""
    rewards: list[tuple[str, str]]


def goals(wording: Wording) -> Goals:
    adventure = wording.adventure
    plain = (_("A win"), adventure.epilogue_won), (_("A loss"), adventure.epilogue_lost)
    return Goals(
        [(_(o.text), " ".join(_objective(wording, o)), _rounds(o)) for o in adventure.objectives],
        [(_(each.name), _ending(wording, each), each.epilogue) for each in adventure.endings]
        + [(name, "", epilogue) for name, epilogue in plain if epilogue],
        [(_(each.text), " ".join(_reward(wording, each))) for each in adventure.rewards],
    )


def _said(wording: Wording, piece: object, name: str) -> str:
    return speak(wording.field(piece, name), translation)


def _rounds(objective: Objective) -> range:
    last = objective.last_round
    return range(1, last + 1) if isinstance(last, int) and last <= MOST_BOXES else range(0)


def _objective(wording: Wording, objective: Objective) -> Iterator[str]:
    def said(name: str) -> str:
        return _said(wording, objective, name)

    if objective.optional:
        yield _("The party can win without it.")
    if objective.secret:
        yield _("It is secret until it is achieved or revealed.")
    if objective.achieved_if:
        when = _("Achieved if, at the end, %s.") if objective.at_end else _("Achieved once %s.")
        yield when % said("achieved_if")
    elif objective.at_end:
        yield _("Achieved if somebody survives to the end.")
    if objective.failed_if:
        yield _("Failed once %s.") % said("failed_if")
    if objective.last_round:
        late = _("Achieved after round %s.") if objective.hold_out else _("Failed after round %s.")
        yield late % said("last_round")
    if objective.failure_ends:
        yield _("Failing it ends the adventure.")
    for name, text in (
        ("progress", _("Tell the players how many are done: %s.")),
        ("total", _("Tell them out of how many: %s.")),
        ("left", _("Tell the players how many are left: %s.")),
    ):
        if getattr(objective, name) is not None:
            yield text % said(name)
    counts = (objective.progress, objective.total, objective.left)
    if not objective.count_unseen and any(not isinstance(each, int | None) for each in counts):
        yield _("Count only what they have seen.")


def _ending(wording: Wording, ending: Ending) -> str:
    values = {
        "result": _("A win") if ending.won else _("A loss"),
        "conditions": _said(wording, ending, "provided"),
    }
    if not ending.provided:
        return _("%(result)s, when a rule or the Warlock names it.") % values
    if ending.at_once:
        return _("%(result)s, as soon as %(conditions)s.") % values
    return _("%(result)s, if %(conditions)s.") % values


def _reward(wording: Wording, reward: Reward) -> Iterator[str]:
    gold = [_("%(gold)s gold") % {"gold": _said(wording, reward, "gold")}] if reward.gold else []
    items = [_said(wording, reward, "items")] if reward.items else []
    values = {"when": _said(wording, reward, "given"), "what": ", ".join([*gold, *items])}
    shared, each = (
        _("%(when)s, the survivors share %(what)s."),
        _("%(when)s, each survivor gets %(what)s."),
    )
    yield (shared if reward.shared else each) % values
    if reward.provided:
        yield _("Only if %s.") % _said(wording, reward, "provided")
