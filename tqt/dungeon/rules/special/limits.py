"""Stopping a special rule that loops, and telling the EW which one it was."""

from collections.abc import Iterator
from contextlib import contextmanager

from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import history
from tqt.engine.events import Event
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

MOST_RUNS = 1000
"""How often one rule may run its effects, or a list inside them, in one command."""
MOST_RUNS_IN_ALL = 3000
MOST_EFFECTS = 2000
"""How many effects one rule may carry out in one command, however long its lists are."""
MOST_EFFECTS_IN_ALL = 6000
MOST_DEPTH = 100
"""How many lists may be under way at once. They must all fit on Python's stack."""
SHALLOW = ("open", "reveal", "changed", "called")
"""Any other moment, such as a wound, takes more of the stack, and so its lists count twice."""
MOST_OWN_DEPTH = 40
"""How many of those may be one rule's."""

STOPPED = phrase(
    "rule.stopped",
    _("%(rule)s was going round in a loop, and has been stopped for the rest of this action."),
)
NUMBERED = phrase("rule.numbered", _("Rule %(n)s"))
NAMED = phrase("rule.named", _("Rule %(n)s (%(name)s)"))
UNNAMED = phrase("rule.unnamed", _("A trap, a treasure or a card"))


def title(live: LiveRule) -> Message:
    """What the EW's screen calls it."""
    if live.number is None:
        return term(live.card) if live.card else verbatim(live.trigger.name)
    number, name = live.number + 1, live.trigger.name
    return NAMED(n=number, name=term(name)) if name else NUMBERED(n=number)


def may_run(referee: Referee, on: EffectContext) -> bool:
    key, chain, runs = _key(on), referee.chain, referee.runs
    if key in referee.stopped:
        return False
    runs[key] += 1
    too_often = runs[key] > MOST_RUNS or runs.total() > MOST_RUNS_IN_ALL
    if not (too_often or referee.depth >= MOST_DEPTH or chain.count(key) >= MOST_OWN_DEPTH):
        return True
    stop(referee, on)
    return False


def may_carry_out(referee: Referee, on: EffectContext) -> bool:
    key, done = _key(on), referee.effects_done
    if done[key] < MOST_EFFECTS and done.total() < MOST_EFFECTS_IN_ALL:
        done[key] += 1
        return True
    if key not in referee.stopped:
        stop(referee, on)
    return False


def stop(referee: Referee, on: EffectContext) -> None:
    referee.stopped.add(_key(on))
    if live := on.happening.rule:
        history.note(referee, live, history.Verdict("stopped"))
    message = STOPPED(rule=title(live) if live else term(on.card) if on.card else UNNAMED())
    referee.context.events.append(Event(message, "17.3", "ruling", (MASTER,)))


@contextmanager
def running(referee: Referee, on: EffectContext) -> Iterator[None]:
    live, before = on.happening.rule, referee.depth
    referee.depth += 1 if not before or (live and live.trigger.when in SHALLOW) else 2
    referee.chain.append(_key(on))
    try:
        yield
    finally:
        referee.chain.pop()
        referee.depth = before


def _key(on: EffectContext) -> str:
    return live.key if (live := on.happening.rule) else ""
